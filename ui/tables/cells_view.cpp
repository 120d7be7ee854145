#include "ui/tables/cells_view.h"

#include <algorithm>

#include "ui/tables/browse_text.h"
#include "ui/tables/cell_look.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

/// Follows the rows' window, and spreads each row over lines.
class CellLines : public QAbstractTableModel {
 public:
  enum Field : uint8_t { KeyField, ColumnField, TimestampField, TypeField, ValueField, FieldCount };

  CellLines(RowsModel& source, QObject* parent) : QAbstractTableModel(parent), source_(source) {
    connect(&source, &RowsModel::modelReset, this, [this] {
      beginResetModel();
      rows_.clear();
      copyRows(0, source_.rowCount() - 1);
      endResetModel();
    });
    connect(&source, &RowsModel::rowsInserted, this,
            [this](const QModelIndex& /*parent*/, int first, int last) {
              int lines = 0;
              for (int row = first; row <= last; ++row) lines += linesOf(*source_.rowAt(row));
              beginInsertRows({}, firstLines_[first], firstLines_[first] + lines - 1);
              copyRows(first, last);
              endInsertRows();
            });
    connect(&source, &RowsModel::rowsRemoved, this,
            [this](const QModelIndex& /*parent*/, int first, int last) {
              beginRemoveRows({}, firstLines_[first], firstLines_[last + 1] - 1);
              rows_.erase(rows_.begin() + first, rows_.begin() + last + 1);
              numberLines();
              endRemoveRows();
            });
    connect(&source, &RowsModel::dataChanged, this,
            [this] { emit dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1)); });
  }

  PagedView::Spot spotAt(int line) const {
    const auto row = std::ranges::upper_bound(firstLines_, line) - firstLines_.begin() - 1;
    const auto& cells = rows_[row]->cells;
    const auto at = static_cast<size_t>(line - firstLines_[row]);
    if (at == cells.size()) return {rows_[row]};
    return {rows_[row], cells[at].column, &cells[at], true};
  }

  int lineNear(BytesView key, const browse::Column& column) const {
    const int row = source_.rowFrom(key);
    if (std::cmp_greater_equal(row, rows_.size())) return rowCount() - 1;
    const auto& cells = rows_[row]->cells;
    const auto within =
        std::ranges::lower_bound(cells, column, {}, &browse::CellPreview::column) - cells.begin();
    return std::min(firstLines_[row] + static_cast<int>(within), firstLines_[row + 1] - 1);
  }

  int rowCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : firstLines_.back();
  }
  int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : FieldCount; }

  QVariant data(const QModelIndex& index, int role) const override {
    if (!index.isValid()) return {};
    const PagedView::Spot spot = spotAt(index.row());
    const auto field = static_cast<Field>(index.column());
    if (field == ValueField && spot.cell) return valueData(spot, role);
    if (role == Qt::FontRole) return textFont(TextStyle::Mono);
    if (role == Qt::DisplayRole) return textOf(spot, field);
    if (role == Qt::ToolTipRole)
      return plainToolTip(field == TimestampField && spot.cell ? QString::number(spot.cell->timestamp)
                                                               : textOf(spot, field));
    if (role != ToneRole) return {};
    if (!spot.cell) return static_cast<int>(field == KeyField ? Role::Dim : Role::Accent);
    if (field == TypeField)
      return static_cast<int>(spot.cell->type == CellType::Put ? Role::Dim : Role::Danger);
    // Every cell stores its row's key again. Dimming the repeats shows where rows begin.
    return static_cast<int>(field == KeyField && spot.cell != spot.row->cells.data() ? Role::Dim
                                                                                     : Role::Text);
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation != Qt::Horizontal || section < 0 || section >= FieldCount) return {};
    if (role == WidthRole) return QList{220, 160, 188, 112, 190}.at(section);
    if (role != Qt::DisplayRole) return {};
    return QStringList{CellsView::tr("Row key"), CellsView::tr("Column"), CellsView::tr("Timestamp"),
                       CellsView::tr("Type"), CellsView::tr("Value")}
        .at(section);
  }

 private:
  static int linesOf(const browse::RowPreview& row) {
    return static_cast<int>(row.cells.size()) + (row.next || row.cells.empty() ? 1 : 0);
  }

  void copyRows(int first, int last) {
    for (int row = first; row <= last; ++row) rows_.insert(rows_.begin() + row, source_.rowAt(row));
    numberLines();
  }

  void numberLines() {
    firstLines_ = {0};
    for (const RowPtr& row : rows_) firstLines_.push_back(firstLines_.back() + linesOf(*row));
  }

  QString textOf(const PagedView::Spot& spot, Field field) const {
    if (field == KeyField) return source_.table().showKey(spot.row->key);
    if (!spot.cell) {
      if (field != ValueField) return field == ColumnField ? QStringLiteral("…") : QString();
      return spot.row->next ? CellsView::tr("Enter shows more cells") : CellsView::tr("No stored cell here");
    }
    if (field == ColumnField) return BrowseText::column(*spot.column);
    return field == TypeField ? toQString(nameOf(spot.cell->type))
                              : BrowseText::timestamp(spot.cell->timestamp);
  }

  QVariant valueData(const PagedView::Spot& spot, int role) const {
    const browse::ChangeSet& changes = source_.table().changes();
    const recipe::Decoder& decoder = source_.table().decoder(*spot.column);
    if (role == Qt::EditRole) return BrowseText::cell(decoder, *spot.cell);
    const browse::Change* change = changes.find({spot.row->key});
    if (!change) change = changes.find({spot.row->key, spot.column, spot.cell->timestamp});
    if (!change) {
      change = changes.find({spot.row->key, spot.column});
      if (change && change->value && spot.cell != spot.row->find(*spot.column)) change = nullptr;
    }
    return cellData(decoder, spot.cell, change, role);
  }

  RowsModel& source_;
  std::deque<RowPtr> rows_;
  std::vector<int> firstLines_ = {0};  ///< For each row, and then the number of lines.
};

CellsView::CellsView(RowsModel& rows) : PagedView(rows), lines_(new CellLines(rows, this)) {
  setAccessibleName(tr("Cells"));
  setSelectionMode(ContiguousSelection);
  showModel(*lines_);
  setTextElideMode(Qt::ElideMiddle);
}

PagedView::Spot CellsView::spotAt(const QModelIndex& index) const { return lines_->spotAt(index.row()); }

QModelIndex CellsView::indexNear(BytesView key, const browse::Column& column) const {
  return lines_->index(lines_->lineNear(key, column), CellLines::ValueField);
}

}  // namespace rowscope::ui
