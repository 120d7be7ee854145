#include "storage/read/store_scanner.h"

#include "storage/read/cell_explainer.h"

namespace rowscope::storage {
namespace {

/// No family sorts after this, since none is so long.
BytesView afterEveryFamily() {
  static const Bytes kFamily(kMaxFamilyLength + 1, '\xFF');
  return kFamily;
}

Cell lastOnRow(BytesView row) { return {row, afterEveryFamily(), {}, kOldestTimestamp, CellType::Minimum}; }

}  // namespace

void skipColumn(Cursor& cursor, std::optional<BytesView> next) {
  const Cell& cell = cursor.cell();
  if (cell.qualifier.empty()) {
    // The family's delete markers lie among the versions of this column, and must not be passed over.
    const auto nextType = static_cast<CellType>(static_cast<uint8_t>(cell.type) - 1);
    cursor.reseek({cell.row, cell.family, {}, cell.timestamp, nextType});
  } else if (next && *next > cell.qualifier) {
    cursor.reseek(firstOn(cell.row, cell.family, *next));
  } else {
    cursor.reseek({cell.row, cell.family, cell.qualifier, kOldestTimestamp, CellType::Minimum});
  }
}

StoreScanner::StoreScanner(std::unique_ptr<Cursor> cursor, const ReadSpec& read, BytesView family,
                           const FamilyOptions& options, const Qualifiers* wanted, CellExplainer* explainer)
    : cursor_(std::move(cursor)),
      matcher_(read, family, options, wanted),
      filter_(read.filter),
      explainer_(explainer),
      rows_(read.rows),
      offset_(read.query->cellOffsetPerFamily),
      lastCell_(read.query->cellLimitPerFamily < 0 ? std::numeric_limits<int64_t>::max()
                                                   : offset_ + read.query->cellLimitPerFamily) {
  if (!rows_.reversed) {
    cursor_->seek(rows_.includeStart ? firstOn(rows_.start) : lastOnRow(rows_.start));
  } else if (rows_.includeStart && !rows_.start.empty()) {
    seekAtOrBefore(firstOn(rows_.start));
  } else {
    cursor_->seekToRowBefore(rows_.start);
  }
}

void StoreScanner::enterRow() {
  if (inRow_ && row_ == row()) return;
  row_.set(row());
  inRow_ = true;
  included_ = 0;
  matcher_.startRow();
}

void StoreScanner::readRow(RowSink& sink) {
  enterRow();
  readCells(sink);
  if (explainer_ && !inRow_) [[unlikely]]
    explainer_->finish();
}

void StoreScanner::readCells(RowSink& sink) {
  while (inRow_) {
    if (filter_ && filter_->filterAllRemaining()) break;
    ++sink.steps;
    const Verdict verdict = matcher_.match(cursor_->cell());
    if (explainer_) [[unlikely]]
      explain(verdict, sink);
    if (QueryMatcher::includes(verdict)) {
      include(cursor_->cell(), sink);
      if (included_ > offset_ && included_ >= lastCell_) return toNextRow();
    }

    if (verdict == Verdict::Include || verdict == Verdict::Skip) {
      cursor_->next();
    } else if (verdict == Verdict::IncludeAndNextColumn || verdict == Verdict::NextColumn) {
      skipColumn(*cursor_, matcher_.columns().nextWanted());
    } else if (verdict == Verdict::SeekToHint) {
      toHint();
    } else {
      toNextRow();
    }
    if (inRow_ && !(cursor_->valid() && row_ == row())) {
      inRow_ = false;
      if (rows_.reversed) cursor_->seekToRowBefore(row_.view());
    }
    if (sink.isFull()) return;
  }
  // The filter is asked once more before it is reset for the next row, as in HBase.
  if (filter_ && filter_->filterAllRemaining()) ended_ = true;
}

void StoreScanner::explain(Verdict verdict, const RowSink& sink) {
  Fate fate = matcher_.explain(cursor_->cell(), verdict);
  if (fate == Fate::Taken && !sink.cells) fate = Fate::Filtered;  // By the row's key.
  if (fate == Fate::Taken && included_ < offset_) fate = Fate::BeyondLimit;
  explainer_->judged(cursor_->cell(), fate);
}

void StoreScanner::include(const Cell& cell, RowSink& sink) {
  const bool wanted = ++included_ > offset_ && sink.cells;
  if (filter_) {
    Cell changed = cell;
    filter_->transformCell(changed);
    if (wanted) sink.cells->append(changed);
  } else if (wanted) {
    sink.cells->append(cell);
  }
  if (wanted && sink.tags) sink.tags->emplace_back(cell.tags);
}

void StoreScanner::skipRow() {
  enterRow();
  toNextRow();
}

void StoreScanner::toNextRow() {
  inRow_ = false;
  if (row_ == rows_.stop) {
    ended_ = true;
  } else if (rows_.reversed) {
    cursor_->seekToRowBefore(row_.view());
  } else {
    cursor_->reseek(lastOnRow(row_.view()));
  }
}

/// A hint that does not lead on in the scan's direction is passed over.
void StoreScanner::toHint() {
  const std::optional<Cell> hint = filter_->nextCellHint(cursor_->cell());
  if (hint && !rows_.reversed && compareKeys(*hint, cursor_->cell()) > 0) {
    cursor_->reseek(*hint);
  } else if (hint && rows_.reversed && hint->row < row()) {
    inRow_ = false;
    ended_ = hint->row.empty();
    if (!ended_) seekAtOrBefore(*hint);
  } else {
    cursor_->next();
  }
}

void StoreScanner::seekAtOrBefore(const Cell& key) {
  const Bytes keyRow(key.row);
  cursor_->seek(key);
  if (!cursor_->valid() || row() != keyRow) cursor_->seekToRowBefore(keyRow);
}

}  // namespace rowscope::storage
