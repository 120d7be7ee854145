#pragma once

#include <array>

#include "monitor/inspection.h"
#include "ui/monitor/listing.h"
#include "ui/overview/inspection_tab.h"

namespace rowscope::ui {

class ChartCard;

/// A server's settings. The sandbox's can be changed, beside charts that show what that does.
class SettingsTab : public InspectionTab {
  Q_OBJECT

 public:
  explicit SettingsTab(MonitorPage& page);
  void refresh() override;

 private:
  std::vector<ListColumn<monitor::SettingRow>> columns() const;
  void read(const ServerName& server, bool anew) override;
  void listMatches();
  void offer();
  void askToChange(const monitor::SettingRow& setting);

  bool isSandbox_;
  QLineEdit* search_;
  QPushButton* change_;
  Listing<monitor::SettingRow>* list_;
  std::array<ChartCard*, 2> charts_;
  std::optional<std::vector<monitor::SettingRow>> settings_;
  Job job_;
};

}  // namespace rowscope::ui
