#include "ui/monitor/time_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "ui/theme/theme.h"

namespace rowscope::ui {
namespace {

constexpr int kChartSteps = 2;

}  // namespace

double roundNumberAbove(double value, double base) {
  const double magnitude = std::pow(base, std::floor(std::log(value) / std::log(base)));
  for (const double factor : {1, 2, 3, 4, 5, 6, 8, 10, 16, 32, 64, 128, 256, 512}) {
    if (factor * magnitude >= value) return factor * magnitude;
  }
  return base * magnitude;
}

TimeChart::TimeChart() {
  setMouseTracking(true);
  setMinimumSize(140, 72);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TimeChart::setLines(std::vector<Line> lines, Scale scale) {
  lines_ = std::move(lines);
  scale_ = std::move(scale);
  top_.reset();
  for (const Line& line : lines_) {
    for (const Point& point : line.points) top_ = std::max(top_, point.value);
  }
  if (top_) {
    const double step = *top_ > 0 ? *top_ / kChartSteps : 1;
    top_ = scale_.top.value_or(roundNumberAbove(std::max(step, 0.1), scale_.base) * kChartSteps);
  }
  update();
}

void TimeChart::setTime(TimeWindow window, std::optional<int64_t> momentMs) {
  window_ = window;
  momentMs_ = momentMs;
  update();
}

QRect TimeChart::plot() const {
  const QFontMetrics metrics(textFont(TextStyle::Caption));
  return rect().adjusted(metrics.horizontalAdvance(QStringLiteral("000 MB")) + 4, metrics.height() / 2, -4,
                         -TimeAxis::labelHeight());
}

void TimeChart::paintLine(QPainter& painter, const Line& line) const {
  const QRect area = plot();
  const TimeAxis axis(window_, area);
  // Qt strokes many short lines far faster than one long, jagged one.
  QList<QLineF> pieces;
  std::optional<QPointF> last;
  for (const Point& point : line.points) {
    if (!point.value) {
      last.reset();
      continue;
    }
    const QPointF at(axis.xOf(point.timeMs),
                     area.bottom() + 0.5 - *point.value / *top_ * (area.height() - 1));
    pieces.append({last.value_or(at - QPointF(0.5, 0)), at});
    last = at;
  }
  painter.setPen(QPen(seriesColor(line.series), 1.6, Qt::SolidLine, Qt::SquareCap));
  painter.drawLines(pieces);
}

Callout TimeChart::describe(int64_t timeMs) const {
  Callout callout{TimeAxis::clock(timeMs), {}};
  for (const Line& line : lines_) {
    const auto next = std::ranges::lower_bound(line.points, timeMs, {}, &Point::timeMs);
    const bool inside = next != line.points.end() && next != line.points.begin() && std::prev(next)->value;
    callout.lines.push_back(
        {line.name, scale_.show(inside ? next->value : std::nullopt), seriesColor(line.series)});
  }
  return callout;
}

void TimeChart::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const QRect area = plot();
  const TimeAxis axis(window_, area);
  axis.paintLabels(painter);
  painter.setPen(color(Role::Dim));
  for (int step = 0; step <= (top_ ? kChartSteps : 0); ++step) {
    const int y = area.bottom() - step * (area.height() - 1) / kChartSteps;
    painter.fillRect(area.left(), y, area.width(), 1, color(Role::Line));
    if (top_) {
      painter.drawText(QRect(0, y - 20, area.left() - 6, 40), Qt::AlignRight | Qt::AlignVCenter,
                       scale_.show(*top_ * step / kChartSteps));
    }
  }
  if (momentMs_) axis.paintMoment(painter, *momentMs_);
  if (!top_) return painter.drawText(area, Qt::AlignCenter, tr("No figures in this period"));

  painter.save();
  painter.setClipRect(area.adjusted(0, -2, 2, 2));
  painter.setRenderHint(QPainter::Antialiasing);
  for (const Line& line : lines_) paintLine(painter, line);
  painter.restore();
  if (pointer_ && area.contains(*pointer_)) {
    painter.fillRect(pointer_->x(), area.top(), 1, area.height(), color(Role::Dim));
    describe(axis.timeAt(pointer_->x())).paint(painter, *pointer_, rect().adjusted(0, 0, 0, -2));
  }
}

void TimeChart::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton && plot().contains(event->pos()))
    emit momentChosen(TimeAxis(window_, plot()).timeAt(event->pos().x()));
}

void TimeChart::mouseMoveEvent(QMouseEvent* event) {
  pointer_ = event->pos();
  update();
}

void TimeChart::leaveEvent(QEvent* /*event*/) {
  pointer_.reset();
  update();
}

}  // namespace rowscope::ui
