#pragma once

#include "ui/heat/heat_view.h"
#include "ui/monitor/monitor_page.h"

class QCheckBox;

namespace rowscope::ui {

class ChoiceBar;
class HottestList;
class TableChoice;

class HeatPage : public MonitorPage {
  Q_OBJECT

 public:
  explicit HeatPage(Session& session);

 private:
  static ChoiceBar* makeMeasures();
  QLayout* makeToolBar(QWidget& picture);
  void refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) override;
  monitor::HeatQuery query() const;
  void showFirstFinding(const monitor::Snapshot& snapshot);
  void followTime();
  void askAnew();
  void ask();
  void display(const HeatPicturePtr& picture);
  void listHottest(const HeatPicture& picture);
  void offerSteps(const monitor::HeatRow& row, int64_t timeMs, QPoint onScreen);

  TableChoice* table_;
  ChoiceBar* measure_;
  QCheckBox* fairShare_;
  Label* heading_;
  HeatView* view_;
  HeatLegend* legend_;
  HottestList* hottest_;
  StateView* map_ = nullptr;
  bool measureSettled_ = false;  ///< By the user. Until then it follows the first finding.
  std::optional<HeatFrame> asked_;
  LatestJob job_;
};

}  // namespace rowscope::ui
