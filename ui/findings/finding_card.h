#pragma once

#include "ui/monitor/monitor_page.h"

namespace rowscope::ui {

/// One finding: what is wrong, how we know, and what to do.
class FindingCard : public Card {
  Q_OBJECT

 public:
  explicit FindingCard(MonitorPage& page);

  /// In place, so that the focus and a selection outlast fresh figures.
  void display(const monitor::Finding& finding);

 private:
  void askToApply();

  MonitorPage& page_;
  monitor::Finding finding_;
  IconView* icon_;
  Label* title_;
  Badge* kind_;
  Label* evidence_;
  Label* remedy_;
  Label* commands_;
  QPushButton* apply_;
  QPushButton* copy_;
  QPushButton* heat_;
  QPushButton* rows_;
  QPushButton* tester_;
};

}  // namespace rowscope::ui
