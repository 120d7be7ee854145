#include "filter/comparators.h"

#include "filter/text.h"
#include "model/decimal.h"

namespace rowscope::filter {

Comparator binaryComparator(Bytes value) { return {Comparator::Kind::Binary, std::move(value)}; }

Comparator binaryPrefixComparator(Bytes prefix) {
  return {Comparator::Kind::BinaryPrefix, std::move(prefix)};
}

Comparator binaryComponentComparator(Bytes value, int offset) {
  return {.kind = Comparator::Kind::BinaryComponent, .value = std::move(value), .offset = offset};
}

Comparator longComparator(int64_t value) { return {Comparator::Kind::Long, toBigEndian(value)}; }

Result<Comparator> bigDecimalComparator(std::string_view text) {
  RS_LET(Bytes value, encodeDecimal(text));
  return Comparator{Comparator::Kind::BigDecimal, std::move(value)};
}

Comparator bitComparator(Bytes mask, Comparator::BitOp op) {
  return {.kind = Comparator::Kind::Bit, .value = std::move(mask), .bitOp = op};
}

Comparator nullComparator() { return {.kind = Comparator::Kind::Null}; }

Comparator regexComparator(std::string pattern, int flags) {
  return {.kind = Comparator::Kind::RegexString, .value = std::move(pattern), .regexFlags = flags};
}

Comparator substringComparator(std::string_view text) {
  Comparator comparator{.kind = Comparator::Kind::Substring};
  toLowerCase(text, comparator.value);
  return comparator;
}

}  // namespace rowscope::filter
