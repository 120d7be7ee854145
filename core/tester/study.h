#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/bytes.h"
#include "tester/input/read_query.h"

// Everything that the user decides. A design file holds one Study.

namespace rowscope::tester {

struct Records;

constexpr int kMaxServers = 1000;
constexpr size_t kMaxDesigns = 12;
constexpr size_t kMaxQueries = 20;

struct Source {
  enum class Kind : uint8_t { Csv, Keys, Table, Generator };
  static constexpr uint64_t kDefaultCount = 100'000;

  Kind kind = Kind::Generator;
  std::string location;  ///< A path, a table's name, or a generator's columns.
  uint64_t count = 0;    ///< Records to take. 0 is all of a file, and kDefaultCount otherwise.
  std::string encoding = "UTF-8";
  Bytes startRow;  ///< A table is sampled from here up to `stopRow`. An empty key is its edge.
  Bytes stopRow;

  bool operator==(const Source&) const = default;
};

/// What all designs of a study are judged under.
struct Conditions {
  int servers = 4;
  uint64_t splitAtRows = 0;  ///< A region splits in two when it holds this many rows. 0 is never.
  std::string timeColumn;    ///< Empty: the first column that holds times, if there is one.
  int64_t windowMs = 0;      ///< 0: chosen from the data.
  std::vector<ReadQuery> queries;

  bool operator==(const Conditions&) const = default;
};

struct Design {
  std::string recipe;
  std::string splits = "none";  ///< What recipe::parseSplits reads, or `quantiles:N`.

  bool operator==(const Design&) const = default;
};

struct Study {
  Source source;
  Conditions conditions;
  std::vector<Design> designs;

  bool operator==(const Study&) const = default;
};

/// For a change of records: drops what names columns that they lack, and leaves at least one design.
void fitStudy(Study& study, const Records& records);

/// Designs go by letter: A, B, ...
inline std::string designName(size_t index) { return {static_cast<char>('A' + index)}; }

}  // namespace rowscope::tester
