#include "ui/overview/inspection_tab.h"

#include <QComboBox>

#include <algorithm>

#include "ui/session/session.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

InspectionTab::InspectionTab(MonitorPage& page, std::optional<int64_t> intervalMs)
    : OverviewTab(page),
      intervalMs_(intervalMs),
      server_(named("server", new QComboBox)),
      present_(new Badge(tr("This is the present"), Role::Warning)) {
  server_->setAccessibleName(tr("Server"));
  server_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  server_->setMaximumWidth(320);
  connect(server_, &QComboBox::currentIndexChanged, this, &InspectionTab::readAgain);
}

void InspectionTab::setContent(LayoutItem tools, QLayout* content) {
  QToolButton* again = commandButton(
      addCommand(*this, "readAgain", tr("Read again"), Qt::Key_F5, [this] { readAgain(); }), "arrow-repeat");
  state_ = new StateView(boxed(column({row({server_, tools, present_, again}, 10), {content, 1}}, 10)));
  setLayout(column({state_}));
}

void InspectionTab::showEvent(QShowEvent* /*event*/) { readAgain(); }

void InspectionTab::readAgain() {
  readMs_.reset();
  refresh();
}

InspectionTab::Target InspectionTab::targetFor(const ServerName& server) const {
  return {page().session().client(), page().session().snapshot(), server};
}

void InspectionTab::listServers(const monitor::Snapshot& snapshot) {
  std::vector<ServerName> servers{snapshot.master};
  for (const monitor::ServerSample& server : snapshot.servers) servers.push_back(server.name);
  if (std::exchange(servers_, servers) == servers) return;
  const QSignalBlocker quiet(server_);
  const QString kept = server_->currentText();
  server_->clear();
  server_->addItem(tr("Master %1").arg(toQString(snapshot.master.address())));
  for (const monitor::ServerSample& server : snapshot.servers)
    server_->addItem(toQString(server.name.address()));
  server_->setCurrentIndex(std::max(server_->findText(kept), 0));
}

void InspectionTab::refresh() {
  const auto now = page().session().snapshot();
  if (page().timeline().inRecording() || !now) {
    readMs_.reset();
    return state_->showEmpty("record-circle", tr("A recording does not hold this"),
                             tr("It is read from a running cluster, when you ask for it."));
  }
  state_->showContent();
  present_->setHidden(page().timeline().isLive());
  listServers(*now);
  const ServerName& server = servers_[server_->currentIndex()];
  const bool anew = std::exchange(read_, server) != server;
  if (!anew && readMs_ && (!intervalMs_ || now->timeMs - *readMs_ < *intervalMs_)) return;
  readMs_ = now->timeMs;
  read(server, anew);
}

}  // namespace rowscope::ui
