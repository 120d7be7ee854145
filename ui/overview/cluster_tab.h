#pragma once

#include "ui/monitor/listing.h"
#include "ui/overview/overview_tab.h"

namespace rowscope::ui {

/// The cluster's members and their state: masters, servers, regions in transition, tables and replication.
class ClusterTab : public OverviewTab {
  Q_OBJECT

 public:
  explicit ClusterTab(MonitorPage& page);
  void refresh() override;

 private:
  struct Fact {
    QString what;
    QString name;
    QString state;
    Role tone = Role::Text;
  };

  static void addMembers(std::vector<Fact>& facts, const monitor::Snapshot& snapshot);
  static void addReplication(std::vector<Fact>& facts, const monitor::ServerSample& server);
  void addRegions(std::vector<Fact>& facts, const monitor::Snapshot& snapshot) const;

  Listing<Fact>* list_;
};

}  // namespace rowscope::ui
