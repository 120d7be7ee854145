#include "browse/pages.h"

#include <algorithm>

#include "browse/filter_traits.h"

namespace rowscope::browse {
namespace {

constexpr int64_t kPageSliceBytes = 1 << 20;
constexpr size_t kPageBytes = 8 << 20;

/// Fills one page from one or more scans.
class PageReader {
 public:
  PageReader(client::Client& client, const Selection& selection, size_t rows, api::Context context)
      : client_(client), selection_(selection), wanted_(rows), context_(std::move(context)) {
    page_.metLargeValues = selection.lengthsFirst;
  }

  /// Cells before `from` are passed over.
  Result<void> read(Scan scan, const Column& from = {}) {
    from_ = from;
    scan.cacheBlocks = false;
    scan.allowPartial = true;
    scan.maxResultSize = kPageSliceBytes;
    // A filter that judges a row by some of its cells must be shown them all.
    if (judgesCellsAlone(scan.filter)) scan.cellLimitPerFamily = kPreviewCells + 1;
    for (bool again = true; again && !page_.more;) {
      RS_LET(again, readUntilRestart(scan));
    }
    return {};
  }

  bool full() const { return page_.more; }
  bool empty() const { return page_.rows.empty(); }

  /// After a read that was given up.
  void keepWholeRows() {
    if (rowOpen_) page_.rows.pop_back();
    page_.more = true;
  }

  Result<RowPage> finish(const api::Context& context) {
    if (page_.metLargeValues) RS_TRY(fetchSmallValues(context));
    return std::move(page_);
  }

 private:
  /// True if the scan, which this has moved on, should be opened again.
  Result<bool> readUntilRestart(Scan& scan) {
    Scan asked = scan;
    asked.limit = static_cast<int64_t>(wanted_ - page_.rows.size());
    asked.caching = static_cast<int>(asked.limit);
    if (page_.metLargeValues) asked.filter = allOf({asked.filter, makeFilter(KeyOnlyFilter{true})});
    auto scanner = client_.scan(selection_.table, std::move(asked), context_);
    const uint64_t rejectedBefore = page_.rowsRejected;
    while (true) {
      RS_LET(const auto part, scanner.next());
      page_.rowsRejected = rejectedBefore + scanner.metrics().rowsFiltered;
      if (!part) break;
      if (page_.rows.empty() || page_.rows.back().key != part->key()) {
        if (pageBytes_ >= kPageBytes) break;
        page_.rows.push_back({.key = Bytes(part->key())});
        rowBytes_ = 0;
      }
      rowOpen_ = part->partial;
      const bool tooBig = !absorb(*part);
      if (!tooBig && !(rowOpen_ && page_.rows.back().next)) continue;

      // Start again: at this row for lengths only, or after it, which is cheaper than reading the rest.
      rowOpen_ = false;
      scan.startRow = part->key();
      scan.includeStart = tooBig;
      if (tooBig) page_.rows.pop_back();
      page_.metLargeValues |= tooBig;
      page_.more = page_.rows.size() == wanted_;
      return tooBig || part->key() != scan.stopRow;
    }
    rowOpen_ = false;
    page_.more = page_.rows.size() == wanted_ || pageBytes_ >= kPageBytes;
    return false;
  }

  /// False if the row's values are too big to go on fetching.
  bool absorb(const Row& part) {
    RowPreview& row = page_.rows.back();
    for (const Cell cell : part.cells) {
      if (row.next) break;
      if (std::pair(cell.family, cell.qualifier) <
          std::pair<BytesView, BytesView>(from_.family, from_.qualifier))
        continue;
      if (row.cells.size() == kPreviewCells) {
        cutBefore(row, {Bytes(cell.family), Bytes(cell.qualifier)});
        break;
      }
      if (!page_.metLargeValues && (cell.value.size() > kLargeValue || rowBytes_ > kPageBytes)) return false;
      const CellPreview& added =
          row.cells.emplace_back(page_.metLargeValues ? CellPreview::ofLength(cell) : CellPreview::of(cell));
      const size_t bytes = keySize(cell) + (added.size > kLargeValue ? 0 : added.size);
      rowBytes_ += bytes;
      pageBytes_ += bytes;
    }
    return true;
  }

  /// A column's versions stay together, unless they alone are too many.
  static void cutBefore(RowPreview& row, Column unread) {
    if (row.cells.front().column == unread) {
      unread.qualifier += '\0';
    } else {
      while (row.cells.back().column == unread) row.cells.pop_back();
    }
    row.next = std::move(unread);
  }

  Result<void> fetchSmallValues(const api::Context& context) {
    std::vector<Action> gets;
    std::vector<RowPreview*> rows;
    for (RowPreview& row : page_.rows) {
      Get get = smallValuesOf(row);
      if (get.columns.empty()) continue;
      gets.emplace_back(std::move(get));
      rows.push_back(&row);
    }
    auto answers = client_.batch(selection_.table, std::move(gets), context);
    for (size_t i = 0; i < rows.size(); ++i) {
      RS_LET(const Row answer, std::move(answers[i]));
      for (const Cell cell : answer.cells) {
        const CellPreview fetched = CellPreview::of(cell);
        for (CellPreview& shown :
             std::ranges::equal_range(rows[i]->cells, fetched.column, {}, &CellPreview::column)) {
          if (shown.type == CellType::Put && shown.matches(fetched)) shown = fetched;
        }
      }
    }
    return {};
  }

  Get smallValuesOf(const RowPreview& row) const {
    Get get(row.key);
    get.cacheBlocks = false;
    get.timeRange = selection_.cells.timeRange;
    get.maxVersions = scanOf(selection_).maxVersions;
    std::set<Column> large;
    for (const CellPreview& cell : row.cells) {
      if (cell.size > kLargeValue) large.insert(cell.column);
    }
    size_t bytes = 0;
    for (const CellPreview& cell : row.cells) {
      if (!cell.isWhole() && !cell.digest && !large.contains(cell.column) &&
          (bytes += cell.size) <= kPageBytes)
        get.addColumn(cell.column.family, cell.column.qualifier);
    }
    return get;
  }

  client::Client& client_;
  const Selection& selection_;
  const size_t wanted_;
  const api::Context context_;
  Column from_;
  RowPage page_;
  bool rowOpen_ = false;
  size_t rowBytes_ = 0;
  size_t pageBytes_ = 0;
};

bool goesBack(Side side) { return side == Side::Before || side == Side::Last; }

Result<void> readRanges(PageReader& reader, const Selection& selection, Side side, BytesView key) {
  Scan scan = scanOf(selection);
  scan.reversed = goesBack(side);
  KeyRange window{Bytes(key)};
  if (scan.reversed) {
    window = keysKeptBy(scan.filter).intersect({{}, Bytes(side == Side::Before ? key : "")});
    scan.filter = reversible(scan.filter);
  }
  const size_t count = selection.ranges.size();
  for (size_t i = 0; i < count && !reader.full(); ++i) {
    const KeyRange range = selection.ranges[scan.reversed ? count - 1 - i : i].intersect(window);
    range.bound(scan);
    if (side == Side::After && range.start == key) scan.includeStart = false;
    if (!range.empty() && (scan.includeStart || scan.startRow != scan.stopRow)) RS_TRY(reader.read(scan));
  }
  return {};
}

/// A query that keeps few rows may scan for minutes, and what it has found should not wait for that.
Result<RowPage> readPatiently(client::Client& client, const Selection& selection, Side side, BytesView key,
                              const api::Context& context) {
  const bool hurry = selection.patience.count() > 0 && !selection.showsWholeRows() &&
                     !dependsOnOrder(selection.cells.filter);
  PageReader reader(client, selection, kPageRows, hurry ? context.within(selection.patience) : context);
  const auto read = readRanges(reader, selection, side, key);
  if (read) return reader.finish(context);
  if (!hurry || read.error().code != ErrorCode::Timeout) return read.error();
  reader.keepWholeRows();
  if (!reader.empty()) return reader.finish(context);
  PageReader firstRow(client, selection, 1, context);
  RS_TRY(readRanges(firstRow, selection, side, key));
  return firstRow.finish(context);
}

/// The scans that give a row's cells from the selection's first column on. The server seeks to that column,
/// unless the filter has to be shown what comes before.
std::vector<Scan> scansFromColumn(const Selection& selection, BytesView key) {
  Scan later = scanOf(selection);
  KeyRange::only(key).bound(later);
  const FilterPtr ofCells = withoutRowChoice(later.filter);
  if (!judgesCellsAlone(ofCells)) return {later};

  const auto& [family, qualifier] = selection.fromColumn;
  Scan same = later;
  same.filter = allOf({makeFilter(ColumnRangeFilter{.min = qualifier}), ofCells});
  later.filter = allOf({makeFilter(FamilyFilter{{CompareOp::Greater, {.value = family}}}), ofCells});
  if (same.columns.empty()) same.addFamily(family);
  std::erase_if(same.columns, [&](const auto& entry) { return entry.first != selection.fromColumn.family; });
  if (same.columns.empty()) return {later};
  return {same, later};
}

Result<void> moveToFirstColumn(client::Client& client, const Selection& selection, RowPreview& row,
                               const api::Context& context) {
  std::erase_if(row.cells, [&](const CellPreview& cell) { return cell.column < selection.fromColumn; });
  if (!row.next) return {};
  row = {.key = row.key};
  for (const Scan& scan : scansFromColumn(selection, row.key)) {
    if (row.next) break;
    PageReader reader(client, selection, 1, context);
    RS_TRY(reader.read(scan, selection.fromColumn));
    RS_LET(RowPage page, reader.finish(context));
    if (page.rows.empty()) continue;
    std::ranges::move(page.rows.front().cells, std::back_inserter(row.cells));
    row.next = page.rows.front().next;
  }
  return {};
}

}  // namespace

Result<RowPage> readPage(client::Client& client, const Selection& selection, Side side, BytesView key,
                         const api::Context& context) {
  if (side == Side::Before && key <= selection.ranges.front().start) return RowPage{};
  if (goesBack(side) && dependsOnOrder(selection.cells.filter)) {
    return Error(
        ErrorCode::Unsupported,
        "This filter depends on the order of rows, so it cannot scan backwards; start from an earlier key");
  }
  RS_LET(RowPage page, readPatiently(client, selection, side, key, context));
  if (goesBack(side)) std::ranges::reverse(page.rows);
  if (selection.fromColumn == Column{}) return page;
  for (RowPreview& row : page.rows) RS_TRY(moveToFirstColumn(client, selection, row, context));
  return page;
}

}  // namespace rowscope::browse
