#pragma once

#include "ui/monitor/monitor_page.h"

class QTabWidget;

namespace rowscope::ui {

class OverviewPage : public MonitorPage {
  Q_OBJECT

 public:
  explicit OverviewPage(Session& session);

 private:
  void refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) override;
  void showTiles(const monitor::Snapshot& snapshot);
  void showTrouble(const monitor::Snapshot& snapshot);
  void refreshTab();

  Label* about_;
  StatTile* servers_;
  StatTile* regions_;
  StatTile* reads_;
  StatTile* writes_;
  StatTile* lag_;
  Banner* trouble_;
  bool troubled_ = false;
  QTabWidget* tabs_;
};

}  // namespace rowscope::ui
