#include "filter/matcher.h"

#include <algorithm>
#include <cstring>

#include "filter/text.h"
#include "os/text.h"

namespace rowscope::filter {
namespace {

/// Comparators that only know "equal or not" call everything else less than their operand.
int equalOrLess(bool equal) { return equal ? 0 : -1; }

Result<int64_t> decodeLong(BytesView bytes) {
  if (bytes.size() == sizeof(int64_t)) return loadBigEndian<int64_t>(bytes.data());
  return makeError(ErrorCode::InvalidArgument, "LongComparator needs values of 8 bytes, and met one of {}",
                   bytes.size());
}

bool leavesABit(BytesView stored, BytesView mask, Comparator::BitOp op) {
  if (stored.size() != mask.size()) return false;
  for (size_t i = 0; i < mask.size(); ++i) {
    const int bits = op == Comparator::BitOp::And  ? stored[i] & mask[i]
                     : op == Comparator::BitOp::Or ? stored[i] | mask[i]
                                                   : stored[i] ^ mask[i];
    if (bits != 0) return true;
  }
  return false;
}

}  // namespace

Matcher::Matcher(const Comparison& test, std::optional<Error>& failure)
    : op_(test.op), comparator_(test.comparator), failure_(&failure) {}

Result<Matcher> Matcher::make(const Comparison& test, std::optional<Error>& failure) {
  Matcher matcher(test, failure);
  const Comparator& comparator = test.comparator;
  if (comparator.kind == Comparator::Kind::Long) {
    RS_TRY(decodeLong(comparator.value));
  } else if (comparator.kind == Comparator::Kind::BigDecimal) {
    RS_LET(matcher.decimal_, decodeDecimal(comparator.value));
  } else if (comparator.kind == Comparator::Kind::RegexString) {
    RS_LET(matcher.regex_, Regex::compile(comparator));
  } else if (comparator.kind == Comparator::Kind::Substring) {
    toLowerCase(comparator.value, matcher.comparator_.value);
  } else if (comparator.kind == Comparator::Kind::BinaryComponent && comparator.offset < 0) {
    return makeError(ErrorCode::InvalidArgument, "BinaryComponentComparator has the negative offset {}",
                     comparator.offset);
  }
  return matcher;
}

bool Matcher::passes(BytesView stored) {
  if (op_ == CompareOp::NoOp || *failure_) return false;
  const Result<int> order = compare(stored);
  if (order) return holds(op_, *order);
  *failure_ = order.error();
  return false;
}

Result<int> Matcher::compare(BytesView stored) {
  const BytesView operand = comparator_.value;
  switch (comparator_.kind) {
    case Comparator::Kind::Binary:
      return stored.compare(operand);
    case Comparator::Kind::BinaryPrefix:
      return stored.compare(0, operand.size(), operand);
    case Comparator::Kind::BinaryComponent:
      return stored.compare(std::min(static_cast<size_t>(comparator_.offset), stored.size()), operand.size(),
                            operand);
    case Comparator::Kind::Long: {
      RS_LET(const int64_t number, decodeLong(stored));
      const auto other = loadBigEndian<int64_t>(operand.data());
      return number > other ? 1 : equalOrLess(number == other);
    }
    case Comparator::Kind::BigDecimal: {
      RS_LET(const Decimal number, decodeDecimal(stored));
      return compareDecimals(number, decimal_);
    }
    case Comparator::Kind::Bit:
      return equalOrLess(leavesABit(stored, operand, comparator_.bitOp));
    case Comparator::Kind::RegexString: {
      RS_LET(const bool found, regex_->find(stored));
      return equalOrLess(found);
    }
    case Comparator::Kind::Substring:
      toLowerCase(stored, lowered_);
      return equalOrLess(os::containsBytes(lowered_, operand));
    case Comparator::Kind::Null:
      break;
  }
  return equalOrLess(false);
}

}  // namespace rowscope::filter
