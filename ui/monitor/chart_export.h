#pragma once

#include "ui/monitor/callout.h"
#include "ui/widgets/banner.h"

namespace rowscope::ui {

/// A button whose menu saves a chart: as the picture on screen, or as its figures.
class ChartExport : public QToolButton {
  Q_OBJECT

 public:
  /// Writes the CSV. It runs off the GUI thread, so it captures values only.
  using Figures = std::function<Result<std::string>(const api::Context&)>;

  /// `figures` is asked at the moment of saving.
  ChartExport(const QString& fileStem, QWidget& picture, std::function<Figures()> figures, Banner& banner);

  /// Names the colours under the picture, for a chart that leaves this to the table beside it.
  void setLegend(std::function<std::vector<Callout::Line>()> legend) { legend_ = std::move(legend); }

  void savePng(const QString& path);
  void saveCsv(const QString& path);

 private:
  void save(const QString& path, Figures content);

  QWidget& picture_;
  std::function<Figures()> figures_;
  std::function<std::vector<Callout::Line>()> legend_;
  Banner& banner_;
};

}  // namespace rowscope::ui
