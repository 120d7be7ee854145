#include "ui/tables/rows_grid.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

#include "ui/tables/browse_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr int kFamilyBand = 22;
constexpr int kCellPadding = 8;
constexpr int kRowsMeasured = 20;

// Counting is much quicker than shaping the text, and in a fixed font nearly as exact.
int monoWidth(const QString& text, qreal characterWidth) {
  constexpr char16_t kFirstWideCharacter = 0x1100;
  const auto wide =
      std::ranges::count_if(text, [](QChar each) { return each.unicode() >= kFirstWideCharacter; });
  return qCeil(static_cast<qreal>(text.size() + wide) * characterWidth) + 2 * kCellPadding + 4;
}

qreal monoCharacterWidth() { return QFontMetricsF(textFont(TextStyle::Mono)).horizontalAdvance(u'0'); }

void paintElided(QPainter& painter, QRect area, const QString& text, const QFont& font, const QColor& ink) {
  area.adjust(kCellPadding, 0, -kCellPadding, -1);
  painter.setFont(font);
  painter.setPen(ink);
  painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                   QFontMetrics(font).elidedText(text, Qt::ElideMiddle, area.width()));
}

/// A name, and after it the word for its decoder.
void paintTitle(QPainter& painter, QRect area, const QString& name, const QFont& font,
                const recipe::Decoder& decoder) {
  paintElided(painter, area, name, font, color(Role::Dim));
  const QString tag = BrowseText::decoderTag(decoder);
  area.setLeft(area.left() + QFontMetrics(font).horizontalAdvance(name) + 6);
  if (!tag.isEmpty()) paintElided(painter, area, tag, textFont(TextStyle::Caption), color(Role::Accent));
}

class KeyHeader : public QHeaderView {
 public:
  KeyHeader(const RowsModel& rows, QWidget* parent) : QHeaderView(Qt::Vertical, parent), rows_(rows) {
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(kRowHeight);
    setDefaultSectionSize(kRowHeight);
  }

  QSize sizeHint() const override { return {minimumWidth(), 0}; }

 protected:
  void paintSection(QPainter* painter, const QRect& rect, int section) const override {
    const bool current = selectionModel()->currentIndex().row() == section;
    painter->fillRect(rect, color(Role::Line));
    painter->fillRect(rect.adjusted(0, 0, -1, -1), color(current ? Role::Selection : Role::Chrome));
    if (section >= rows_.rowCount()) return;
    const Bytes& key = rows_.rowAt(section)->key;
    const auto& changes = rows_.table().changes().all();
    const auto change = changes.lower_bound({key});
    const bool changed = change != changes.end() && change->first.row == key;
    const bool deleted = changed && !change->first.column;
    if (changed)
      painter->fillRect(rect.adjusted(0, 0, 3 - rect.width(), -1),
                        color(deleted ? Role::Danger : Role::Warning));
    QFont font = textFont(TextStyle::Mono);
    font.setStrikeOut(deleted);
    paintElided(*painter, rect, rows_.table().showKey(key), font, color(current ? Role::Accent : Role::Text));
  }

 private:
  const RowsModel& rows_;
};

class KeyTitle : public QAbstractButton {
 public:
  KeyTitle(const OpenTable& table, QWidget* parent) : QAbstractButton(parent), table_(table) {
    setAccessibleName(RowsGrid::tr("Row key"));
    setToolTip(RowsGrid::tr("Click to choose how keys are shown and typed"));
    setFocusPolicy(Qt::NoFocus);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.fillRect(rect(), color(Role::Line));
    painter.fillRect(rect().adjusted(0, 0, -1, -1), color(Role::Chrome));
    paintTitle(painter, rect().adjusted(0, kFamilyBand, 0, 0), accessibleName(), textFont(TextStyle::Caption),
               table_.keyDecoder());
  }

 private:
  const OpenTable& table_;
};

/// Two tiers: a band that spans each family, over its qualifiers.
class FamilyHeader : public QHeaderView {
 public:
  FamilyHeader(const RowsModel& rows, QWidget* parent) : QHeaderView(Qt::Horizontal, parent), rows_(rows) {
    setSectionsClickable(true);
  }

  QSize sizeHint() const override { return {0, kFamilyBand + kRowHeight}; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(viewport());
    painter.fillRect(rect(), color(Role::Chrome));
    painter.fillRect(0, height() - 1, width(), 1, color(Role::Line));
    for (int first = 0, family = 0; first < rows_.columnCount(); ++family) {
      const Bytes& name = rows_.columnAt(first).family;
      int end = first;
      for (; end < rows_.columnCount() && rows_.columnAt(end).family == name; ++end)
        paintQualifier(painter, end);
      const int left = std::max(0, sectionViewportPosition(first));
      const int right = sectionViewportPosition(end - 1) + sectionSize(end - 1);
      const QRect band(left, 0, right - left, kFamilyBand);
      first = end;
      if (band.isEmpty()) continue;
      painter.fillRect(band, wash(seriesColor(family)));
      painter.fillRect(band.adjusted(0, kFamilyBand - 2, 0, 0), seriesColor(family));
      paintElided(painter, band, showBytes(name), textFont(TextStyle::Strong), color(Role::Text));
    }
  }

 private:
  void paintQualifier(QPainter& painter, int section) const {
    const QRect area(sectionViewportPosition(section), kFamilyBand, sectionSize(section), kRowHeight);
    if (!area.intersects(rect())) return;
    const browse::Column& column = rows_.columnAt(section);
    paintTitle(painter, area, showBytes(column.qualifier, browse::kPreviewBytes), textFont(TextStyle::Mono),
               rows_.table().decoder(column));
    painter.fillRect(area.right(), area.top() + 7, 1, area.height() - 15, color(Role::Line));
  }

  const RowsModel& rows_;
};

}  // namespace

RowsGrid::RowsGrid(RowsModel& model) : PagedView(model), corner_(new KeyTitle(model.table(), this)) {
  setAccessibleName(tr("Rows"));
  setHorizontalHeader(new FamilyHeader(model, this));
  setVerticalHeader(new KeyHeader(model, this));
  verticalHeader()->show();
  showModel(model);
  setSelectionBehavior(SelectItems);
  setSelectionMode(ContiguousSelection);
  setEditTriggers(DoubleClicked | EditKeyPressed);

  connect(&model, &RowsModel::modelAboutToBeReset, this, [this] {
    if (!leftColumn_ && horizontalScrollBar()->value() > 0 && columnAt(0) >= 0)
      leftColumn_ = rows().columnAt(columnAt(0));
  });
  connect(&model, &RowsModel::modelReset, this, &RowsGrid::followReset);
  connect(&model, &RowsModel::columnsInserted, this,
          [this](const QModelIndex& /*parent*/, int first, int last) { fitColumns(first, last); });
  connect(&model, &RowsModel::rowsInserted, this, [this](const QModelIndex& /*parent*/, int first) {
    if (first == 0) fitKeys();
  });
  connect(&model, &RowsModel::editRefused, this, [this] { editRefused_ = true; });
  connect(&model.table(), &OpenTable::decodersChanged, this, [this] {
    fitKeys();
    fitColumns(0, rows().columnCount() - 1);
    corner_->update();
  });

  connect(corner_, &QAbstractButton::clicked, this,
          [this] { emit decoderWanted(std::nullopt, corner_->mapToGlobal(corner_->rect().bottomLeft())); });
  connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int section) {
    emit decoderWanted(rows().columnAt(section),
                       viewport()->mapToGlobal(QPoint(columnViewportPosition(section), 0)));
  });

  const auto slideAtTheSides = [this] {
    const QScrollBar& bar = *horizontalScrollBar();
    if (!bar.isSliderDown() && bar.maximum() > 0 && (bar.value() == 0 || bar.value() == bar.maximum()))
      slideColumns(bar.value() > 0);
  };
  connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this, slideAtTheSides, Qt::QueuedConnection);
  connect(horizontalScrollBar(), &QScrollBar::sliderReleased, this, slideAtTheSides, Qt::QueuedConnection);
  // The band's name slides along with the view, so moving the old pixels is not enough.
  connect(horizontalScrollBar(), &QScrollBar::valueChanged, horizontalHeader()->viewport(),
          qOverload<>(&QWidget::update));
  connect(selectionModel(), &QItemSelectionModel::currentRowChanged, verticalHeader()->viewport(),
          qOverload<>(&QWidget::update));
}

PagedView::Spot RowsGrid::spotAt(const QModelIndex& index) const {
  return {rows().rowAt(index.row()), rows().columnAt(index.column()), rows().cellAt(index)};
}

QModelIndex RowsGrid::indexNear(BytesView key, const browse::Column& column) const {
  return rows().index(std::min(rows().rowFrom(key), rows().rowCount() - 1),
                      std::min(rows().columnFrom(column), rows().columnCount() - 1));
}

void RowsGrid::followReset() {
  fitKeys();
  fitColumns(0, rows().columnCount() - 1);
  updateGeometries();
  const int left =
      std::min(rows().columnFrom(leftColumn_.value_or(browse::Column{})), rows().columnCount() - 1);
  horizontalScrollBar()->setValue(horizontalHeader()->sectionPosition(left));
  leftColumn_.reset();
}

void RowsGrid::slideColumns(bool later) {
  if (rows().loading()) return;
  if (later && rows().nextColumn()) {
    emit laterColumnsWanted(columnAt(0) > 0 ? rows().columnAt(columnAt(0)) : *rows().nextColumn());
  } else if (!later && rows().selection().fromColumn != browse::Column{}) {
    leftColumn_ = rows().selection().fromColumn;
    emit earlierColumnsWanted();
  }
}

void RowsGrid::updateGeometries() {
  PagedView::updateGeometries();
  corner_->setGeometry(0, 0, verticalHeader()->width(), horizontalHeader()->height());
}

void RowsGrid::keyPressEvent(QKeyEvent* event) {
  const int column = currentIndex().column();
  if (event->key() == Qt::Key_Right && column == rows().columnCount() - 1) slideColumns(true);
  if (event->key() == Qt::Key_Left && column == 0) slideColumns(false);
  PagedView::keyPressEvent(event);
}

// What the decoder refused stays in the editor, to be put right.
void RowsGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
  if (!std::exchange(editRefused_, false) || !editor->hasFocus()) PagedView::closeEditor(editor, hint);
}

void RowsGrid::fitKeys() {
  const qreal characterWidth = monoCharacterWidth();
  int width = 130;
  for (int row = 0; row < std::min<int>(rows().rowCount(), browse::kPageRows); ++row)
    width = std::max(width, monoWidth(rows().table().showKey(rows().rowAt(row)->key), characterWidth));
  verticalHeader()->setFixedWidth(std::min(width, 340));
  updateGeometries();
}

void RowsGrid::fitColumns(int first, int last) {
  const qreal characterWidth = monoCharacterWidth();
  for (int column = first; column <= last; ++column) {
    const browse::Column& name = rows().columnAt(column);
    const QString title = showBytes(name.qualifier, browse::kPreviewBytes) + ' ' +
                          BrowseText::decoderTag(rows().table().decoder(name));
    int width = std::max(
        {64, monoWidth(title.trimmed(), characterWidth), monoWidth(showBytes(name.family), characterWidth)});
    const int looked = std::min<int>(rows().rowCount(), browse::kPageRows);
    for (int row = 0, measured = 0; row < looked && measured < kRowsMeasured; ++row) {
      const QModelIndex index = rows().index(row, column);
      const QString text = index.data().toString();
      if (text.isEmpty()) continue;
      width = std::max(width,
                       monoWidth(text, characterWidth) + (index.data(Qt::DecorationRole).isValid() ? 20 : 0));
      ++measured;
    }
    setColumnWidth(column, std::min(width, 280));
  }
}

}  // namespace rowscope::ui
