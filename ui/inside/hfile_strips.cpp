#include "ui/inside/hfile_strips.h"

#include <QImage>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "ui/inside/inside_text.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {
namespace {

QColor colorOfBlock(HFilePart part) {
  if (part == HFilePart::Data) return seriesColor(0);
  if (part == HFilePart::Index || part == HFilePart::RootIndex) return seriesColor(2);
  return seriesColor(part == HFilePart::BloomChunk || part == HFilePart::BloomMeta ? 3 : 7);
}

}  // namespace

BlockStrip::BlockStrip() {
  setFixedHeight(34);
  setAccessibleName(tr("The file's blocks in their order"));
}

void BlockStrip::setBlocks(std::vector<HFileBlock> blocks) {
  blocks_ = std::move(blocks);
  edges_ = {0};
  for (const HFileBlock& block : blocks_)
    edges_.push_back(edges_.back() + std::pow(static_cast<double>(block.bytes), 0.25));
  const double whole = edges_.back();
  for (double& edge : edges_) edge /= whole;
  update();
}

void BlockStrip::setCurrent(int index) {
  current_ = index;
  update();
}

void BlockStrip::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(textFont(TextStyle::Caption));
  for (int index = 0; index < std::ssize(blocks_); ++index) {
    QRectF area(edges_[index] * width(), 2, (edges_[index + 1] - edges_[index]) * width(), height() - 4);
    QColor fill = colorOfBlock(blocks_[index].part);
    if (area.width() < 8) {
      painter.fillRect(area.adjusted(0, 0, 1, 0), index == current_ ? color(Role::Text) : fill);
      continue;
    }
    area.adjust(1.5, 0, -1.5, 0);
    painter.setPen(QPen(fill, index == current_ ? 2 : 1));
    fill.setAlpha(index == current_ ? 90 : 30);
    painter.setBrush(fill);
    painter.drawRoundedRect(area, 4, 4);
    const QString name = InsideText::name(blocks_[index].part);
    painter.setPen(color(Role::Text));
    if (painter.fontMetrics().horizontalAdvance(name) < area.width() - 4)
      painter.drawText(area, Qt::AlignCenter, name);
  }
}

void BlockStrip::mousePressEvent(QMouseEvent* event) {
  const auto index = std::ranges::upper_bound(edges_, event->position().x() / width()) - edges_.begin() - 1;
  if (index >= 0 && index < std::ssize(blocks_)) emit clicked(static_cast<int>(index));
}

BloomBits::BloomBits() { setAccessibleName(tr("The Bloom filter's bits")); }

void BloomBits::setBits(Bytes bits, std::vector<uint32_t> marked) {
  bits_ = std::move(bits);
  marked_ = std::move(marked);
  update();
}

void BloomBits::paintEvent(QPaintEvent* /*event*/) {
  if (bits_.empty()) return;
  const size_t count = bits_.size() * 8;
  const double fitting =
      std::min(32.0, 0.92 * std::sqrt(static_cast<double>(width()) * height() / static_cast<double>(count)));
  const size_t columns = std::max<size_t>(1, static_cast<size_t>(std::ceil(width() / fitting / 8))) * 8;
  const size_t rows = (count + columns - 1) / columns;
  const double side = std::min(width() / static_cast<double>(columns), height() / static_cast<double>(rows));
  const auto squareOf = [&](size_t bit) {
    const size_t row = bit / columns;
    return QRectF(static_cast<double>(bit % columns) * side, static_cast<double>(row) * side, side, side);
  };
  QPainter painter(this);
  const QColor set = colorOfBlock(HFilePart::BloomChunk);
  const QColor clear = color(Role::Raised);
  if (side >= 6) {
    for (size_t bit = 0; bit < count; ++bit)
      painter.fillRect(squareOf(bit).adjusted(1, 1, -1, -1), isSet(bit) ? set : clear);
  } else {
    QImage image(static_cast<int>(columns), static_cast<int>(rows), QImage::Format_MonoLSB);
    image.setColorTable({clear.rgb(), set.rgb()});
    image.fill(0);
    for (size_t row = 0; row < rows; ++row)
      bits_.copy(reinterpret_cast<char*>(image.scanLine(static_cast<int>(row))), columns / 8,
                 row * columns / 8);
    painter.drawImage(QRectF(QPointF(), QSizeF(image.size()) * side), image);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  for (const uint32_t bit : marked_) {
    if (bit >= count) continue;
    const double radius = std::max(6.0, side / 3);
    painter.setPen(QPen(color(Role::Surface), 2));
    painter.setBrush(color(isSet(bit) ? Role::Good : Role::Text));
    painter.drawEllipse(squareOf(bit).center(), radius, radius);
  }
}

}  // namespace rowscope::ui
