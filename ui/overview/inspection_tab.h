#pragma once

#include "client/client.h"
#include "ui/overview/overview_tab.h"

class QComboBox;

namespace rowscope::ui {

/// A view of something that is read from one server on demand, and that the history does not keep.
class InspectionTab : public OverviewTab {
  Q_OBJECT

 public:
  /// With no `intervalMs` it reads only when it is shown or asked to.
  InspectionTab(MonitorPage& page, std::optional<int64_t> intervalMs);

  void refresh() override;

 protected:
  /// `tools` stand beside the choice of server.
  void setContent(LayoutItem tools, QLayout* content);

  /// `anew` says that what is on screen is another server's.
  virtual void read(const ServerName& server, bool anew) = 0;
  void readAgain();
  void showEvent(QShowEvent* event) override;

  /// What blocking work needs in order to ask the cluster.
  struct Target {
    std::shared_ptr<client::Client> client;
    std::shared_ptr<const monitor::Snapshot> snapshot;
    ServerName server;
  };
  Target targetFor(const ServerName& server) const;

  static constexpr std::chrono::seconds kPatience{20};

 private:
  void listServers(const monitor::Snapshot& snapshot);

  std::optional<int64_t> intervalMs_;
  QComboBox* server_;
  Label* present_;
  StateView* state_ = nullptr;
  std::vector<ServerName> servers_;
  ServerName read_;
  std::optional<int64_t> readMs_;
};

}  // namespace rowscope::ui
