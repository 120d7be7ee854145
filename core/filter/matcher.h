#pragma once

#include <memory>
#include <optional>

#include "filter/regex.h"
#include "model/decimal.h"
#include "model/filter.h"
#include "model/result.h"

namespace rowscope::filter {

/// A Comparison, ready to be made many times.
class Matcher {
 public:
  /// A comparison that cannot be made is put in `failure`, which must outlive the matcher.
  static Result<Matcher> make(const Comparison& test, std::optional<Error>& failure);

  bool passes(BytesView stored);

 private:
  Matcher(const Comparison& test, std::optional<Error>& failure);

  /// Negative when the stored bytes are less than the operand.
  Result<int> compare(BytesView stored);

  CompareOp op_;
  Comparator comparator_;
  std::optional<Error>* failure_;
  Decimal decimal_;
  std::unique_ptr<Regex> regex_;
  std::string lowered_;
};

}  // namespace rowscope::filter
