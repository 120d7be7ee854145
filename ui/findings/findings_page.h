#pragma once

#include <map>

#include "ui/monitor/monitor_page.h"

namespace rowscope::ui {

class FindingCard;

class FindingsPage : public MonitorPage {
  Q_OBJECT

 public:
  explicit FindingsPage(Session& session);

 private:
  void refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) override;

  QBoxLayout* list_;
  StateView* state_ = nullptr;
  std::map<Bytes, FindingCard*> cards_;
};

}  // namespace rowscope::ui
