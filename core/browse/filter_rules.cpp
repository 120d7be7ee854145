#include "browse/filter_rules.h"

#include "filter/language.h"

namespace rowscope::browse {
namespace {

using RuleSubject = Rule::Subject;
using RuleTest = Rule::Test;

std::optional<Rule> ruleFor(RuleSubject subject, const Comparison& comparison) {
  const Comparator& comparator = comparison.comparator;
  Rule rule{.subject = subject, .test = static_cast<RuleTest>(comparison.op), .operand = comparator.value};
  if (comparator.kind == Comparator::Kind::Binary) return rule;
  if (comparison.op != CompareOp::Equal || comparator.regexFlags != Comparator::kDotAll) return std::nullopt;
  rule.test = RuleTest::Matches;
  if (comparator.kind == Comparator::Kind::BinaryPrefix) rule.test = RuleTest::StartsWith;
  if (comparator.kind == Comparator::Kind::Substring) rule.test = RuleTest::Contains;
  return rule;
}

struct RuleFinder {
  using Found = std::optional<Rule>;

  Found operator()(const RowFilter& f) const { return ruleFor(RuleSubject::RowKey, f.test); }
  Found operator()(const ValueFilter& f) const { return ruleFor(RuleSubject::AnyValue, f.test); }
  Found operator()(const QualifierFilter& f) const { return ruleFor(RuleSubject::Qualifier, f.test); }
  Found operator()(const FamilyFilter& f) const { return ruleFor(RuleSubject::Family, f.test); }
  Found operator()(const PrefixFilter& f) const {
    return Rule{RuleSubject::RowKey, {}, RuleTest::StartsWith, f.prefix};
  }
  Found operator()(const ColumnPrefixFilter& f) const {
    return Rule{RuleSubject::Qualifier, {}, RuleTest::StartsWith, f.prefix};
  }
  Found operator()(const SingleColumnValueFilter& f) const {
    Found rule = ruleFor(RuleSubject::ColumnValue, f.test);
    if (!rule || f.excludeColumn || !f.latestVersionOnly) return std::nullopt;
    rule->column = {f.family, f.qualifier};
    rule->keepsRowsWithout = !f.filterIfMissing;
    return rule;
  }
  Found operator()(const auto& /*other*/) const { return std::nullopt; }
};

Result<FilterPtr> filterFor(const Rule& rule) {
  Comparison test{CompareOp::Equal, {.value = rule.operand}};
  if (rule.test < RuleTest::StartsWith) test.op = static_cast<CompareOp>(rule.test);
  if (rule.test == RuleTest::StartsWith) test.comparator.kind = Comparator::Kind::BinaryPrefix;
  if (rule.test == RuleTest::Contains) test.comparator.kind = Comparator::Kind::Substring;
  if (rule.test == RuleTest::Matches) test.comparator.kind = Comparator::Kind::RegexString;
  // The filters for prefixes seek, where a comparison reads on.
  const bool byPrefix = rule.test == RuleTest::StartsWith;
  switch (rule.subject) {
    case RuleSubject::ColumnValue:
      return makeFilter(
          SingleColumnValueFilter{rule.column.family, rule.column.qualifier, test, !rule.keepsRowsWithout});
    case RuleSubject::RowKey:
      return byPrefix ? makeFilter(PrefixFilter{rule.operand}) : makeFilter(RowFilter{test});
    case RuleSubject::AnyValue:
      return makeFilter(ValueFilter{test});
    case RuleSubject::Qualifier:
      return byPrefix ? makeFilter(ColumnPrefixFilter{rule.operand}) : makeFilter(QualifierFilter{test});
    case RuleSubject::Family:
      return makeFilter(FamilyFilter{test});
    case RuleSubject::Language:
      break;
  }
  return filter::parseFilter(rule.operand);
}

Result<Bytes> languageOf(const Filter& filter) {
  auto text = filter::printFilter(filter);
  if (!text) return Error(ErrorCode::InvalidArgument, "The filter language cannot say this filter");
  return *std::move(text);
}

}  // namespace

Result<Rules> Rules::parse(BytesView language) {
  Rules parsed;
  if (language.empty()) return parsed;
  RS_LET(const FilterPtr whole, filter::parseFilter(language));
  const auto* list = std::get_if<FilterList>(&whole->kind);
  parsed.any = list && list->op == FilterList::Operator::MustPassOne;
  for (const FilterPtr& part : list ? list->filters : std::vector{whole}) {
    RS_LET(const Bytes text, languageOf(*part));
    parsed.rules.push_back(std::visit(RuleFinder{}, part->kind)
                               .value_or(Rule{.subject = RuleSubject::Language, .operand = text}));
  }
  return parsed;
}

Result<Bytes> Rules::text() const {
  if (rules.empty()) return Bytes();
  FilterList list{any ? FilterList::Operator::MustPassOne : FilterList::Operator::MustPassAll};
  for (const Rule& rule : rules) {
    RS_LET(list.filters.emplace_back(), filterFor(rule));
  }
  return languageOf(rules.size() == 1 ? *list.filters.front() : Filter{list});
}

}  // namespace rowscope::browse
