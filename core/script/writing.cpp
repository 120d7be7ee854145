#include "script/writing.h"

#include <algorithm>

#include "model/filter.h"

namespace rowscope::script {
namespace {

/// Whether what it keeps depends on the rows that it has seen before.
bool remembersRows(const Filter& filter) {
  if (const auto* list = std::get_if<FilterList>(&filter.kind))
    return std::ranges::any_of(list->filters, [](const FilterPtr& member) { return remembersRows(*member); });
  if (const auto* skip = std::get_if<SkipFilter>(&filter.kind)) return remembersRows(*skip->inner);
  return std::holds_alternative<WhileMatchFilter>(filter.kind) ||
         std::holds_alternative<PageFilter>(filter.kind);
}

/// No key comes right before another, but few lie between this one and `key`.
Bytes keyShortlyBefore(Bytes key) {
  if (key.back() == '\0') return key.substr(0, key.size() - 1);
  --key.back();
  return key + '\xFF';
}

Result<void> widenBackwardBounds(Scan& scan) {
  FilterList all;
  const auto require = [&](CompareOp op, const Bytes& key) {
    all.filters.push_back(makeFilter(RowFilter{{op, {Comparator::Kind::Binary, key}}}));
  };
  if (!scan.includeStart && !scan.startRow.empty()) require(CompareOp::Less, scan.startRow);
  if (scan.includeStop && !scan.stopRow.empty()) {
    require(CompareOp::GreaterOrEqual, scan.stopRow);
    scan.stopRow = keyShortlyBefore(scan.stopRow);
  }
  if (all.filters.empty()) return {};
  if (scan.filter && remembersRows(*scan.filter)) {
    return cannot(translate(
        "Script", "Only Java can give a backward scan these bounds together with a PageFilter or a WHILE."));
  }
  if (scan.filter) all.filters.push_back(scan.filter);
  scan.filter = all.filters.size() == 1 ? all.filters.front() : makeFilter(std::move(all));
  return {};
}

}  // namespace

std::string Draft::use(std::string_view javaClass) {
  imports.insert(javaClass.starts_with('~') ? fmt::format("org.apache.hadoop.hbase{}", javaClass.substr(1))
                                            : std::string(javaClass));
  return std::string(javaClass.substr(javaClass.rfind('.') + 1));
}

void Draft::warn(std::string_view commentMark, const char* caveat) {
  if (std::ranges::count(caveats, caveat) > 0) return;
  caveats.emplace_back(caveat);
  line("{} {}", commentMark, caveat);
}

Result<Scan> withPlainBounds(Scan scan) {
  if (scan.reversed) {
    RS_TRY(widenBackwardBounds(scan));
  } else {
    if (!scan.includeStart && !scan.startRow.empty()) scan.startRow = keyAfter(scan.startRow);
    if (scan.includeStop && !scan.stopRow.empty()) scan.stopRow = keyAfter(scan.stopRow);
  }
  // The shell takes equal bounds for that one row, and bounds the wrong way round for none.
  if (!scan.startRow.empty() && scan.startRow == scan.stopRow)
    (scan.reversed ? scan.stopRow : scan.startRow) += '\0';
  if (!validate(scan))
    return cannot(translate("Script", "Only Java can give a scan these bounds with keys this long."));
  return scan;
}

Result<void> checkWithoutJava(const Query& query) {
  if (!query.familyTimeRanges.empty())
    return cannot(translate("Script", "Only Java can give each family a time range of its own."));
  if (query.cellLimitPerFamily >= 0 || query.cellOffsetPerFamily > 0)
    return cannot(translate("Script", "Only Java can limit the number of cells per family."));
  return {};
}

Result<void> checkWithoutJava(const WriteRow& write, Draft& draft) {
  for (const Mutation& mutation : write.mutations) {
    if (mutation.durability != Durability::UseDefault || !mutation.attributes.empty() ||
        !mutation.timeRange.isAllTime()) {
      return cannot(
          translate("Script", "Only Java can give a write its own durability, attributes or time range."));
    }
  }
  if (write.condition) {
    draft.warn(
        "#",
        translate("Script",
                  "Only Java can check first that nobody has changed the row. This writes in any case."));
  }
  return {};
}

}  // namespace rowscope::script
