#pragma once

#include <vector>

#include "browse/column.h"
#include "model/result.h"

namespace rowscope::browse {

/// One line of the filter builder.
struct Rule {
  enum class Subject : uint8_t {
    ColumnValue,  ///< Keeps whole rows. The others but RowKey keep single cells.
    RowKey,
    AnyValue,
    Qualifier,
    Family,
    Language,  ///< Whatever else the filter language can say.
  };
  /// The first six are those of CompareOp.
  enum class Test : uint8_t {
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    GreaterOrEqual,
    Greater,
    StartsWith,
    Contains,
    Matches,
  };

  /// Whether the operand is text to search for, rather than bytes to compare.
  bool searchesText() const { return subject == Subject::Language || test >= Test::Contains; }
  bool comparesOrder() const {
    return !searchesText() && test != Test::Equal && test != Test::NotEqual && test != Test::StartsWith;
  }
  bool operator==(const Rule&) const = default;

  Subject subject = Subject::ColumnValue;
  Column column;  ///< For ColumnValue.
  Test test = Test::Equal;
  Bytes operand;
  bool keepsRowsWithout = false;  ///< For ColumnValue: rows that lack the column pass, as by HBase's default.
};

/// A filter as the builder shows it. Any filter can be shown, and means the same when written back.
struct Rules {
  static Result<Rules> parse(BytesView language);

  /// In the filter language. Empty if there are no rules.
  Result<Bytes> text() const;

  bool any = false;  ///< One rule is enough, rather than all.
  std::vector<Rule> rules;
};

}  // namespace rowscope::browse
