#include "browse/filter_traits.h"

#include <algorithm>
#include <cctype>

namespace rowscope::browse {
namespace {

template <class... Kinds>
bool isOneOf(const FilterPtr& filter) {
  return filter && (std::holds_alternative<Kinds>(filter->kind) || ...);
}

template <class Kind>
const Kind* filterAs(const FilterPtr& filter) {
  return filter ? std::get_if<Kind>(&filter->kind) : nullptr;
}

/// The plain characters after a pattern's ^. Empty if it need not start with any.
Bytes anchoredPrefixOf(const Comparator& regex) {
  const BytesView pattern = regex.value;
  if (!pattern.starts_with('^') || pattern.find('|') != BytesView::npos ||
      regex.regexFlags != Comparator::kDotAll)
    return {};
  const auto isPlain = [](unsigned char next) {
    return next < 0x80 && (std::isalnum(next) || BytesView("_-:/ @=,").find(next) != BytesView::npos);
  };
  size_t end = 1;
  while (end < pattern.size() && isPlain(pattern[end])) ++end;
  const bool lastIsOptional = end < pattern.size() && BytesView("?*{").find(pattern[end]) != BytesView::npos;
  return Bytes(pattern.substr(1, end - 1 - (lastIsOptional && end > 1 ? 1 : 0)));
}

KeyRange keysThatPass(const Comparison& test) {
  const Bytes& value = test.comparator.value;
  if (test.comparator.kind == Comparator::Kind::RegexString && test.op == CompareOp::Equal)
    return KeyRange::ofPrefix(anchoredPrefixOf(test.comparator));
  const bool byPrefix = test.comparator.kind == Comparator::Kind::BinaryPrefix;
  if (!byPrefix && test.comparator.kind != Comparator::Kind::Binary) return {};
  const Bytes past = byPrefix ? endOfPrefix(value) : keyAfter(value);
  switch (test.op) {
    case CompareOp::Less:
      return {{}, value};
    case CompareOp::LessOrEqual:
      return {{}, past};
    case CompareOp::Equal:
      return {value, past};
    case CompareOp::GreaterOrEqual:
      return {value};
    case CompareOp::Greater:
      return {past};
    default:
      return {};
  }
}

}  // namespace

FilterPtr allOf(std::vector<FilterPtr> filters) {
  std::erase(filters, nullptr);
  if (filters.size() < 2) return filters.empty() ? nullptr : filters.front();
  return makeFilter(FilterList{FilterList::Operator::MustPassAll, std::move(filters)});
}

bool dependsOnOrder(const FilterPtr& filter) {
  if (const auto* list = filterAs<FilterList>(filter))
    return std::ranges::any_of(list->filters, dependsOnOrder);
  if (const auto* skip = filterAs<SkipFilter>(filter)) return dependsOnOrder(skip->inner);
  return isOneOf<InclusiveStopFilter, WhileMatchFilter, PageFilter, ColumnCountGetFilter>(filter);
}

bool judgesCellsAlone(const FilterPtr& filter) {
  if (const auto* list = filterAs<FilterList>(filter))
    return std::ranges::all_of(list->filters, judgesCellsAlone);
  return !filter || isOneOf<RowFilter, FamilyFilter, QualifierFilter, ValueFilter, PrefixFilter,
                            ColumnPrefixFilter, MultipleColumnPrefixFilter, ColumnRangeFilter,
                            ColumnValueFilter, TimestampsFilter, KeyOnlyFilter>(filter);
}

FilterPtr withoutRowChoice(const FilterPtr& filter) {
  if (const auto* list = filterAs<FilterList>(filter);
      list && list->op == FilterList::Operator::MustPassAll) {
    std::vector<FilterPtr> kept;
    std::ranges::transform(list->filters, std::back_inserter(kept), withoutRowChoice);
    return allOf(std::move(kept));
  }
  const auto* byColumn = filterAs<SingleColumnValueFilter>(filter);
  const bool choosesRows = (byColumn && !byColumn->excludeColumn) ||
                           isOneOf<RowFilter, PrefixFilter, InclusiveStopFilter, PageFilter>(filter);
  return choosesRows ? nullptr : filter;
}

FilterPtr reversible(const FilterPtr& filter) {
  if (const auto* prefix = filterAs<PrefixFilter>(filter))
    return makeFilter(RowFilter{{CompareOp::Equal, {Comparator::Kind::BinaryPrefix, prefix->prefix}}});
  const auto* list = filterAs<FilterList>(filter);
  if (!list) return filter;
  FilterList changed{list->op};
  std::ranges::transform(list->filters, std::back_inserter(changed.filters), reversible);
  return makeFilter(std::move(changed));
}

KeyRange keysKeptBy(const FilterPtr& filter) {
  if (const auto* prefix = filterAs<PrefixFilter>(filter)) return KeyRange::ofPrefix(prefix->prefix);
  if (const auto* row = filterAs<RowFilter>(filter)) return keysThatPass(row->test);
  const auto* list = filterAs<FilterList>(filter);
  if (!list || list->filters.empty()) return {};
  KeyRange range = keysKeptBy(list->filters.front());
  for (size_t i = 1; i < list->filters.size(); ++i) {
    const KeyRange next = keysKeptBy(list->filters[i]);
    if (list->op == FilterList::Operator::MustPassAll) {
      range = range.intersect(next);
    } else {
      range = {std::min(range.start, next.start),
               range.stop.empty() || next.stop.empty() ? Bytes() : std::max(range.stop, next.stop)};
    }
  }
  return range;
}

}  // namespace rowscope::browse
