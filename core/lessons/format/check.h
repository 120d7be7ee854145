#pragma once

#include <map>
#include <variant>
#include <vector>

#include "lessons/format/bound.h"
#include "lessons/format/patterns.h"
#include "model/event.h"
#include "model/query.h"
#include "model/schema.h"

// What a lesson can ask for, as data. docs/teaching.md describes each field under its name in the file.

namespace rowscope::lessons {

/// What a table must hold, or a read return.
struct Expected {
  enum class Part : uint8_t {
    Rows,    ///< Row keys.
    Values,  ///< The cells' values, whatever their keys.
    Cells,   ///< `row family:qualifier=value`, or `=<Type>` for a delete marker.
  };

  Part part = Part::Cells;
  std::optional<Patterns> exactly;
  bool anyOrder = false;
  Patterns has;
  Patterns lacks;
};

struct TableCheck {
  TableName table;
  bool exists = true;
  std::vector<Bytes> families;
  std::optional<Bytes> family;  ///< Whose attributes are meant. Nothing: the table's own.
  Attributes attributes;
  std::optional<std::vector<Bytes>> splits;
  Bound regions;
  Bound servers;
  Bound files;
  Bound memStoreBytes;
  Bound rows;
  Bound fullestPercent;
};

struct DataCheck {
  TableName table;
  bool onPeer = false;
  Scan scan;
  Expected expected;
};

/// Passes if any of the student's reads fits, or any run of as many as `requests` allows.
struct ReadCheck {
  std::optional<TableName> table;
  Expected expected;
  std::optional<int64_t> total;  ///< What an aggregation gave.
  std::optional<Event::Kind> after;
  uint64_t requests = 1;
  Bound returned;
  Bound scanned;
  Bound bytes;
  Bound cacheHits;
  Bound cacheMisses;
};

enum class WriteKind : uint8_t { Put, Delete, Increment, Append, Conditional };

/// About the student's writes to a table since it was last made or emptied.
struct WritesCheck {
  std::optional<TableName> table;  ///< Nothing: each table that was written to.
  std::optional<WriteKind> kind;
  Bound rows;
  Bound refused;
  Bound calls;
  Bound lookups;
  Bound busiestPercent;
  uint64_t window = 100;
};

struct ClusterCheck {
  Bound servers;
  Bound masters;
  std::map<std::string, Bound> settings;
};

/// About what the sandbox has done since the set-up.
struct EventCheck {
  Event::Kind kind = Event::Kind::Flush;
  std::optional<TableName> table;
  Bound count{.least = 1};
};

struct Question {
  std::vector<Text> choices;
  std::optional<size_t> answer;  ///< From 1. A course that was given out has none.
};

struct Check {
  Text goal;
  Text advice;  ///< Follows the account of what is wrong.
  std::variant<TableCheck, DataCheck, ReadCheck, WritesCheck, ClusterCheck, EventCheck, Question> rule;
};

}  // namespace rowscope::lessons
