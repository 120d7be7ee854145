#include "ui/widgets/table_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QHoverEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

#include "ui/widgets/controls.h"

namespace rowscope::ui {
namespace {

class CellPainter : public QStyledItemDelegate {
 public:
  explicit CellPainter(TableView* view) : QStyledItemDelegate(view), view_(view) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& given, const QModelIndex& index) const override {
    QStyleOptionViewItem option = given;
    initStyleOption(&option, index);
    const QRect cell = option.rect;
    if (option.state & QStyle::State_Selected) {
      painter->fillRect(cell, color(Role::Selection));
    } else if (index.row() == view_->hoveredRow()) {
      painter->fillRect(cell, color(Role::Chrome));
    }
    painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, color(Role::Line));
    if ((option.state & QStyle::State_HasFocus) && view_->selectionBehavior() == QTableView::SelectItems) {
      paintPanel(*painter, cell, Qt::transparent, color(Role::Accent), 2);
    }

    QRect area = cell.adjusted(8, 0, -8, -1);
    if (const QVariant bar = index.data(BarRole); bar.isValid()) {
      QRect length = cell.adjusted(4, 5, -4, -6);
      length.setLeft(length.right() + 1 - qRound(length.width() * std::clamp(bar.toDouble(), 0.0, 1.0)));
      QColor fill = color(Role::Accent);
      fill.setAlpha(48);
      paintPanel(*painter, length, fill, Qt::transparent, 3);
    }
    if (const QVariant series = index.data(SeriesRole); series.isValid()) {
      paintPanel(*painter, {area.left(), area.center().y() - 3, 8, 8}, seriesColor(series.toInt()),
                 Qt::transparent, 4);
      area.adjust(14, 0, 0, 0);
    } else if (!option.icon.isNull()) {
      option.icon.paint(painter, {area.left(), area.center().y() - 6, 14, 14});
      area.adjust(20, 0, 0, 0);
    }
    const QVariant tone = index.data(ToneRole);
    painter->setPen(color(tone.isValid() ? static_cast<Role>(tone.toInt()) : Role::Text));
    painter->setFont(option.font);
    painter->drawText(area, static_cast<int>(option.displayAlignment) | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(option.text, view_->textElideMode(), area.width()));
  }

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                        const QModelIndex& /*index*/) const override {
    QLineEdit* editor = monoEdit();
    editor->setParent(parent);
    return editor;
  }

  // A narrow column still gets room to type in.
  void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                            const QModelIndex& /*index*/) const override {
    QRect area = option.rect;
    area.setWidth(std::max(area.width(), 220));
    area.moveRight(std::min(area.right(), view_->viewport()->width() - 1));
    editor->setGeometry(area);
  }

 private:
  TableView* view_;
};

}  // namespace

TableView::TableView() {
  setItemDelegate(new CellPainter(this));
  setFrameShape(QFrame::NoFrame);
  setShowGrid(false);
  setWordWrap(false);
  setTabKeyNavigation(false);
  setTextElideMode(Qt::ElideMiddle);
  setSelectionBehavior(SelectRows);
  setSelectionMode(SingleSelection);
  setHorizontalScrollMode(ScrollPerPixel);
  setCornerButtonEnabled(false);
  verticalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(kRowHeight);
  verticalHeader()->setDefaultSectionSize(kRowHeight);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setFont(textFont(TextStyle::Caption));
  connect(horizontalHeader(), &QHeaderView::sectionCountChanged, this, &TableView::fitColumns,
          Qt::QueuedConnection);
}

void TableView::allowSorting() {
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  horizontalHeader()->setSortIndicatorClearable(true);
  setSortingEnabled(true);
}

void TableView::copySelection() const {
  QModelIndexList cells = selectedIndexes();
  if (cells.isEmpty()) return;
  std::sort(cells.begin(), cells.end());
  QString text;
  for (qsizetype i = 0; i < cells.size(); ++i) {
    if (i > 0) text += cells[i].row() == cells[i - 1].row() ? '\t' : '\n';
    const QVariant whole = cells[i].data(Qt::EditRole);
    text += (whole.isValid() ? whole : cells[i].data()).toString();
  }
  QGuiApplication::clipboard()->setText(text);
}

bool TableView::viewportEvent(QEvent* event) {
  if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
    const bool left = event->type() == QEvent::HoverLeave;
    const int hovered = left ? -1 : rowAt(static_cast<QHoverEvent*>(event)->position().toPoint().y());
    if (std::exchange(hoveredRow_, hovered) != hovered) viewport()->update();
  } else if (event->type() == QEvent::Resize) {
    fitColumns();
  }
  return QTableView::viewportEvent(event);
}

void TableView::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) return copySelection();
  if (event->key() == Qt::Key_Escape && selectionMode() == ExtendedSelection) return clearSelection();
  QTableView::keyPressEvent(event);
}

void TableView::fitColumns() {
  if (!model()) return;
  const auto leastWidth = [&](int column) {
    return model()->headerData(column, Qt::Horizontal, WidthRole).toInt();
  };
  int wanted = 0;
  for (int column = 0; column < model()->columnCount(); ++column) wanted += leastWidth(column);
  int room = std::max(wanted, viewport()->width());
  for (int column = 0; column < model()->columnCount() && wanted > 0; ++column) {
    const int width = leastWidth(column) * room / wanted;
    setColumnWidth(column, width);
    room -= width;
    wanted -= leastWidth(column);
  }
}

}  // namespace rowscope::ui
