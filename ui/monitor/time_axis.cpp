#include "ui/monitor/time_axis.h"

#include <QDateTime>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/theme/theme.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr int64_t kAxisMinute = 60;
constexpr int64_t kAxisHour = 60 * kAxisMinute;
constexpr int64_t kAxisDay = 24 * kAxisHour;
constexpr auto kTickSeconds = std::to_array<int64_t>(
    {1, 2, 5, 10, 15, 30, kAxisMinute, 2 * kAxisMinute, 5 * kAxisMinute, 10 * kAxisMinute, 15 * kAxisMinute,
     30 * kAxisMinute, kAxisHour, 2 * kAxisHour, 3 * kAxisHour, 6 * kAxisHour, 12 * kAxisHour, kAxisDay});

}  // namespace

double TimeAxis::xOf(int64_t timeMs) const {
  return area_.left() + static_cast<double>(timeMs - window_.fromMs) * area_.width() /
                            static_cast<double>(std::max<int64_t>(window_.widthMs(), 1));
}

int64_t TimeAxis::timeAt(double x) const {
  return window_.fromMs + std::llround((x - area_.left()) * static_cast<double>(window_.widthMs()) /
                                       std::max(area_.width(), 1));
}

std::vector<TimeAxis::Tick> TimeAxis::ticks(int leastGap) const {
  const int64_t least = window_.widthMs() * leastGap / std::max(area_.width(), 1) / 1000 + 1;
  const auto* round = std::ranges::lower_bound(kTickSeconds, least);
  const int64_t step = round != kTickSeconds.end() ? *round : (least / kAxisDay + 1) * kAxisDay;
  const int64_t offset = QDateTime::fromMSecsSinceEpoch(window_.toMs).offsetFromUtc();
  std::vector<Tick> found;
  for (int64_t local = (window_.fromMs / 1000 + offset) / step * step;; local += step) {
    const int64_t timeMs = (local - offset) * 1000;
    if (timeMs > window_.toMs) return found;
    if (timeMs < window_.fromMs) continue;
    const char* format = local % kAxisDay == 0 ? "MM-dd" : (step < kAxisMinute ? "HH:mm:ss" : "HH:mm");
    found.push_back({timeMs, QDateTime::fromMSecsSinceEpoch(timeMs).toString(QLatin1String(format))});
  }
}

void TimeAxis::paintLabels(QPainter& painter) const {
  painter.setFont(textFont(TextStyle::Caption));
  const QFontMetrics metrics = painter.fontMetrics();
  for (const Tick& tick : ticks(metrics.horizontalAdvance(QStringLiteral("00:00:00")) + 24)) {
    const int x = qRound(xOf(tick.timeMs));
    const int half = metrics.horizontalAdvance(tick.text) / 2;
    painter.fillRect(x, area_.bottom() + 1, 1, 3, color(Role::Outline));
    if (x - half < area_.left() - 8 || x + half > area_.right() + 8) continue;
    painter.setPen(color(Role::Dim));
    painter.drawText(x - half, area_.bottom() + 5 + metrics.ascent(), tick.text);
  }
}

void TimeAxis::paintMoment(QPainter& painter, int64_t timeMs) const {
  if (!window_.contains(timeMs)) return;
  const int x = std::min(qRound(xOf(timeMs)), area_.right());
  painter.fillRect(x - 2, area_.top(), 4, area_.height(), color(Role::Surface));
  painter.fillRect(x - 1, area_.top(), 2, area_.height(), color(Role::Accent));
}

int TimeAxis::labelHeight() { return QFontMetrics(textFont(TextStyle::Caption)).height() + 5; }

QString TimeAxis::clock(int64_t timeMs) {
  const QDateTime time = QDateTime::fromMSecsSinceEpoch(timeMs);
  return time.toString(
      QLatin1String(time.date() == QDate::currentDate() ? "HH:mm:ss" : "yyyy-MM-dd HH:mm:ss"));
}

QString TimeAxis::duration(int64_t ms) {
  const double seconds = static_cast<double>(ms) / 1000;
  const auto in = [seconds](int64_t unit) {
    return showCompact(std::round(seconds * 10 / static_cast<double>(unit)) / 10);
  };
  if (seconds < kAxisMinute) return tr("%1 s").arg(in(1));
  if (seconds < kAxisHour) return tr("%1 min").arg(in(kAxisMinute));
  return seconds < 2 * kAxisDay ? tr("%1 h").arg(in(kAxisHour)) : tr("%1 days").arg(in(kAxisDay));
}

}  // namespace rowscope::ui
