#include "ui/heat/heat_scale.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

#include "ui/monitor/callout.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {
namespace {

constexpr size_t kHeatStops = 7;
constexpr std::array<QRgb, kHeatStops> kHeatOnLight = {0xF6F5F0, 0xFBE6A8, 0xF9BE6B, 0xF0874F,
                                                       0xD04A58, 0x8E2471, 0x3A1060};
constexpr std::array<QRgb, kHeatStops> kHeatOnDark = {0x12131C, 0x2E1760, 0x6A2280, 0xAE347A,
                                                      0xE95C5E, 0xFCA566, 0xFCF4B4};

}  // namespace

uint8_t HeatScale::shadeOf(double value) const {
  if (std::isnan(value)) return kGap;
  return static_cast<uint8_t>(1 + 254 * std::sqrt(std::clamp(value / top, 0.0, 1.0)));
}

std::array<QRgb, 256> HeatScale::colors() {
  const auto& stops = Theme::instance().scheme() == Scheme::Dark ? kHeatOnDark : kHeatOnLight;
  std::array<QRgb, 256> colors{};
  for (size_t shade = 1; shade < colors.size(); ++shade) {
    const double place = static_cast<double>((shade - 1) * (kHeatStops - 1)) / 254;
    const size_t stop = std::min(static_cast<size_t>(place), kHeatStops - 2);
    colors[shade] = mixed(stops[stop], stops[stop + 1], place - static_cast<double>(stop)).rgb();
  }
  return colors;
}

HeatLegend::HeatLegend() {
  setFixedHeight(QFontMetrics(textFont(TextStyle::Caption)).height() + 14);
  setMinimumWidth(250);
  setAccessibleName(tr("Legend"));
}

void HeatLegend::setScale(double top, Show show, const QString& unit) {
  top_ = top;
  show_ = std::move(show);
  unit_ = unit;
  setAccessibleDescription(tr("From 0 to %1 %2").arg(show_(top_), unit_));
  update();
}

void HeatLegend::paintGap(QPainter& painter, const QRect& area) {
  painter.fillRect(area, color(Role::Surface));
  painter.fillRect(area, QBrush(color(Role::Line), Qt::BDiagPattern));
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
  if (!show_) return;
  QPainter painter(this);
  painter.setFont(textFont(TextStyle::Caption));
  painter.setPen(color(Role::Dim));
  const QFontMetrics metrics = painter.fontMetrics();
  const HeatScale scale{top_};
  const auto colors = HeatScale::colors();
  const QRect bar(0, 1, std::min(240, width() / 2), 10);
  for (int x = 0; x < bar.width(); ++x) {
    painter.fillRect(x, bar.top(), 1, bar.height(), QColor(colors[1 + 254 * x / (bar.width() - 1)]));
  }
  const QRect figures(0, bar.bottom() + 3, bar.width(), metrics.height());
  painter.drawText(figures, Qt::AlignLeft, QStringLiteral("0"));
  painter.drawText(figures, Qt::AlignHCenter, show_(scale.valueAt(0.5)));
  painter.drawText(figures, Qt::AlignRight, show_(scale.top));

  const int left = bar.right() + 14;
  painter.drawText(QRect(left, -2, width() - left, metrics.height()), Qt::AlignLeft, unit_);
  const QRect sample(left, figures.center().y() - 4, 18, 10);
  paintGap(painter, sample);
  painter.drawText(figures.translated(left + 24, 0), Qt::AlignLeft, tr("no sample"));
  painter.setPen(color(Role::Outline));
  painter.drawRect(sample.adjusted(0, 0, -1, -1));
}

}  // namespace rowscope::ui
