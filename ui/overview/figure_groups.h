#pragma once

#include <QCoreApplication>

#include "monitor/figures.h"

namespace rowscope::ui {

/// Figures that are shown together.
struct FigureGroup {
  Q_DECLARE_TR_FUNCTIONS(FigureGroup)

 public:
  /// The main figures, then each topic that the level has any of, then all.
  static std::vector<FigureGroup> of(monitor::Level level);

  /// The topics alone, with only the figures that the history has a series of.
  static std::vector<FigureGroup> chartable(monitor::Level level);

  QString title;
  std::vector<monitor::Figure> figures;
  std::vector<monitor::Figure> charts;  ///< Those that tell most over time come first.

 private:
  static std::vector<FigureGroup> topics(monitor::Level level);
};

}  // namespace rowscope::ui
