#pragma once

#include "ui/monitor/monitor_page.h"

namespace rowscope::ui {

/// One view of the Overview page. Only the one in front is refreshed.
class OverviewTab : public QWidget {
  Q_OBJECT

 public:
  explicit OverviewTab(MonitorPage& page) : page_(page) { setContentsMargins(0, 10, 0, 0); }

  /// The page's shown() is new, or the timeline has moved.
  virtual void refresh() = 0;

 protected:
  MonitorPage& page() const { return page_; }

 private:
  MonitorPage& page_;
};

}  // namespace rowscope::ui
