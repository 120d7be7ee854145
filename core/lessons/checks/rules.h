#pragma once

#include "lessons/format/check.h"
#include "lessons/lab/lab.h"
#include "model/cell_block.h"

namespace rowscope::lessons {

/// What is wrong, or nothing.
using Fault = std::optional<Text>;

Result<Fault> faultOf(const TableCheck& check, const Scene& scene);
Result<Fault> faultOf(const DataCheck& check, const Scene& scene);
Result<Fault> faultOf(const ReadCheck& check, const Scene& scene);
Result<Fault> faultOf(const WritesCheck& check, const Scene& scene);
Result<Fault> faultOf(const ClusterCheck& check, const Scene& scene);
Result<Fault> faultOf(const EventCheck& check, const Scene& scene);

struct Measure {
  const Bound& bound;
  uint64_t found = 0;
  Text what;  ///< Such as "Regions of t".
};

/// Of the first that is out of its bounds.
Fault faultAmong(std::initializer_list<Measure> measures);

/// The keys, values or cells that were found, set against those that are expected.
class Comparison {
 public:
  explicit Comparison(const Expected& expected);

  void add(const CellBuffer& cells);

  /// The sentence starts with `subject`, such as "Your read".
  Fault fault(const Text& subject) const;

  /// From 0 to 1: how near it is to what was expected.
  double likeness() const;

 private:
  void addItem(const Bytes& item);

  const Expected& expected_;
  std::vector<bool> inExactly_;
  std::vector<bool> inHas_;
  size_t items_ = 0;
  size_t matched_ = 0;
  std::optional<Bytes> stranger_;  ///< The first item that should not be there.
  std::optional<std::pair<Bytes, std::string>> misplaced_;
  Bytes lastRow_;
};

}  // namespace rowscope::lessons
