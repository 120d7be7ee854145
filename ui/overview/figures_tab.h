#pragma once

#include <array>
#include <map>
#include <set>

#include "ui/overview/chart_card.h"
#include "ui/overview/figure_groups.h"
#include "ui/overview/overview_tab.h"
#include "ui/widgets/list_model.h"

class QComboBox;

namespace rowscope::ui {

class ChoiceBar;

/// Every figure by server, namespace, table, region, user or client, under charts of their history.
class FiguresTab : public OverviewTab {
  Q_OBJECT

 public:
  explicit FiguresTab(MonitorPage& page);

  void refresh() override;

 private:
  monitor::Level level() const;
  QString nameOf(const monitor::RollUp& row) const;
  int seriesOf(const monitor::RollUp& row) const;
  std::vector<ListColumn<monitor::RollUp>> columns() const;
  void setLevel(monitor::Level level);
  void applyGroup();
  void drillInto(const monitor::RollUp& row);
  void showScope();
  void plot();

  ChoiceBar* level_;
  QPushButton* scopeChip_;
  QComboBox* group_;
  std::array<ChartCard*, 3> charts_{};
  TableView* view_;
  StateView* state_;
  ListModel<monitor::RollUp>* model_ = nullptr;
  monitor::Scope scope_;
  std::vector<FigureGroup> groups_;
  std::shared_ptr<const monitor::Snapshot> listed_;  ///< The model's rows point into it.
  std::map<Bytes, int> charted_;
  std::set<monitor::Subject> unread_;  ///< Servers whose counters cannot be had.
};

}  // namespace rowscope::ui
