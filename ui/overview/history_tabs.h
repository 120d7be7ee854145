#pragma once

#include "model/diagnostics.h"
#include "model/event.h"
#include "ui/monitor/listing.h"
#include "ui/overview/overview_tab.h"

class QComboBox;

namespace rowscope::ui {

/// What happened, up to the end of the period shown.
class EventsTab : public OverviewTab {
  Q_OBJECT

 public:
  explicit EventsTab(MonitorPage& page);
  void refresh() override;

 private:
  std::vector<ListColumn<Event>> columns() const;

  QLineEdit* search_;
  QComboBox* kind_;
  Listing<Event>* list_;
};

/// The slowest calls of the period shown.
class SlowCallsTab : public OverviewTab {
  Q_OBJECT

 public:
  explicit SlowCallsTab(MonitorPage& page);
  void refresh() override;

 private:
  std::vector<ListColumn<SlowCall>> columns() const;

  Listing<SlowCall>* list_;
};

}  // namespace rowscope::ui
