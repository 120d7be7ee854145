#include "ui/overview/overview_page.h"

#include <QTabWidget>

#include <algorithm>

#include "ui/monitor/finding_notice.h"
#include "ui/monitor/monitor_text.h"
#include "ui/overview/activity_tabs.h"
#include "ui/overview/cluster_tab.h"
#include "ui/overview/figures_tab.h"
#include "ui/overview/history_tabs.h"
#include "ui/overview/settings_tab.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

OverviewPage::OverviewPage(Session& session)
    : MonitorPage(session, tr("Overview"),
                  tr("Every figure of the cluster, now or at any moment of its history.")),
      about_(named("about", new Label({}, TextStyle::Caption, Role::Dim))),
      servers_(named("serversTile", new StatTile(tr("Region servers")))),
      regions_(named("regionsTile", new StatTile(tr("Regions")))),
      reads_(named("readsTile", new StatTile(tr("Rows read a second")))),
      writes_(named("writesTile", new StatTile(tr("Rows written a second")))),
      lag_(named("lagTile", new StatTile(tr("Replication lag")))),
      trouble_(named("trouble", new Banner)),
      tabs_(named("overviewTabs", new QTabWidget)) {
  about_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  addToHeader(new FindingNotice(*this));
  addToHeader(about_);
  tabs_->setDocumentMode(true);
  tabs_->addTab(new FiguresTab(*this), tr("Figures"));
  tabs_->addTab(new ClusterTab(*this), tr("Cluster"));
  tabs_->addTab(new EventsTab(*this), tr("Events"));
  tabs_->addTab(new SlowCallsTab(*this), tr("Slowest calls"));
  tabs_->addTab(new SettingsTab(*this), tr("Settings"));
  tabs_->addTab(new LogTab(*this), tr("Logs"));
  tabs_->addTab(new ProceduresTab(*this), tr("Procedures"));
  setContent(column({row({servers_, regions_, reads_, writes_, lag_}, 10), trouble_, {tabs_, 1}}, 8));

  connect(tabs_, &QTabWidget::currentChanged, this, &OverviewPage::refreshTab);
}

void OverviewPage::refreshTab() {
  if (shown()) static_cast<OverviewTab*>(tabs_->currentWidget())->refresh();
}

void OverviewPage::refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) {
  QString master = tr("Master %1").arg(toQString(snapshot->master.address()));
  if (!snapshot->backupMasters.empty())
    master = tr("%1, and %2 standing by").arg(master).arg(snapshot->backupMasters.size());
  about_->setText(master + '\n' + (snapshot->isSandbox ? "" : "Apache HBase ") +
                  toQString(snapshot->version));
  showTiles(*snapshot);
  showTrouble(*snapshot);
  refreshTab();
}

void OverviewPage::showTiles(const monitor::Snapshot& snapshot) {
  using enum monitor::Figure;
  const monitor::RollUp all = monitor::rollUp(snapshot, monitor::Level::Cluster).front();
  const size_t dead = snapshot.deadServers.size();
  servers_->setValue(showCount(snapshot.servers.size()),
                     dead > 0 ? tr("live, %1 dead").arg(dead) : tr("live"),
                     dead > 0 ? Role::Danger : Role::Text);
  const size_t moving = snapshot.inTransition.size();
  regions_->setValue(showCount(snapshot.regions.size()),
                     moving > 0 ? tr("%1 in transition").arg(moving) : tr("none in transition"),
                     moving > 0 ? Role::Warning : Role::Text);
  reads_->setValue(showCompact(all[ReadRate]), all[FilteredRate] > 0
                                                   ? tr("%1 filtered out").arg(showCompact(all[FilteredRate]))
                                                   : QString());
  writes_->setValue(showCompact(all[WriteRate]));
  const bool replicates =
      std::ranges::any_of(snapshot.servers, [](const auto& server) { return !server.replication.empty(); });
  lag_->setValue(replicates ? MonitorText::milliseconds(all[ReplicationLag]) : dash(),
                 replicates ? tr("at most") : tr("no peers"));
}

void OverviewPage::showTrouble(const monitor::Snapshot& snapshot) {
  const auto unread =
      std::ranges::find_if(snapshot.servers, [](const auto& server) { return !server.counters; });
  const bool troubled = unread != snapshot.servers.end();
  // Once dismissed, it stays away until the trouble has ended and come again.
  if (std::exchange(troubled_, troubled) == troubled) return;
  if (!troubled) return trouble_->hide();
  trouble_->showMessage(Role::Warning, tr("Cache, latency and queue figures are unavailable"),
                        tr("They come from each server's /jmx page, and that of %1 cannot be read: %2")
                            .arg(toQString(unread->name.address()), showMessageOf(unread->counters.error())));
}

}  // namespace rowscope::ui
