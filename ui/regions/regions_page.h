#pragma once

#include "ui/monitor/monitor_page.h"
#include "ui/regions/region_actions.h"
#include "ui/regions/region_bars.h"
#include "ui/widgets/list_model.h"

namespace rowscope::ui {

class ChoiceBar;
class TableChoice;

/// The region map.
class RegionsPage : public MonitorPage {
  Q_OBJECT

 public:
  explicit RegionsPage(Session& session);

 private:
  std::vector<ListColumn<monitor::RegionSample>> columns() const;
  void refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) override;
  void findKey();
  void select(const Bytes& name, Qt::KeyboardModifiers modifiers);
  void followSelection();

  TableChoice* table_;
  ChoiceBar* measure_;
  QLineEdit* key_;
  QPushButton* balance_;
  RegionActions* actions_;
  RegionBars* bars_;
  QScrollArea* scroller_;
  ListModel<monitor::RegionSample>* model_;
  TableView* view_;
  Label* chosen_;
  StateView* map_ = nullptr;
};

}  // namespace rowscope::ui
