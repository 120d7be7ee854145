#pragma once

#include <QColor>
#include <QWidget>

#include <array>
#include <functional>
#include <optional>

namespace rowscope::ui {

/// From a value to a shade, and on to its colour. Lightness changes steadily along the scale, so it reads the
/// same to colour-blind eyes and in grey. Shades go by the square root of the value, which keeps faint load
/// visible.
struct HeatScale {
  static constexpr uint8_t kGap = 0;

  double top = 1;

  /// From 1 to 255, or kGap for NaN.
  uint8_t shadeOf(double value) const;

  /// The value at a part of the way along the legend.
  double valueAt(double part) const { return top * part * part; }

  /// By shade, in the present theme. A gap is transparent.
  static std::array<QRgb, 256> colors();
};

/// The scale with its figures, and what the hatching means.
class HeatLegend : public QWidget {
  Q_OBJECT

 public:
  using Show = std::function<QString(std::optional<double>)>;

  HeatLegend();
  void setScale(double top, Show show, const QString& unit);

  /// Behind the map, where it has no sample.
  static void paintGap(QPainter& painter, const QRect& area);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  double top_ = 1;
  Show show_;
  QString unit_;
};

}  // namespace rowscope::ui
