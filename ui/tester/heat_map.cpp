#include "ui/tester/heat_map.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

#include "recipe/times.h"
#include "ui/heat/heat_scale.h"
#include "ui/tester/tester_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr int kLaneLabelWidth = 112;
constexpr int kTotalsWidth = 116;
constexpr int kHeatLine = 20;

/// The scale ends at this multiple of a fair share.
constexpr int kHottest = 4;
constexpr size_t kShadesPerShare = 63;

/// A place among HeatScale's colours, whose first stands for no sample.
size_t heatShade(size_t level) { return 1 + std::min(level, kHottest * kShadesPerShare); }

}  // namespace

HeatMap::HeatMap(bool bare) : bare_(bare) {
  setMinimumHeight(bare ? 48 : 96);
  setAccessibleName(tr("Heat map of writes over time"));
  connect(&Theme::instance(), &Theme::changed, this, [this] { cells_ = {}; });
}

void HeatMap::display(const StudyModel::Outcome& outcome) {
  outcome_ = outcome;
  regionsOfServer_.clear();
  if (outcome.evaluation) {
    const tester::WriteAnalysis& writes = outcome.evaluation->writes;
    regionsOfServer_.resize(writes.servers.size());
    for (size_t i = 0; i < writes.regions.size(); ++i)
      regionsOfServer_[writes.regions[i].server].push_back(i);
  }
  setByServer(byServer_);
}

void HeatMap::setByServer(bool byServer) {
  byServer_ = byServer;
  cells_ = {};
  update();
}

int HeatMap::laneCount() const {
  return static_cast<int>(byServer_ ? regionsOfServer_.size() : outcome_.evaluation->writes.regions.size());
}

uint64_t HeatMap::laneTotal(int lane) const {
  const tester::WriteAnalysis& writes = outcome_.evaluation->writes;
  return byServer_ ? writes.servers[lane] : writes.regions[lane].writes;
}

uint64_t HeatMap::writesAt(int lane, size_t window) const {
  const auto& regions = outcome_.evaluation->writes.regions;
  if (!byServer_) return regions[lane].byWindow[window];
  uint64_t sum = 0;
  for (const size_t region : regionsOfServer_[lane]) sum += regions[region].byWindow[window];
  return sum;
}

QString HeatMap::laneName(int lane) const {
  if (byServer_) return TesterText::server(lane);
  return lane == 0 ? tr("(first)") : showBytes(outcome_.evaluation->writes.regions[lane].start, 40);
}

QString HeatMap::windowName(size_t window) const {
  const tester::Windows& windows = outcome_.scenario->windows;
  if (!windows.byTime()) return tr("record %1").arg(showCount(window * windows.recordsEach + 1));
  const char* pattern = windows.widthMs % 86'400'000 == 0 ? "yyyy-MM-dd"
                        : windows.widthMs % 60'000 == 0   ? "MM-dd HH:mm"
                        : windows.widthMs % 1000 == 0     ? "HH:mm:ss"
                                                          : "HH:mm:ss.SSS";
  return toQString(
      recipe::formatDate(windows.startMs + static_cast<int64_t>(window) * windows.widthMs, pattern));
}

QRect HeatMap::plot() const {
  return bare_ ? rect() : rect().adjusted(kLaneLabelWidth, kHeatLine + 4, -kTotalsWidth, -kHeatLine);
}

void HeatMap::renderCells(QSize pixels) {
  const auto& windows = outcome_.evaluation->writes.windows;
  const int lanes = laneCount();
  // With fewer regions than servers, even an equal part is more than one server should take.
  const uint64_t sharers = std::max<uint64_t>(lanes, regionsOfServer_.size());
  std::vector<size_t> levels(static_cast<size_t>(pixels.width()) * pixels.height());
  for (int lane = 0; lane < lanes; ++lane) {
    size_t* line = &levels[static_cast<size_t>(lane * pixels.height() / lanes) * pixels.width()];
    for (size_t window = 0; window < windows.size(); ++window) {
      // Cells that share a pixel show the hottest, since a mean would hide a spike.
      size_t& level = line[window * pixels.width() / windows.size()];
      level = std::max(level, writesAt(lane, window) * sharers * kShadesPerShare /
                                  std::max<uint64_t>(windows[window].writes, 1));
    }
  }
  const auto shades = HeatScale::colors();
  cells_ = QImage(pixels, QImage::Format_RGB32);
  std::ranges::transform(levels, reinterpret_cast<QRgb*>(cells_.bits()),
                         [&](size_t level) { return shades[heatShade(level)]; });
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
  if (!outcome_.evaluation || plot().isEmpty()) return;
  const QSize pixels = QSize(static_cast<int>(outcome_.evaluation->writes.windows.size()), laneCount())
                           .boundedTo(plot().size());
  if (cells_.size() != pixels) renderCells(pixels);
  QPainter painter(this);
  painter.drawImage(plot(), cells_);
  if (bare_) return;
  paintLanes(painter);
  painter.setFont(textFont(TextStyle::Caption));
  painter.setPen(color(Role::Dim));
  paintTimeAxis(painter);
  paintLegend(painter);
}

void HeatMap::paintLanes(QPainter& painter) const {
  constexpr int kFigureWidth = 44;
  constexpr int kTextHeight = 14;
  const QRect area = plot();
  const int lanes = laneCount();
  uint64_t largest = 1;
  for (int lane = 0; lane < lanes; ++lane) largest = std::max(largest, laneTotal(lane));
  QFont font = textFont(TextStyle::Mono);
  font.setPixelSize(11);
  painter.setFont(font);
  painter.setPen(color(Role::Dim));
  const int labelEvery = (kTextHeight * lanes + area.height() - 1) / area.height();
  const int gap = area.height() / lanes >= 6 ? 1 : 0;
  const auto all = static_cast<double>(std::max<uint64_t>(outcome_.evaluation->writes.writes, 1));
  for (int lane = 0; lane < lanes; ++lane) {
    const int top = area.top() + lane * area.height() / lanes;
    const int height = std::max(area.top() + (lane + 1) * area.height() / lanes - top, 1);
    if (lane > 0) painter.fillRect(area.left(), top, area.width(), gap, color(Role::Surface));
    const int barHeight = std::min(height - 2 * gap, 12);
    const auto length = static_cast<int>(laneTotal(lane) * (kTotalsWidth - kFigureWidth - 12) / largest);
    painter.fillRect(area.right() + 12, top + (height - barHeight + gap) / 2, length, barHeight,
                     seriesColor(0));
    if (lane % labelEvery != 0) continue;
    const QRect line(0, top + (height - kTextHeight) / 2, kLaneLabelWidth - 8, kTextHeight);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(laneName(lane), Qt::ElideRight, line.width()));
    painter.drawText(QRect(width() - kFigureWidth, line.top(), kFigureWidth, kTextHeight),
                     Qt::AlignRight | Qt::AlignVCenter,
                     showPercent(static_cast<double>(laneTotal(lane)) / all));
  }
}

void HeatMap::paintTimeAxis(QPainter& painter) const {
  constexpr int kTickSpacing = 120;
  const QRect area = plot();
  const size_t windows = outcome_.scenario->windows.count;
  const size_t step = (windows * kTickSpacing + area.width() - 1) / area.width();
  for (size_t window = 0; window < windows; window += step) {
    const int left = area.left() + static_cast<int>(window * area.width() / windows);
    painter.fillRect(left, area.bottom() + 1, 1, 4, color(Role::Outline));
    painter.drawText(left, height() - 2, windowName(window));
  }
}

void HeatMap::paintLegend(QPainter& painter) const {
  constexpr int kSwatch = 10;
  const QRect area = plot();
  const auto write = [&](int left, const QString& text) {
    painter.drawText(left, 13, text);
    return left + painter.fontMetrics().horizontalAdvance(text);
  };
  write(area.right() + 12, tr("In total"));
  painter.drawText(QRect(0, 0, kLaneLabelWidth - 8, 17), Qt::AlignRight | Qt::AlignVCenter,
                   byServer_ ? QString() : tr("Start key"));
  const auto shades = HeatScale::colors();
  int left = area.left();
  for (int share = 0; share <= kHottest; ++share) {
    painter.fillRect(left, 4, kSwatch, kSwatch, QColor(shades[heatShade(share * kShadesPerShare)]));
    left = write(left + kSwatch + 4, QString::number(share) + (share == kHottest ? "+" : "")) + 10;
  }
  write(left, painter.fontMetrics().elidedText(tr("times a fair share of the window's writes"),
                                               Qt::ElideRight, area.right() - left));
}

QString HeatMap::describeAt(QPoint point) const {
  const QRect area = plot();
  if (!outcome_.evaluation || point.y() < area.top() || point.y() > area.bottom()) return {};
  const tester::WriteAnalysis& writes = outcome_.evaluation->writes;
  const int lane = (point.y() - area.top()) * laneCount() / area.height();
  const QString name =
      byServer_ ? laneName(lane) : TesterText::keyRange(writes.regions[lane].start, writes.regions[lane].end);
  if (!area.contains(point))
    return tr("%1\nIn total: %2 of %3 writes")
        .arg(name, showCount(laneTotal(lane)), showCount(writes.writes));
  const size_t window = (point.x() - area.left()) * writes.windows.size() / area.width();
  return tr("%1\nWindow from %2: %3 of %4 writes")
      .arg(name, windowName(window), showCount(writesAt(lane, window)),
           showCount(writes.windows[window].writes));
}

bool HeatMap::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const QString text = describeAt(help->pos());
  QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
  return true;
}

}  // namespace rowscope::ui
