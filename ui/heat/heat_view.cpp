#include "ui/heat/heat_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "ui/heat/heat_margins.h"
#include "ui/monitor/key_text.h"
#include "ui/monitor/monitor_text.h"
#include "ui/monitor/server_colors.h"
#include "ui/theme/style.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {
namespace {

/// Zooming in stops at this many ranges.
constexpr double kFewestRanges = 4;

/// A drag along the keys may stray this far sideways before it leaves the present.
constexpr int kTimeSlack = 24;

std::optional<double> unlessGap(float value) {
  return std::isnan(value) ? std::nullopt : std::optional<double>(value);
}

}  // namespace

HeatView::HeatView(const KeyText& keys) : keys_(keys) {
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(420, 140);
  setAccessibleName(tr("Heat map of key ranges against time"));
}

void HeatView::setPicture(HeatPicturePtr picture) {
  picture_ = std::move(picture);
  update();
}

void HeatView::setTime(TimeWindow window, std::optional<int64_t> momentMs) {
  window_ = window;
  momentMs_ = momentMs;
  update();
}

void HeatView::setMarksShown(bool shown) {
  marksShown_ = shown;
  update();
}

void HeatView::setKeys(double top, double bottom) {
  const double height = std::min(bottom - top, 1.0);
  top = std::clamp(top, 0.0, 1 - height);
  if (top == top_ && top + height == bottom_) return;
  top_ = top;
  bottom_ = top + height;
  update();
  emit frameChanged();
}

void HeatView::zoomKeys(double factor, std::optional<double> place) {
  if (!picture_) return;
  const double height = bottom_ - top_;
  const double least =
      std::min(kFewestRanges / std::max(static_cast<double>(picture_->map().ranges), 1.0), height);
  factor = std::max(factor, least / height);
  const double anchor = place.value_or(top_ + height / 2);
  setKeys(anchor - (anchor - top_) * factor, anchor + (bottom_ - anchor) * factor);
}

void HeatView::zoomTime(double factor, int x) {
  const int64_t anchor = std::clamp(frame().timeAxis().timeAt(x), window_.fromMs, window_.toMs);
  const auto scaled = [&](int64_t edge) {
    return anchor + std::llround(static_cast<double>(edge - anchor) * factor);
  };
  emit timeWanted({scaled(window_.fromMs), scaled(window_.toMs)});
}

void HeatView::pan(const HeatFrame& from, QPoint by) {
  const double keys = from.placeAt(0) - from.placeAt(by.y());
  setKeys(from.top + keys, from.bottom + keys);
  const int64_t ms = from.timeAxis().timeAt(0) - from.timeAxis().timeAt(by.x());
  if (ms != 0) emit timeWanted({from.time.fromMs + ms, from.time.toMs + ms});
}

HeatFrame HeatView::frame() const {
  const int keyWidth =
      QFontMetrics(textFont(TextStyle::Mono)).horizontalAdvance('0') * (width() > 760 ? 19 : 13);
  return {window_, top_, bottom_,
          rect().adjusted(keyWidth + HeatMargins::kOwnerWidth + 10, TimeAxis::labelHeight() + 1,
                          -HeatMargins::kMarkSide / 2, -TimeAxis::labelHeight())};
}

const monitor::HeatRow* HeatView::rowAt(QPoint point) const {
  const HeatFrame at = frame();
  if (!picture_ || point.y() < at.area.top() || point.y() > at.area.bottom()) return nullptr;
  const auto row = picture_->rowAt(at.placeAt(point.y() + 0.5));
  return row ? &picture_->map().rows[*row] : nullptr;
}

std::optional<Callout> HeatView::describe(QPoint point) const {
  if (!picture_ || !snapshot_) return {};
  for (const auto& [event, area] : HeatMargins(*picture_, frame()).placeMarks()) {
    if (!marksShown_ || !area.contains(point)) continue;
    Callout callout{MonitorText::kind(event->kind) + QStringLiteral(" · ") + TimeAxis::clock(event->timeMs),
                    {}};
    for (const QString& line :
         {keys_.region(event->region), showPhrase(event->what), showPhrase(event->reason)}) {
      if (!line.isEmpty()) callout.lines.push_back({line, {}, {}});
    }
    if (!event->server.empty())
      callout.lines.push_back(
          {toQString(event->server.address()), {}, serverColor(*snapshot_, event->server)});
    return callout;
  }
  const monitor::HeatRow* row = rowAt(point);
  if (!row) return {};
  return describeCell(*row, frame().timeAxis().timeAt(std::max(point.x(), frame().area.left())));
}

Callout HeatView::describeCell(const monitor::HeatRow& row, int64_t timeMs) const {
  const monitor::HeatMap& map = picture_->map();
  const bool isSize = picture_->query().measure == monitor::HeatMeasure::Size;
  const auto show = [isSize](float value) {
    return isSize ? showSize(value) : tr("%1 rows/s").arg(showCompact(unlessGap(value)));
  };
  const auto column = picture_->columnAt(timeMs);
  const auto index = static_cast<size_t>(&row - map.rows.data());
  Callout callout{tr("No sample"), {}};
  if (column && unlessGap(map.at(index, *column).peak)) {
    const monitor::HeatCell& cell = map.at(index, *column);
    const monitor::TimeSpan& time = map.columns[*column].time;
    callout.title = show(cell.peak);
    if (show(cell.mean) != callout.title) {
      callout.title = tr("%1 at the peak").arg(callout.title);
      callout.lines.push_back(
          {row.ranges > 1 ? tr("All %1 ranges, on average").arg(row.ranges) : tr("On average"),
           show(cell.mean),
           {}});
    }
    callout.lines.push_back(
        {tr("Times a fair share"), showCompact(map.timesFairShare(index, *column)) + "×", {}});
    callout.lines.push_back(
        {tr("When"),
         tr("%1, for %2").arg(TimeAxis::clock(time.fromMs), TimeAxis::duration(time.toMs - time.fromMs)),
         {}});
  }
  const QString lastTable = row.lastTable == row.table ? QString() : toQString(row.lastTable.text()) + ' ';
  callout.lines.push_back({tr("Table"), toQString(row.table.text()), {}});
  callout.lines.push_back({tr("From"), keys_.start(row.table, row.startKey), {}});
  callout.lines.push_back({tr("Up to"), lastTable + keys_.end(row.lastTable, row.endKey), {}});
  if (!row.server.empty())
    callout.lines.push_back({toQString(row.server.address()), {}, serverColor(*snapshot_, row.server)});
  return callout;
}

void HeatView::paintEvent(QPaintEvent* /*event*/) {
  if (!picture_ || !snapshot_) return;
  QPainter painter(this);
  const HeatFrame at = frame();
  const TimeAxis axis = at.timeAxis();

  // What was not asked for yet stays blank, since hatching would say that it was never sampled.
  const monitor::HeatQuery& asked = picture_->query();
  const QRectF answered(QPointF(axis.xOf(asked.time.fromMs), at.yOf(asked.top)),
                        QPointF(axis.xOf(asked.time.toMs), at.yOf(asked.bottom)));
  HeatLegend::paintGap(painter, answered.intersected(at.area).toRect());
  painter.drawImage(at.area.topLeft(), picture_->render(at));

  const HeatMargins margins(*picture_, at);
  margins.paintKeys(painter, keys_);
  margins.paintOwners(painter, *snapshot_);
  axis.paintLabels(painter);
  paintPanel(painter, at.area, Qt::transparent, color(hasFocus() ? Role::Accent : Role::Line), 0);
  if (momentMs_) axis.paintMoment(painter, *momentMs_);
  if (marksShown_) margins.paintMarks(painter);
  if (pointer_ && !grip_) paintPointer(painter);
}

void HeatView::paintPointer(QPainter& painter) const {
  const HeatFrame at = frame();
  if (const monitor::HeatRow* row = rowAt(*pointer_)) {
    const int top = qRound(at.yOf(std::max(row->top, top_)));
    const int bottom = qRound(at.yOf(std::min(row->bottom, bottom_)));
    QColor line = color(Role::Text);
    line.setAlpha(120);
    painter.fillRect(at.area.left(), top - 1, at.area.width(), 1, line);
    painter.fillRect(at.area.left(), bottom, at.area.width(), 1, line);
    if (at.area.contains(*pointer_))
      painter.fillRect(pointer_->x(), at.area.top(), 1, at.area.height(), line);
  }
  if (const auto callout = describe(*pointer_))
    callout->paint(painter, *pointer_, rect().adjusted(0, 0, -1, -3));
}

void HeatView::resizeEvent(QResizeEvent* /*event*/) { emit frameChanged(); }

void HeatView::wheelEvent(QWheelEvent* event) {
  const QPoint point = event->position().toPoint();
  const QPoint turn = event->angleDelta();
  const HeatFrame at = frame();
  if (std::abs(turn.x()) > std::abs(turn.y())) return pan(at, {turn.x() / 2, 0});
  const double factor = std::pow(0.998, turn.y());
  if ((event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)) || point.y() > at.area.bottom())
    return zoomTime(factor, point.x());
  zoomKeys(factor, std::clamp(at.placeAt(point.y()), top_, bottom_));
}

void HeatView::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) grip_ = {event->pos(), frame()};
}

void HeatView::mouseMoveEvent(QMouseEvent* event) {
  pointer_ = event->pos();
  update();
  if (!grip_) return;
  const QPoint by = event->pos() - grip_->start;
  grip_->movedKeys |= by.manhattanLength() >= QApplication::startDragDistance();
  grip_->movedTime |= std::abs(by.x()) >= kTimeSlack;
  if (!grip_->movedKeys) return;
  setCursor(Qt::ClosedHandCursor);
  pan(grip_->frame, {grip_->movedTime ? by.x() : 0, by.y()});
}

void HeatView::mouseReleaseEvent(QMouseEvent* event) {
  const auto grip = std::exchange(grip_, {});
  unsetCursor();
  update();
  if (!grip || !grip->movedKeys) choose(event->pos());
}

void HeatView::choose(QPoint point) {
  if (const monitor::HeatRow* row = rowAt(point)) {
    const int64_t timeMs = std::clamp(frame().timeAxis().timeAt(point.x()), window_.fromMs, window_.toMs);
    emit rowChosen(monitor::HeatRow(*row), timeMs, mapToGlobal(point));
  }
}

void HeatView::stepPointer(QPoint direction) {
  const HeatFrame at = frame();
  QPoint point = pointer_.value_or(QPoint(at.area.right() - 2, at.area.center().y()));
  point.rx() += direction.x() * std::max(at.area.width() / 120, 1);
  if (const monitor::HeatRow* row = rowAt(point); row && direction.y() != 0) {
    point.setY(direction.y() > 0 ? qRound(at.yOf(std::min(row->bottom, bottom_))) + 1
                                 : qRound(at.yOf(std::max(row->top, top_))) - 2);
  }
  pointer_ = {std::clamp(point.x(), at.area.left(), at.area.right()),
              std::clamp(point.y(), at.area.top(), at.area.bottom())};
  if (const auto callout = describe(*pointer_)) setAccessibleDescription(callout->text());
  update();
}

void HeatView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const HeatFrame at = frame();
  const QPoint point = pointer_.value_or(at.area.center());
  const QPoint direction(key == Qt::Key_Right ? 1 : (key == Qt::Key_Left ? -1 : 0),
                         key == Qt::Key_Down ? 1 : (key == Qt::Key_Up ? -1 : 0));
  if (!direction.isNull()) {
    if (!(event->modifiers() & Qt::ShiftModifier)) return stepPointer(direction);
    return pan(at, {-direction.x() * at.area.width() / 4, -direction.y() * at.area.height() / 4});
  }
  switch (key) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
      return zoomKeys(key == Qt::Key_Minus ? 2 : 0.5, std::clamp(at.placeAt(point.y()), top_, bottom_));
    case Qt::Key_BracketLeft:
    case Qt::Key_BracketRight:
      return zoomTime(key == Qt::Key_BracketLeft ? 2 : 0.5, point.x());
    case Qt::Key_Home:
      return setKeys(0, 1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Menu:
      return choose(point);
    default:
      QWidget::keyPressEvent(event);
  }
}

void HeatView::leaveEvent(QEvent* /*event*/) {
  pointer_.reset();
  update();
}

}  // namespace rowscope::ui
