#include "ui/regions/region_actions.h"

#include <QMenu>

#include <algorithm>

#include "ui/monitor/key_text.h"
#include "ui/monitor/server_colors.h"
#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

bool areNeighbours(const std::vector<RegionInfo>& regions) {
  const auto apart = [](const RegionInfo& a, const RegionInfo& b) {
    return a.table != b.table || a.endKey != b.startKey;
  };
  return regions.size() > 1 && std::ranges::adjacent_find(regions, apart) == regions.end();
}

}  // namespace

RegionActions::RegionActions(Session& session, const KeyText& keys, Banner& banner)
    : session_(session),
      keys_(keys),
      banner_(banner),
      flush_(named("flush", button(tr("Flush"), "download"))),
      compact_(named("compact", button(tr("Compact"), "layers"))),
      split_(named("split", button(tr("Split…"), "arrows-expand"))),
      merge_(named("merge", button(tr("Merge…"), "arrows-collapse"))),
      move_(named("move", button(tr("Move"), "arrow-left-right"))) {
  setLayout(row({flush_, compact_, split_, merge_, move_}));
  flush_->setToolTip(tr("Write the selected regions' MemStores to store files"));
  compact_->setToolTip(tr("Rewrite the selected regions' store files into fewer"));
  split_->setToolTip(tr("Cut the selected region in two"));
  merge_->setToolTip(tr("Join two or more neighbouring regions"));
  move_->setToolTip(tr("Hand the selected regions to another server"));

  compact_->setMenu(new QMenu(this));
  compact_->menu()->addAction(tr("Minor: merge some small files"), this, [this] { compact(false); });
  compact_->menu()->addAction(tr("Major: rewrite all, dropping deleted cells"), this,
                              [this] { compact(true); });
  move_->setMenu(new QMenu(this));
  connect(move_->menu(), &QMenu::aboutToShow, this, [this] { listServers(*move_->menu()); });
  connect(flush_, &QPushButton::clicked, this, &RegionActions::flush);
  connect(split_, &QPushButton::clicked, this, &RegionActions::askToSplit);
  connect(merge_, &QPushButton::clicked, this, &RegionActions::askToMerge);
  connect(&banner, &Banner::runningChanged, this, &RegionActions::offer);
  offer();
}

void RegionActions::setSelection(std::vector<monitor::RegionSample> regions) {
  selected_ = std::move(regions);
  offer();
}

std::vector<RegionInfo> RegionActions::regions() const {
  std::vector<RegionInfo> known;
  for (const auto& region : selected_) {
    if (region.info) known.push_back(*region.info);
  }
  std::ranges::sort(known);
  return known;
}

void RegionActions::offer() {
  const std::vector<RegionInfo> known = regions();
  const bool any = !known.empty() && !banner_.running();
  for (QPushButton* forEach : {flush_, compact_, move_}) forEach->setEnabled(any);
  split_->setEnabled(any && known.size() == 1 && !known.front().table.isMeta());
  merge_->setEnabled(any && areNeighbours(known));
}

void RegionActions::flush() {
  script::Requests requests;
  for (const RegionInfo& region : regions()) requests.emplace_back(script::Flush{region.table, region});
  banner_.run(tr("Flushing…"), tr("Flushed"),
              session_.commandLog().perform(tr("Flush"), std::move(requests)));
}

void RegionActions::compact(bool major) {
  script::Requests requests;
  for (const RegionInfo& region : regions())
    requests.emplace_back(script::Compact{region.table, major, region});
  banner_.run(tr("Asking for a compaction…"), tr("The compaction is queued"),
              session_.commandLog().perform(tr("Compact"), std::move(requests)));
}

void RegionActions::move(const std::vector<RegionInfo>& regions, const ServerName& target) {
  script::Requests requests;
  for (const RegionInfo& region : regions)
    requests.emplace_back(api::MoveRegion{.region = region, .target = target});
  const QString address = toQString(target.address());
  banner_.run(tr("Moving to %1…").arg(address), tr("Moved to %1").arg(address),
              session_.commandLog().perform(tr("Move"), std::move(requests)));
}

void RegionActions::moveDragged(const RegionInfo& region, const ServerName& target) {
  if (session_.client()->hasInternals()) return move({region}, target);
  const Dialog* dialog = askToConfirm(
      window(), {.title = tr("Move a region of %1?").arg(toQString(region.table.text())),
                 .consequence = tr("%1 goes to %2, and is briefly offline meanwhile.")
                                    .arg(keys_.range(region.table, region.startKey, region.endKey),
                                         toQString(target.address())),
                 .cluster = session_.name(),
                 .confirmText = tr("Move"),
                 .destructive = false});
  connect(dialog, &Dialog::accepted, this, [=, this] { move({region}, target); });
}

void RegionActions::listServers(QMenu& menu) {
  menu.clear();
  const auto snapshot = session_.snapshot();
  for (const auto& server : snapshot->servers) {
    const QString address = toQString(server.name.address());
    QAction* action =
        menu.addAction(dotIcon(seriesColor(serverSeries(*snapshot, server.name))), plainMenuText(address));
    action->setEnabled(
        std::ranges::any_of(selected_, [&](const auto& region) { return region.server != server.name; }));
    connect(action, &QAction::triggered, this, [this, target = server.name] { move(regions(), target); });
  }
}

void RegionActions::askToSplit() {
  const RegionInfo region = regions().front();
  auto* dialog = new Dialog(
      window(), tr("Split a region of %1 on %2").arg(toQString(region.table.text()), session_.name()),
      tr("Split"));
  auto* key = named("splitKey", monoEdit(tr("The middle of its data")));
  dialog->add(field(tr("Split at"), key,
                    tr("A key inside %1. It starts the second half.")
                        .arg(keys_.range(region.table, region.startKey, region.endKey))));
  key->setFocus();
  dialog->onConfirm([this, region, key]() -> Result<Dialog::Work> {
    api::SplitRegion request{.region = region};
    if (!key->text().isEmpty()) {
      RS_LET(request.key, keys_.typed(region.table, key->text()));
    }
    if (request.key && (!region.contains(*request.key) || request.key == region.startKey)) {
      return inputError(tr("That key is not inside the region."));
    }
    return session_.commandLog().perform(tr("Split"), script::Requests{request});
  });
  connect(dialog, &Dialog::accepted, this,
          [this] { banner_.showMessage(Role::Good, tr("The region was split")); });
  dialog->open();
}

void RegionActions::askToMerge() {
  const api::MergeRegions request{.regions = regions()};
  const Dialog* dialog = askToConfirm(
      window(),
      {.title = tr("Merge %1 regions of %2?")
                    .arg(request.regions.size())
                    .arg(toQString(request.regions.front().table.text())),
       .consequence = tr("They become the one region %1, and are briefly offline meanwhile.")
                          .arg(keys_.range(request.regions.front().table, request.regions.front().startKey,
                                           request.regions.back().endKey)),
       .cluster = session_.name(),
       .confirmText = tr("Merge"),
       .destructive = false,
       .work = session_.commandLog().perform(tr("Merge"), script::Requests{request})});
  connect(dialog, &Dialog::accepted, this,
          [this] { banner_.showMessage(Role::Good, tr("The regions were merged")); });
}

void RegionActions::askToBalance() {
  const Error declined(
      ErrorCode::Failed,
      tr("The balancer did not run. It may be switched off, or regions may be in transition.").toStdString());
  const auto balance = [client = session_.client(), declined](const api::Context& context) -> Result<void> {
    RS_LET(const bool ran, client->call(api::Balance{}, context));
    if (!ran) return declined;
    return {};
  };
  const Dialog* dialog = askToConfirm(
      window(),
      {.title = tr("Run the balancer?"),
       .consequence = tr("It evens out regions across the servers. Each one that moves is briefly offline."),
       .cluster = session_.name(),
       .confirmText = tr("Balance"),
       .destructive = false,
       .work = session_.commandLog().logged(tr("Balance"), {api::Balance{}}, balance)});
  connect(dialog, &Dialog::accepted, this,
          [this] { banner_.showMessage(Role::Good, tr("The balancer ran")); });
}

}  // namespace rowscope::ui
