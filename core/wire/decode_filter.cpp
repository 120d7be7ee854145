#include <algorithm>
#include <array>
#include <utility>

#include "wire/filters.h"
#include "wire/message.h"

namespace rowscope::wire {
namespace {

Result<FilterPtr> decodeNested(pb::Filter& message, int depth);

template <class Message>
Result<Comparison> decodeComparison(const Message& message) {
  if (!message.has_comparator()) return Error(ErrorCode::InvalidArgument, "A filter has no comparator");
  RS_LET(auto comparator, decode(message.comparator()));
  return Comparison{static_cast<CompareOp>(message.compare_op()), std::move(comparator)};
}

/// Undoes either rewriting of a mask. One that was not rewritten stays as it is.
Bytes plainFuzzyMask(Bytes mask, bool isVersion2) {
  const char wildcard = isVersion2 ? kFuzzyWildcard : 0;
  if (std::ranges::all_of(mask, [&](char byte) { return byte == kFuzzyFixed || byte == wildcard; })) {
    for (char& byte : mask) byte = byte == wildcard ? 1 : 0;
  }
  return mask;
}

FirstKeyOnlyFilter filterFrom(const pb::Empty&) { return {}; }
PrefixFilter filterFrom(const pb::PrefixFilter& body) { return {body.prefix()}; }
InclusiveStopFilter filterFrom(const pb::InclusiveStopFilter& body) { return {body.stop_row_key()}; }
PageFilter filterFrom(const pb::PageFilter& body) { return {body.page_size()}; }
RandomRowFilter filterFrom(const pb::RandomRowFilter& body) { return {body.chance()}; }
ColumnPrefixFilter filterFrom(const pb::ColumnPrefixFilter& body) { return {body.prefix()}; }
ColumnCountGetFilter filterFrom(const pb::ColumnCountGetFilter& body) { return {body.limit()}; }
KeyOnlyFilter filterFrom(const pb::KeyOnlyFilter& body) { return {body.len_as_val()}; }

MultipleColumnPrefixFilter filterFrom(const pb::MultipleColumnPrefixFilter& body) {
  return {std::vector<Bytes>(body.sorted_prefixes().begin(), body.sorted_prefixes().end())};
}

FirstKeyValueMatchingQualifiersFilter filterFrom(const pb::FirstKeyValueMatchingQualifiersFilter& body) {
  return {std::vector<Bytes>(body.qualifiers().begin(), body.qualifiers().end())};
}

TimestampsFilter filterFrom(const pb::TimestampsFilter& body) {
  return {std::vector<int64_t>(body.timestamps().begin(), body.timestamps().end()), body.can_hint()};
}

MultiRowRangeFilter filterFrom(const pb::MultiRowRangeFilter& body) {
  MultiRowRangeFilter filter;
  for (const pb::RowRange& range : body.row_range_list()) {
    filter.ranges.push_back(
        {range.start_row(), range.start_row_inclusive(), range.stop_row(), range.stop_row_inclusive()});
  }
  return filter;
}

FuzzyRowFilter filterFrom(const pb::FuzzyRowFilter& body) {
  FuzzyRowFilter filter;
  for (const pb::BytesBytesPair& pair : body.fuzzy_keys_data()) {
    filter.patterns.push_back({pair.first(), plainFuzzyMask(pair.second(), body.is_mask_v2())});
  }
  return filter;
}

ColumnRangeFilter filterFrom(const pb::ColumnRangeFilter& body) {
  ColumnRangeFilter filter{.includeMin = body.min_column_inclusive(),
                           .includeMax = body.max_column_inclusive()};
  if (body.has_min_column()) filter.min = body.min_column();
  if (body.has_max_column()) filter.max = body.max_column();
  return filter;
}

ColumnPaginationFilter filterFrom(const pb::ColumnPaginationFilter& body) {
  ColumnPaginationFilter filter{.limit = body.limit(), .offset = body.offset()};
  if (body.has_column_offset()) filter.columnOffset = body.column_offset();
  return filter;
}

// The readers. Each frees the bytes once it has parsed them, or every level of nesting would keep a copy.

template <class Body>
Result<Body> takeBody(pb::Filter& message) {
  return parse<Body>(std::exchange(*message.mutable_serialized_filter(), {}));
}

template <class Body>
Result<FilterPtr> readPlain(pb::Filter& message, int) {
  RS_LET(const auto body, takeBody<Body>(message));
  return makeFilter(filterFrom(body));
}

template <class Kind>
Result<FilterPtr> readComparing(pb::Filter& message, int) {
  RS_LET(const auto body, takeBody<pb::ComparingFilter>(message));
  RS_LET(auto test, decodeComparison(body.compare_filter()));
  return makeFilter(Kind{std::move(test)});
}

template <class Kind>
Result<FilterPtr> readWrapping(pb::Filter& message, int depth) {
  RS_LET(auto body, takeBody<pb::WrappingFilter>(message));
  RS_LET(auto inner, decodeNested(*body.mutable_filter(), depth + 1));
  return makeFilter(Kind{std::move(inner)});
}

Result<FilterPtr> readList(pb::Filter& message, int depth) {
  RS_LET(auto body, takeBody<pb::FilterList>(message));
  FilterList list{.op = static_cast<FilterList::Operator>(body.operator_())};
  for (pb::Filter& inner : *body.mutable_filters()) {
    RS_LET(list.filters.emplace_back(), decodeNested(inner, depth + 1));
  }
  return makeFilter(std::move(list));
}

Result<FilterPtr> readColumnValue(pb::Filter& message, int) {
  RS_LET(const auto body, takeBody<pb::ColumnValueFilter>(message));
  RS_LET(auto test, decodeComparison(body));
  return makeFilter(ColumnValueFilter{body.family(), body.qualifier(), std::move(test)});
}

Result<FilterPtr> singleColumnFrom(const pb::SingleColumnValueFilter& body, bool excludeColumn) {
  RS_LET(auto test, decodeComparison(body));
  return makeFilter(SingleColumnValueFilter{body.column_family(), body.column_qualifier(), std::move(test),
                                            body.filter_if_missing(), body.latest_version_only(),
                                            excludeColumn});
}

Result<FilterPtr> readSingleColumn(pb::Filter& message, int) {
  RS_LET(const auto body, takeBody<pb::SingleColumnValueFilter>(message));
  return singleColumnFrom(body, false);
}

Result<FilterPtr> readSingleColumnExclude(pb::Filter& message, int) {
  RS_LET(const auto body, takeBody<pb::SingleColumnValueExcludeFilter>(message));
  return singleColumnFrom(body.single_column_value_filter(), true);
}

Result<FilterPtr> readDependentColumn(pb::Filter& message, int) {
  RS_LET(const auto body, takeBody<pb::DependentColumnFilter>(message));
  DependentColumnFilter filter{body.column_family(), body.column_qualifier(), body.drop_dependent_column()};
  if (body.compare_filter().has_comparator()) {
    RS_LET(filter.test, decodeComparison(body.compare_filter()));
  }
  return makeFilter(std::move(filter));
}

struct FilterReader {
  std::string_view javaClass;
  Result<FilterPtr> (*read)(pb::Filter& message, int depth);
};

constexpr auto kFilterReaders = std::to_array<FilterReader>({
    {"ColumnCountGetFilter", readPlain<pb::ColumnCountGetFilter>},
    {"ColumnPaginationFilter", readPlain<pb::ColumnPaginationFilter>},
    {"ColumnPrefixFilter", readPlain<pb::ColumnPrefixFilter>},
    {"ColumnRangeFilter", readPlain<pb::ColumnRangeFilter>},
    {"ColumnValueFilter", readColumnValue},
    {"DependentColumnFilter", readDependentColumn},
    {"FamilyFilter", readComparing<FamilyFilter>},
    {"FilterList", readList},
    {"FirstKeyOnlyFilter", readPlain<pb::Empty>},
    {"FirstKeyValueMatchingQualifiersFilter", readPlain<pb::FirstKeyValueMatchingQualifiersFilter>},
    {"FuzzyRowFilter", readPlain<pb::FuzzyRowFilter>},
    {"InclusiveStopFilter", readPlain<pb::InclusiveStopFilter>},
    {"KeyOnlyFilter", readPlain<pb::KeyOnlyFilter>},
    {"MultiRowRangeFilter", readPlain<pb::MultiRowRangeFilter>},
    {"MultipleColumnPrefixFilter", readPlain<pb::MultipleColumnPrefixFilter>},
    {"PageFilter", readPlain<pb::PageFilter>},
    {"PrefixFilter", readPlain<pb::PrefixFilter>},
    {"QualifierFilter", readComparing<QualifierFilter>},
    {"RandomRowFilter", readPlain<pb::RandomRowFilter>},
    {"RowFilter", readComparing<RowFilter>},
    {"SingleColumnValueExcludeFilter", readSingleColumnExclude},
    {"SingleColumnValueFilter", readSingleColumn},
    {"SkipFilter", readWrapping<SkipFilter>},
    {"TimestampsFilter", readPlain<pb::TimestampsFilter>},
    {"ValueFilter", readComparing<ValueFilter>},
    {"WhileMatchFilter", readWrapping<WhileMatchFilter>},
});

Result<FilterPtr> decodeNested(pb::Filter& message, int depth) {
  if (depth > kMaxFilterDepth) return filterTooDeep();
  // Every level parses all that it holds, so a huge filter must not be deep as well.
  if (message.serialized_filter().size() > kMaxMessageSize / depth) {
    return makeError(ErrorCode::RequestTooBig, "A filter that is nested {} deep exceeds {} MB", depth,
                     (kMaxMessageSize / depth) >> 20);
  }
  const std::string_view name = message.name();
  if (name.starts_with(kFilterPackage)) {
    const auto* const reader =
        std::ranges::find(kFilterReaders, name.substr(kFilterPackage.size()), &FilterReader::javaClass);
    if (reader != kFilterReaders.end()) return reader->read(message, depth);
  }
  return makeError(ErrorCode::Unsupported, "The filter class {} is not supported", readableBytes(name));
}

}  // namespace

Result<FilterPtr> decode(const pb::Filter& message) {
  pb::Filter consumed = message;
  return decodeNested(consumed, 1);
}

}  // namespace rowscope::wire
