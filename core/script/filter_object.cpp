#include <array>

#include "model/decimal.h"
#include "model/filter.h"
#include "script/quote.h"
#include "script/writing.h"

namespace rowscope::script {
namespace {

/// In the order of CompareOp, and of Comparator::BitOp from 1.
constexpr std::array kOperatorNames{"LESS",    "LESS_OR_EQUAL", "EQUAL", "NOT_EQUAL", "GREATER_OR_EQUAL",
                                    "GREATER", "NO_OP"};
constexpr std::array kBitOperatorNames{"AND", "OR", "XOR"};

class FilterBuilder {
 public:
  FilterBuilder(Language language, Draft& draft) : java_(language == Language::Java), draft_(draft) {}

  Result<std::string> build(const Filter& filter) {
    std::string code = std::visit(*this, filter.kind);
    if (refusal_) return cannot(refusal_);
    return code;
  }

  std::string operator()(const RowFilter& f) { return make("RowFilter", {comparison(f.test)}); }
  std::string operator()(const FamilyFilter& f) { return make("FamilyFilter", {comparison(f.test)}); }
  std::string operator()(const QualifierFilter& f) { return make("QualifierFilter", {comparison(f.test)}); }
  std::string operator()(const ValueFilter& f) { return make("ValueFilter", {comparison(f.test)}); }
  std::string operator()(const PrefixFilter& f) { return make("PrefixFilter", {bytes(f.prefix)}); }
  std::string operator()(const InclusiveStopFilter& f) {
    return make("InclusiveStopFilter", {bytes(f.stopRow)});
  }
  std::string operator()(const PageFilter& f) { return make("PageFilter", {longNumber(f.pageSize)}); }
  std::string operator()(const ColumnPrefixFilter& f) {
    return make("ColumnPrefixFilter", {bytes(f.prefix)});
  }
  std::string operator()(const ColumnCountGetFilter& f) {
    return make("ColumnCountGetFilter", {plain(f.limit)});
  }
  std::string operator()(const KeyOnlyFilter& f) { return make("KeyOnlyFilter", {plain(f.lengthAsValue)}); }
  std::string operator()(const FirstKeyOnlyFilter& /*f*/) { return make("FirstKeyOnlyFilter", {}); }
  std::string operator()(const SkipFilter& f) { return make("SkipFilter", {member(f.inner)}); }
  std::string operator()(const WhileMatchFilter& f) { return make("WhileMatchFilter", {member(f.inner)}); }

  std::string operator()(const RandomRowFilter& f) {
    return make("RandomRowFilter", {fmt::format("{:.9f}{}", f.chance, java_ ? "f" : "")});
  }

  std::string operator()(const MultiRowRangeFilter& f) {
    const std::string rowRange = filterClass("MultiRowRangeFilter") + inside() + "RowRange";
    return make("MultiRowRangeFilter", {list(sayEach(f.ranges, [&](const auto& range) {
                  return construct(rowRange, {bytes(range.start), plain(range.includeStart),
                                              bytes(range.stop), plain(range.includeStop)});
                }))});
  }

  std::string operator()(const FuzzyRowFilter& f) {
    const std::string pair = draft_.use("~.util.Pair") + (java_ ? "<>" : "");
    return make("FuzzyRowFilter", {list(sayEach(f.patterns, [&](const auto& pattern) {
                  return construct(pair, {bytes(pattern.key), bytes(pattern.mask)});
                }))});
  }

  std::string operator()(const MultipleColumnPrefixFilter& f) {
    const std::string prefixes =
        commaList(sayEach(f.prefixes, [&](const Bytes& prefix) { return bytes(prefix); }));
    return make("MultipleColumnPrefixFilter",
                {java_ ? "new byte[][] {" + prefixes + '}' : '[' + prefixes + ']'});
  }

  std::string operator()(const ColumnRangeFilter& f) {
    const auto bound = [&](const std::optional<Bytes>& key) {
      return key ? bytes(*key) : java_ ? "null" : "nil";
    };
    return make("ColumnRangeFilter", {bound(f.min), plain(f.includeMin), bound(f.max), plain(f.includeMax)});
  }

  std::string operator()(const ColumnPaginationFilter& f) {
    return make("ColumnPaginationFilter",
                {plain(f.limit), f.columnOffset ? bytes(*f.columnOffset) : plain(f.offset)});
  }

  std::string operator()(const ColumnValueFilter& f) {
    return make("ColumnValueFilter", {bytes(f.family), bytes(f.qualifier), comparison(f.test)});
  }

  std::string operator()(const SingleColumnValueFilter& f) {
    const char* name = f.excludeColumn ? "SingleColumnValueExcludeFilter" : "SingleColumnValueFilter";
    std::string made = make(name, {bytes(f.family), bytes(f.qualifier), comparison(f.test)});
    if (!f.filterIfMissing && f.latestVersionOnly) return made;
    // The constructor that takes these two is not public.
    std::string variable = fmt::format("filter{}", ++draft_.variables);
    const char* end = java_ ? ";" : "";
    draft_.line("{}{} = {}{}", java_ ? std::string(name) + ' ' : "", variable, made, end);
    if (f.filterIfMissing) draft_.line("{}.setFilterIfMissing(true){}", variable, end);
    if (!f.latestVersionOnly) draft_.line("{}.setLatestVersionOnly(false){}", variable, end);
    return variable;
  }

  std::string operator()(const DependentColumnFilter& f) {
    Words arguments{bytes(f.family), bytes(f.qualifier), plain(f.dropDependentColumn)};
    if (f.test) arguments.push_back(comparison(*f.test));
    return make("DependentColumnFilter", arguments);
  }

  // The filter's `canHint` only makes it seek.
  std::string operator()(const TimestampsFilter& f) {
    return make("TimestampsFilter",
                {list(sayEach(f.timestamps, [&](int64_t at) { return longNumber(at); }))});
  }

  std::string operator()(const FirstKeyValueMatchingQualifiersFilter& /*f*/) {
    refusal_ = translate("Script",
                         "FirstKeyValueMatchingQualifiersFilter is deprecated, and is not written as code.");
    return {};
  }

  std::string operator()(const FilterList& f) {
    const char* op = f.op == FilterList::Operator::MustPassAll ? "MUST_PASS_ALL" : "MUST_PASS_ONE";
    Words arguments{fmt::format("FilterList{0}Operator{0}{1}", inside(), op)};
    for (const FilterPtr& filter : f.filters) arguments.push_back(member(filter));
    return make("FilterList", arguments);
  }

 private:
  static std::string plain(const auto& value) { return fmt::format("{}", value); }
  std::string longNumber(int64_t number) const { return fmt::format("{}{}", number, java_ ? "L" : ""); }
  std::string bytes(BytesView value) const {
    return java_ ? javaBytes(value) : rubyString(value) + ".to_java_bytes";
  }
  const char* inside() const { return java_ ? "." : "::"; }
  std::string member(const FilterPtr& filter) { return std::visit(*this, filter->kind); }
  std::string filterClass(std::string_view name) { return draft_.use(fmt::format("~.filter.{}", name)); }
  std::string make(std::string_view name, const Words& arguments) {
    return construct(filterClass(name), arguments);
  }

  std::string text(BytesView value) {
    if (!isUtf8(value))
      refusal_ = translate("Script", "A pattern or a substring must be UTF-8 to be written as code.");
    return java_ ? javaText(value) : rubyString(value);
  }

  std::string construct(const std::string& type, const Words& arguments) const {
    return java_ ? fmt::format("new {}({})", type, commaList(arguments))
                 : fmt::format("{}.new({})", type, commaList(arguments));
  }

  std::string list(const Words& items) {
    if (!java_) return '[' + commaList(items) + ']';
    return fmt::format("{}.asList({})", draft_.use("java.util.Arrays"), commaList(items));
  }

  std::string comparison(const Comparison& test) {
    return fmt::format("{}{}{}, {}", draft_.use("~.CompareOperator"), inside(), operatorName(test.op),
                       comparator(test.comparator));
  }

  std::string decimal(BytesView encoded) {
    const auto number = decodeDecimal(encoded).value_or(Decimal{});
    const std::string digits = number.sign == 0 ? "0"
                                                : fmt::format("{}0.{}E{}", number.sign < 0 ? "-" : "",
                                                              number.digits, number.exponent);
    // The shell's Ruby has a BigDecimal of its own, so the name is not imported.
    return construct("java.math.BigDecimal", {text(digits)});
  }

  std::string comparator(const Comparator& c) {
    switch (c.kind) {
      case Comparator::Kind::Binary:
        return make("BinaryComparator", {bytes(c.value)});
      case Comparator::Kind::BinaryPrefix:
        return make("BinaryPrefixComparator", {bytes(c.value)});
      case Comparator::Kind::BinaryComponent:
        return make("BinaryComponentComparator", {bytes(c.value), plain(c.offset)});
      case Comparator::Kind::Long:
        return make("LongComparator",
                    {longNumber(c.value.size() < 8 ? 0 : loadBigEndian<int64_t>(c.value.data()))});
      case Comparator::Kind::BigDecimal:
        return make("BigDecimalComparator", {decimal(c.value)});
      case Comparator::Kind::Bit:
        return make("BitComparator",
                    {bytes(c.value), fmt::format("BitComparator{0}BitwiseOp{0}{1}", inside(),
                                                 kBitOperatorNames.at(static_cast<size_t>(c.bitOp) - 1))});
      case Comparator::Kind::Null:
        return make("NullComparator", {});
      case Comparator::Kind::RegexString:
        if (c.charset != "UTF-8")
          refusal_ = translate("Script", "A pattern or a substring must be UTF-8 to be written as code.");
        return make("RegexStringComparator", {text(c.value), plain(c.regexFlags)});
      case Comparator::Kind::Substring:
        break;
    }
    return make("SubstringComparator", {text(c.value)});
  }

  bool java_;
  Draft& draft_;
  const char* refusal_ = nullptr;
};

}  // namespace

std::string_view operatorName(CompareOp op) { return kOperatorNames.at(static_cast<size_t>(op)); }

Result<std::string> filterObject(const Filter& filter, Language language, Draft& draft) {
  return FilterBuilder(language, draft).build(filter);
}

}  // namespace rowscope::script
