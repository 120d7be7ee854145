#include "ui/families/peers_section.h"

#include <QCheckBox>
#include <QRegularExpression>

#include "ui/commands/copy_as_menu.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

QString selectionText(const api::TableSelection& selection) {
  QStringList names;
  for (const std::string& space : selection.namespaces) names += toQString(space) + ":*";
  for (const auto& [table, families] : selection.tables) {
    QStringList own;
    for (const Bytes& family : families) own += showBytes(family);
    names += toQString(table.text()) + (own.isEmpty() ? QString() : " (" + own.join(", ") + ')');
  }
  return names.join(", ");
}

Result<api::TableSelection> parseSelection(const QString& text) {
  api::TableSelection selection;
  for (const QString& name :
       text.split(QRegularExpression(QStringLiteral("[,，\\s]+")), Qt::SkipEmptyParts)) {
    if (name.endsWith(":*")) {
      RS_TRY(validateNamespaceName(selection.namespaces.emplace_back(name.chopped(2).toStdString())));
    } else {
      RS_TRY(validate(selection.tables.try_emplace(name.toStdString()).first->first));
    }
  }
  return selection;
}

}  // namespace

PeersSection::PeersSection(Session& session)
    : ListSection(session,
                  {"peerList", "arrow-left-right",
                   tr("A peer is a cluster that gets the writes to families with Replicate on."),
                   tr("Listing peers…"), tr("No replication peers")},
                  columns(), [](const api::Peer& peer) { return peer.id; }) {
  offer("addPeer", tr("Add peer…"), "plus-lg", [this] { askToAdd(); });
  offerOnItem(
      "enablePeer", tr("Enable"), "play-circle", [this](const api::Peer& peer) { setShipping(peer, true); },
      [](const api::Peer& peer) { return !peer.enabled; });
  offerOnItem(
      "disablePeer", tr("Disable"), "pause-circle",
      [this](const api::Peer& peer) { setShipping(peer, false); },
      [](const api::Peer& peer) { return peer.enabled; });
  offerOnItem("removePeer", tr("Remove…"), "trash3", [this](const api::Peer& peer) { askToRemove(peer); });
}

std::vector<ListColumn<api::Peer>> PeersSection::columns() {
  const auto tables = [](const api::Peer& peer) {
    if (!peer.replicateAll) return peer.included.empty() ? tr("None") : selectionText(peer.included);
    return peer.excluded.empty() ? tr("All") : tr("All but %1").arg(selectionText(peer.excluded));
  };
  return {{.title = tr("Peer"),
           .width = 130,
           .text = [](const api::Peer& peer) { return toQString(peer.id); },
           .mono = true},
          {.title = tr("Cluster"),
           .width = 320,
           .text =
               [](const api::Peer& peer) {
                 return toQString(peer.clusterKey.empty() ? peer.endpoint : peer.clusterKey);
               },
           .mono = true},
          {.title = tr("State"),
           .width = 100,
           .text = [](const api::Peer& peer) { return peer.enabled ? tr("Enabled") : tr("Disabled"); },
           .tone = [](const api::Peer& peer) { return peer.enabled ? Role::Good : Role::Warning; }},
          {.title = tr("Tables"), .width = 300, .text = tables}};
}

void PeersSection::askToAdd() {
  auto* dialog =
      new Dialog(window(), tr("Add a replication peer to %1").arg(session().name()), tr("Add peer"));
  auto* id = named("peerId", monoEdit());
  auto* cluster = named("peerCluster", monoEdit(QStringLiteral("zk1,zk2,zk3:2181:/hbase")));
  auto* tables = named("peerTables", monoEdit(tr("All")));
  auto* enabled = named("peerEnabled", new QCheckBox(tr("Start shipping now")));
  enabled->setChecked(true);
  dialog->setMinimumWidth(560);
  dialog->add(field(tr("Name"), id, tr("It cannot hold a hyphen.")));
  dialog->add(field(tr("Cluster"), cluster,
                    tr("Its ZooKeeper hosts, port and znode. A sandbox also takes any Rowscope address.")));
  dialog->add(field(tr("Tables"), tables,
                    tr("Separated by commas; namespace:* is a whole namespace. The peer must have them "
                       "already, and gets only what is written from now on.")));
  dialog->add(enabled);
  id->setFocus();
  const auto requests = [=]() -> Result<script::Requests> {
    api::Peer peer{.id = id->text().trimmed().toStdString(),
                   .clusterKey = cluster->text().trimmed().toStdString(),
                   .enabled = enabled->isChecked()};
    if (peer.id.empty() || peer.clusterKey.empty())
      return inputError(tr("A peer needs a name and a cluster."));
    RS_LET(peer.included, parseSelection(tables->text()));
    peer.replicateAll = peer.included.empty();
    return script::Requests{api::AddPeer{.peer = peer}};
  };
  dialog->addBesideButtons(copyAsButton(session(), requests));
  dialog->onConfirm([=, this]() -> Result<Dialog::Work> {
    RS_LET(auto steps, requests());
    return session().commandLog().perform(tr("Add peer"), std::move(steps));
  });
  dialog->open();
}

void PeersSection::setShipping(const api::Peer& peer, bool enabled) {
  const QString id = toQString(peer.id);
  banner().run(tr("Changing peer %1…").arg(id),
               (enabled ? tr("Peer %1 is catching up")
                        : tr("Peer %1 is disabled. Its writes are kept for it, which takes room."))
                   .arg(id),
               session().commandLog().perform(enabled ? tr("Enable peer") : tr("Disable peer"),
                                              {api::SetPeerEnabled{.id = peer.id, .enabled = enabled}}));
}

void PeersSection::askToRemove(const api::Peer& peer) {
  askToConfirm(
      window(),
      {.title = tr("Remove peer %1?").arg(toQString(peer.id)),
       .consequence = tr("Writes that have not reached it yet never will. To pause it instead, disable it."),
       .cluster = session().name(),
       .confirmText = tr("Remove peer"),
       .nameToType = toQString(peer.id),
       .work = session().commandLog().perform(tr("Remove peer"), {api::RemovePeer{.id = peer.id}})});
}

}  // namespace rowscope::ui
