#pragma once

#include <QCoreApplication>

#include "monitor/history.h"
#include "ui/monitor/time_chart.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {

/// What core/monitor says, in the user's language.
class MonitorText {
  Q_DECLARE_TR_FUNCTIONS(MonitorText)

 public:
  static QString title(monitor::Figure figure);
  static QString help(monitor::Figure figure);
  static QString value(monitor::Figure figure, std::optional<double> value);
  static QString milliseconds(std::optional<double> value);

  static QString title(const monitor::Finding& finding);
  static QString evidence(const monitor::Finding& finding);
  static QString remedy(const monitor::Finding& finding);

  static QString kind(Event::Kind kind);
};

const char* eventIcon(Event::Kind kind);
Role eventRole(Event::Kind kind);
Role findingRole(const monitor::Finding& finding);

/// Apache HBase rounds a size down to whole megabytes, but never below one. Such a size is marked with ≈.
QString showRegionSize(const monitor::Snapshot& snapshot, double bytes);

/// Where samples were merged, a rate or a queue shows its peak, so that no spike is lost.
std::vector<TimeChart::Point> chartPointsOf(const monitor::Series& series);
TimeChart::Scale chartScaleOf(monitor::Figure figure);

}  // namespace rowscope::ui
