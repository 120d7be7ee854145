#include "ui/tables/rows_model.h"

#include <algorithm>
#include <set>

#include "model/clock.h"
#include "ui/session/session.h"
#include "ui/tables/browse_text.h"
#include "ui/tables/cell_look.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

std::vector<RowPtr> sharedRows(std::vector<browse::RowPreview>& rows) {
  std::vector<RowPtr> shared;
  for (browse::RowPreview& row : rows)
    shared.push_back(std::make_shared<const browse::RowPreview>(std::move(row)));
  return shared;
}

}  // namespace

using browse::Side;

RowsModel::RowsModel(OpenTable& table)
    : QAbstractTableModel(&table), table_(table), versionsIcon_(icon("layers")) {
  connect(&table, &OpenTable::changesChanged, this, &RowsModel::followChanges);
  connect(&table, &OpenTable::decodersChanged, this, &RowsModel::repaint);
}

void RowsModel::start(browse::Selection selection, Side side, Bytes key) {
  selection.lengthsFirst = selection_.lengthsFirst;
  selection.patience = std::chrono::seconds(1);
  selection_ = std::move(selection);
  read(side, std::move(key));
}

void RowsModel::extend(Side side) {
  if (!loading() && !failure_ && hasMore(side)) read(side, side == Side::Before ? lowKey_ : highKey_);
}

void RowsModel::retry() { read(lastRead_.first, lastRead_.second); }

void RowsModel::cancel() {
  job_.cancel();
  if (outdated_) clear();
  failure_ = Error(ErrorCode::Cancelled, {});
  emit statusChanged();
}

void RowsModel::clear() {
  job_.cancel();
  beginResetModel();
  rows_.clear();
  stagedRows_.clear();
  columns_.clear();
  nextColumn_.reset();
  moreBefore_ = moreAfter_ = hasWindow_ = false;
  failure_.reset();
  endResetModel();
}

void RowsModel::read(Side side, Bytes key) {
  using Answer = Result<std::pair<browse::RowPage, browse::Suggestions>>;
  lastRead_ = {side, key};
  failure_.reset();
  job_.run(
      [client = table_.session().client(), selection = selection_, side,
       key = std::move(key)](const api::Context& context) -> Answer {
        RS_LET(auto page, browse::readPage(*client, selection, side, key, context));
        auto suggestions = browse::Suggestions::from(page.rows);
        return std::pair(std::move(page), std::move(suggestions));
      },
      [this, side, askedAt = wallClockMs()](Answer answer) {
        const bool back = side == Side::Before || side == Side::Last;
        if (answer) {
          table_.learn(std::move(answer->second));
          selection_.lengthsFirst = answer->first.metLargeValues;
          if (side == Side::From || side == Side::Last) {
            startedAtMs_ = askedAt;
            restart(side, std::move(answer->first));
          } else {
            add(side, std::move(answer->first));
          }
        } else if (back && answer.error().code == ErrorCode::Unsupported) {
          moreBefore_ = false;
          emit cannotGoBack();
        } else {
          if (outdated_) clear();
          failure_ = answer.error();
        }
        emit statusChanged();
      });
  emit statusChanged();
}

void RowsModel::restart(Side side, browse::RowPage page) {
  const auto rows = sharedRows(page.rows);
  beginResetModel();
  rows_.assign(rows.begin(), rows.end());
  stagedRows_.clear();
  startedAtEnd_ = side == Side::Last;
  lowKey_ = startedAtEnd_ && !rows.empty() ? rows.front()->key : lastRead_.second;
  highKey_ = rows.empty() ? lowKey_ : rows.back()->key;
  moreBefore_ = startedAtEnd_ ? page.more : lowKey_ > selection_.ranges.front().start;
  moreAfter_ = !startedAtEnd_ && page.more;
  rowsReturned_ = rows.size();
  rowsRejected_ = page.rowsRejected;
  showsWholeRows_ = selection_.showsWholeRows();
  hasWindow_ = true;
  outdated_ = false;
  columns_ = findColumns();
  endResetModel();
  showStagedRows();
}

void RowsModel::add(Side side, browse::RowPage page) {
  const auto rows = sharedRows(page.rows);
  const bool before = side == Side::Before;
  (before ? moreBefore_ : moreAfter_) = page.more;
  rowsReturned_ += rows.size();
  rowsRejected_ += page.rowsRejected;
  if (!rows.empty()) {
    const int at = before ? 0 : rowCount();
    beginInsertRows({}, at, at + static_cast<int>(rows.size()) - 1);
    rows_.insert(rows_.begin() + at, rows.begin(), rows.end());
    endInsertRows();
    (before ? lowKey_ : highKey_) = (before ? rows.front() : rows.back())->key;
  }
  size_t kept = 0;
  for (size_t cells = 0; kept < std::min(rows_.size(), kMaxRows) && cells < kMaxCells; ++kept)
    cells += rows_[before ? kept : rows_.size() - 1 - kept]->cells.size();
  if (kept < rows_.size()) {
    dropRows(before ? kept : 0, rows_.size() - kept);
    (before ? moreAfter_ : moreBefore_) = true;
    (before ? highKey_ : lowKey_) = (before ? rows_.back() : rows_.front())->key;
  }
  showStagedRows();
  updateColumns();
}

void RowsModel::dropRows(size_t first, size_t count) {
  beginRemoveRows({}, static_cast<int>(first), static_cast<int>(first + count) - 1);
  for (size_t row = first; row < first + count; ++row) stagedRows_.erase(rows_[row]->key);
  const auto start = rows_.begin() + static_cast<ptrdiff_t>(first);
  rows_.erase(start, start + static_cast<ptrdiff_t>(count));
  endRemoveRows();
}

void RowsModel::followChanges() {
  showStagedRows();
  updateColumns();
  repaint();
  emit statusChanged();
}

void RowsModel::showStagedRows() {
  std::set<Bytes> wanted;
  for (const auto& [target, change] : table_.changes().all()) {
    const bool inWindow =
        hasWindow_ && (!moreBefore_ || target.row >= lowKey_) && (!moreAfter_ || target.row <= highKey_);
    if (change.value && change.seen.empty() && inWindow && selection_.contains(target.row))
      wanted.insert(target.row);
  }
  for (const Bytes& key : std::set(stagedRows_)) {
    if (!wanted.contains(key)) dropRows(rowFrom(key), 1);
  }
  for (const Bytes& key : wanted) {
    const int at = rowFrom(key);
    if (at < rowCount() && rowAt(at)->key == key) continue;
    beginInsertRows({}, at, at);
    rows_.insert(rows_.begin() + at, std::make_shared<const browse::RowPreview>(browse::RowPreview{key}));
    stagedRows_.insert(key);
    endInsertRows();
  }
}

void RowsModel::repaint() {
  if (rows_.empty() || columns_.empty()) return;
  emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
  emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
  emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

// The grid ends where the first row was cut, since beyond that a blank would not mean that there is no cell.
std::vector<browse::Column> RowsModel::findColumns() {
  nextColumn_.reset();
  for (const RowPtr& row : rows_) {
    if (row->next && (!nextColumn_ || *row->next < *nextColumn_)) nextColumn_ = row->next;
  }
  std::set<browse::Column> found;
  auto hint = found.end();
  const auto add = [&](const browse::Column& column) {
    if (hint != found.end() && *hint == column) {
      ++hint;
      return true;
    }
    if (nextColumn_ && column >= *nextColumn_) return false;
    hint = std::next(found.insert(column).first);
    if (found.size() <= kMaxColumns) return true;
    nextColumn_ = std::move(found.extract(std::prev(found.end())).value());
    hint = found.end();
    return true;
  };
  for (const RowPtr& row : rows_) {
    hint = found.begin();
    for (const browse::CellPreview& cell : row->cells) {
      if (!add(cell.column)) break;
    }
  }
  for (const auto& [target, change] : table_.changes().all()) {
    if (change.value && change.seen.empty() && *target.column >= selection_.fromColumn) add(*target.column);
  }
  return {found.begin(), found.end()};
}

void RowsModel::updateColumns() {
  const std::vector<browse::Column> wanted = findColumns();
  for (int end = columnCount(); end > 0; --end) {
    int first = end;
    while (first > 0 && !std::ranges::binary_search(wanted, columns_[first - 1])) --first;
    if (first == end) continue;
    beginRemoveColumns({}, first, end - 1);
    columns_.erase(columns_.begin() + first, columns_.begin() + end);
    endRemoveColumns();
    end = first + 1;
  }
  for (int at = 0; std::cmp_less(at, wanted.size()); ++at) {
    const auto first = wanted.begin() + at;
    const auto last = at < columnCount() ? std::find(first, wanted.end(), columns_[at]) : wanted.end();
    if (first == last) continue;
    beginInsertColumns({}, at, at + static_cast<int>(last - first) - 1);
    columns_.insert(columns_.begin() + at, first, last);
    endInsertColumns();
  }
}

const browse::CellPreview* RowsModel::cellAt(const QModelIndex& index) const {
  return index.isValid() ? rowAt(index.row())->find(columnAt(index.column())) : nullptr;
}

int RowsModel::rowFrom(BytesView key) const {
  return static_cast<int>(
      std::ranges::lower_bound(rows_, key, {}, [](const RowPtr& row) { return BytesView(row->key); }) -
      rows_.begin());
}

int RowsModel::columnFrom(const browse::Column& column) const {
  return static_cast<int>(std::ranges::lower_bound(columns_, column) - columns_.begin());
}

browse::Change RowsModel::removalOf(const browse::RowPreview& row) const {
  if (stagedRows_.contains(row.key)) return browse::Change::removeRow(row, true, startedAtMs_);
  // Markers and past versions say nothing of what the row holds now.
  if (selection_.raw || !selection_.cells.timeRange.isAllTime())
    return browse::Change::removeRow({row.key}, false, startedAtMs_);
  return browse::Change::removeRow(row, showsWholeRows_, startedAtMs_);
}

int RowsModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RowsModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

// Saving the start of a long value would cut off the rest.
std::optional<BytesView> RowsModel::editableValue(const QModelIndex& index) const {
  const browse::Change* change = table_.changes().find({rowAt(index.row())->key, columnAt(index.column())});
  if (change && change->value)
    return change->value->size() <= browse::kPreviewBytes ? std::optional<BytesView>(*change->value)
                                                          : std::nullopt;
  const browse::CellPreview* cell = cellAt(index);
  return cell && cell->isWhole() ? std::optional<BytesView>(cell->start) : std::nullopt;
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const browse::RowPreview& row = *rowAt(index.row());
  const browse::Column& column = columnAt(index.column());
  if (role == Qt::EditRole) {
    const auto value = editableValue(index);
    return value ? toQString(table_.decoder(column).show(*value)) : QVariant();
  }
  const browse::CellPreview* cell = row.find(column);
  if (role == Qt::DecorationRole) {
    const bool hasVersions = cell && cell != &row.cells.back() && std::next(cell)->column == column;
    return hasVersions ? versionsIcon_ : QVariant();
  }
  const browse::ChangeSet& changes = table_.changes();
  const browse::Change* change = nullptr;
  if (!changes.all().empty()) {
    change = changes.find({row.key});
    if (!change) change = changes.find({row.key, column});
    if (!change && cell) change = changes.find({row.key, column, cell->timestamp});
  }
  return cellData(table_.decoder(column), cell, change, role);
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
  const bool isRow = orientation == Qt::Vertical;
  if (section < 0 || section >= (isRow ? rowCount() : columnCount())) return {};
  if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
  const QString title = isRow ? table_.showKey(rowAt(section)->key) : BrowseText::column(columnAt(section));
  if (role == Qt::DisplayRole) return title;
  if (isRow) return plainToolTip(title);
  return plainToolTip(title + '\n' +
                      tr("Shown as: %1. Click to change.")
                          .arg(BrowseText::decoder(table_.decoder(columnAt(section)).kind())));
}

Qt::ItemFlags RowsModel::flags(const QModelIndex& index) const {
  const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
  if (!index.isValid() || !table_.canWrite()) return plain;
  const Bytes& key = rowAt(index.row())->key;
  const browse::Column& column = columnAt(index.column());
  if (table_.changes().deletesRow(key)) return plain;
  const bool blank = !cellAt(index) && !table_.changes().find({key, column});
  const bool isImage = table_.decoder(column).kind() == recipe::Decoder::Kind::Image;
  return !isImage && (blank || editableValue(index)) ? plain | Qt::ItemIsEditable : plain;
}

bool RowsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) return false;
  if (value.toString() == data(index, Qt::EditRole).toString()) return true;
  const browse::ChangeTarget target{rowAt(index.row())->key, columnAt(index.column())};
  const auto stage = [&]() -> Result<void> {
    RS_LET(Bytes typed, BrowseText::read(table_.decoder(*target.column), value.toString()));
    return table_.stage({browse::Change::put(target, std::move(typed), cellAt(index))});
  };
  const Result<void> staged = stage();
  if (!staged) emit editRefused(staged.error());
  return staged.has_value();
}

}  // namespace rowscope::ui
