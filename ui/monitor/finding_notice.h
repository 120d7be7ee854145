#pragma once

#include <QPushButton>

#include "monitor/heat_map.h"
#include "monitor/snapshot.h"

namespace rowscope::ui {

class MonitorPage;

/// For a page's header: the first finding in words, which leads to all of them. Hidden while there is none.
class FindingNotice : public QPushButton {
  Q_OBJECT

 public:
  explicit FindingNotice(MonitorPage& page);
};

/// The heat map's measure on which a finding can be seen.
monitor::HeatMeasure measureShowing(const monitor::Finding& finding, const monitor::Snapshot& snapshot);

}  // namespace rowscope::ui
