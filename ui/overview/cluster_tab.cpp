#include "ui/overview/cluster_tab.h"

#include <set>

#include "ui/monitor/monitor_text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

ClusterTab::ClusterTab(MonitorPage& page)
    : OverviewTab(page),
      list_(new Listing<Fact>(
          tr("Cluster"),
          {{.title = tr("What"),
            .width = 150,
            .text = [](const Fact& fact) { return fact.what; },
            .tone = [](const Fact& fact) { return fact.tone; }},
           {.title = tr("Name"), .width = 260, .text = [](const Fact& fact) { return fact.name; }},
           {.title = tr("State"),
            .width = 380,
            .text = [](const Fact& fact) { return fact.state; },
            .tone = [](const Fact& fact) { return fact.tone; }}},
          [](const Fact& fact) { return (fact.what + '\n' + fact.name).toStdString(); })) {
  setLayout(column({new Card(column({list_}), 0)}));
}

void ClusterTab::addMembers(std::vector<Fact>& facts, const monitor::Snapshot& snapshot) {
  const auto since = [](const ServerName& server) {
    return tr("Up since %1").arg(TimeAxis::clock(server.startCode));
  };
  if (!snapshot.master.empty())
    facts.push_back({tr("Active master"), toQString(snapshot.master.text()), since(snapshot.master)});
  for (const ServerName& master : snapshot.backupMasters)
    facts.push_back({tr("Backup master"), toQString(master.text()), since(master)});
  for (const ServerName& server : snapshot.deadServers)
    facts.push_back({tr("Dead server"), toQString(server.text()), tr("Not running"), Role::Danger});
  for (const ServerName& server : snapshot.unknownServers) {
    facts.push_back({tr("Unknown server"), toQString(server.text()),
                     tr("Named by hbase:meta, but neither live nor dead"), Role::Warning});
  }
  for (const monitor::ServerSample& server : snapshot.servers) {
    Fact fact{tr("Region server"), toQString(server.name.text()),
              since(server.name) + QStringLiteral(" · ") +
                  tr("last heard from at %1").arg(TimeAxis::clock(server.reportTimeMs))};
    if (!server.counters) {
      fact.state =
          tr("Cache, latency and queues are unavailable: %1").arg(showMessageOf(server.counters.error()));
      fact.tone = Role::Warning;
    }
    facts.push_back(fact);
  }
}

void ClusterTab::addRegions(std::vector<Fact>& facts, const monitor::Snapshot& snapshot) const {
  for (const RegionInTransition& moving : snapshot.inTransition) {
    const QString state = toQString(moving.state);
    facts.push_back({tr("Region in transition"), page().keys().region(moving.region.name()),
                     moving.sinceMs ? tr("%1 since %2").arg(state, TimeAxis::clock(*moving.sinceMs)) : state,
                     Role::Warning});
  }
  for (const RegionCounts& table : snapshot.tables) {
    facts.push_back({tr("Table"), toQString(table.table.text()),
                     tr("Regions: %1 open, %2 closed, %3 split, %4 in transition")
                         .arg(showCount(table.open), showCount(table.closed), showCount(table.split),
                              showCount(table.inTransition))});
  }
}

void ClusterTab::addReplication(std::vector<Fact>& facts, const monitor::ServerSample& server) {
  for (const ReplicationLoad& queue : server.replication) {
    const QString state = tr("%1 behind, %2 WAL files queued, %3 operations shipped")
                              .arg(MonitorText::milliseconds(queue.lagMs), showCount(queue.queuedLogs),
                                   showCount(queue.operationsShipped));
    facts.push_back({queue.recovered ? tr("Recovered replication") : tr("Replication"),
                     toQString(server.name.address()) + QStringLiteral(" → ") +
                         toQString(queue.queueId.empty() ? queue.peerId : queue.queueId),
                     queue.running ? state : tr("Stopped: %1").arg(state),
                     queue.running ? Role::Text : Role::Warning});
  }
}

void ClusterTab::refresh() {
  const monitor::Snapshot& snapshot = *page().shown();
  std::vector<Fact> facts;
  addMembers(facts, snapshot);
  for (const monitor::ServerSample& server : snapshot.servers) addReplication(facts, server);
  facts.push_back({tr("Balancer"),
                   {},
                   snapshot.balancerOn ? tr("On") : tr("Off"),
                   snapshot.balancerOn ? Role::Text : Role::Warning});
  facts.push_back(
      {tr("Version"), toQString(snapshot.version), tr("Cluster ID %1").arg(toQString(snapshot.clusterId))});
  std::set<std::string> coprocessors(snapshot.masterCoprocessors.begin(), snapshot.masterCoprocessors.end());
  for (const monitor::ServerSample& server : snapshot.servers)
    coprocessors.insert(server.coprocessors.begin(), server.coprocessors.end());
  for (const std::string& name : coprocessors) facts.push_back({tr("Coprocessor"), toQString(name), {}});
  addRegions(facts, snapshot);
  list_->display(std::move(facts), {});
}

}  // namespace rowscope::ui
