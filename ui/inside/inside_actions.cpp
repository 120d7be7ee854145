#include "ui/inside/inside_actions.h"

#include <QComboBox>
#include <QSpinBox>

#include <algorithm>

#include "api/internals.h"
#include "inside/experiments.h"
#include "ui/inside/inside_text.h"
#include "ui/inside/settings_window.h"
#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

template <class Request>
InsideActions::Work InsideActions::call(Request request) const {
  return [client = session_.client(),
          request = std::move(request)](const api::Context& context) -> Result<void> {
    RS_TRY(client->call(request, context));
    return {};
  };
}

InsideActions::InsideActions(Session& session, const InsidePicture& picture, Banner& banner)
    : session_(session),
      picture_(picture),
      banner_(banner),
      flush_(named("flush", button(tr("Flush"), "download"))),
      compact_(named("compact", button(tr("Compact"), "layers"))),
      split_(named("split", button(tr("Split"), "arrows-expand"))),
      kill_(named("kill", button({}))),
      clock_(named("clock", button(tr("Clock"), "clock"))),
      cache_(named("cache", button(tr("Cache"), "lightning-charge"))),
      settings_(named("settings", iconButton("sliders", tr("The sandbox's settings")))),
      pause_(named("pause", button({}))),
      step_(named("step", button(tr("Step"), "skip-end-fill"))) {
  setLayout(row({flush_, compact_, split_, kill_, Stretch{}, clock_, cache_, pause_, step_, settings_}, 6));
  flush_->setToolTip(tr("Write the chosen region's MemStores to HFiles"));
  compact_->setToolTip(tr("Merge the chosen region's HFiles"));
  split_->setToolTip(tr("Cut the chosen region in two"));
  kill_->setToolTip(tr("Crash the chosen server or master, or start it again"));
  clock_->setToolTip(tr("Move the clock that stamps and expires cells"));
  cache_->setToolTip(tr("Resize every server's block cache"));
  pause_->setToolTip(tr("Hold compactions, recoveries, and the flushes and splits that nobody asked for"));
  step_->setToolTip(tr("Run the next piece of background work"));
  makeMenus();

  connect(flush_, &QPushButton::clicked, this, [this] {
    run(tr("Flushing…"),
        session_.commandLog().perform(tr("Flush"), {script::Flush{region()->info.table, region()->info}}));
  });
  connect(split_, &QPushButton::clicked, this, &InsideActions::split);
  connect(kill_, &QPushButton::clicked, this, &InsideActions::killOrRestart);
  connect(settings_, &QToolButton::clicked, this, [this] { (new SettingsWindow(this, session_))->show(); });
  connect(pause_, &QPushButton::clicked, this, [this] {
    run(tr("Waiting for the work under way…"),
        call(api::PauseBackground{.paused = !picture_.outline().paused}));
  });
  connect(step_, &QPushButton::clicked, this,
          [this] { run(tr("Running one step…"), call(api::StepBackground{})); });
  connect(&picture, &InsidePicture::selectionChanged, this, &InsideActions::offer);
  connect(&banner, &Banner::runningChanged, this, &InsideActions::offer);
  offer();
}

void InsideActions::makeMenus() {
  for (QPushButton* each : {compact_, clock_, cache_}) each->setMenu(new QMenu(each));
  named("minor",
        compact_->menu()->addAction(tr("Minor: merge some small files"), this, [this] { compact(false); }));
  named("major", compact_->menu()->addAction(tr("Major: rewrite all, dropping deleted cells"), this,
                                             [this] { compact(true); }));

  for (const int64_t minutes : {1, 60, 24 * 60, 31 * 24 * 60}) {
    clock_->menu()->addAction(tr("On by %1").arg(InsideText::span(minutes * 60'000)), this,
                              [this, minutes] { moveClock(minutes * 60'000); });
  }
  named("otherTime", clock_->menu()->addAction(tr("On by another time…"), this, &InsideActions::askForClock));
  clock_->menu()->addSeparator();
  resetClock_ = named("resetClock", clock_->menu()->addAction(tr("Back to the real time…"), this,
                                                              &InsideActions::resetClock));

  named("noCache", cache_->menu()->addAction(tr("No cache"), this, [this] { resizeCache(0); }));
  for (const uint64_t bytes : {1U << 10, 128U << 10, 1U << 20, 16U << 20}) {
    cache_->menu()->addAction(InsideText::size(bytes), this, [this, bytes] { resizeCache(bytes); });
  }
  named("defaultCache",
        cache_->menu()->addAction(tr("The default size"), this, [this] { resizeCache(std::nullopt); }));
}

const api::RegionOutline* InsideActions::region() const {
  const auto isUsers = [](const api::RegionOutline* each) { return each && !each->stores.empty(); };
  if (const auto& part = picture_.selected()) {
    const api::RegionOutline* chosen = PartPlace(picture_.outline(), *part).region;
    if (chosen) return isUsers(chosen) ? chosen : nullptr;
  }
  std::vector<const api::RegionOutline*> all;
  for (const api::ServerOutline& server : picture_.outline().servers) {
    for (const api::RegionOutline& each : server.regions) {
      if (isUsers(&each)) all.push_back(&each);
    }
  }
  return all.size() == 1 ? all.front() : nullptr;
}

void InsideActions::offer() {
  const api::ClusterOutline& cluster = picture_.outline();
  const bool may = !session_.readOnly() && !banner_.running() && !cluster.servers.empty();
  for (QPushButton* each : {flush_, compact_, split_}) each->setEnabled(may && region());
  for (QPushButton* each : {clock_, cache_, pause_}) each->setEnabled(may);
  step_->setEnabled(may && !cluster.waiting.empty());
  resetClock_->setEnabled(cluster.clockAheadMs > 0);
  pause_->setText(cluster.paused ? tr("Resume") : tr("Pause"));
  pause_->setIcon(icon(cluster.paused ? "play-fill" : "pause-fill"));

  const PartPlace place(cluster, picture_.selected().value_or(InsidePart()));
  const bool dead = place.master ? !place.master->alive : place.server && !place.server->alive;
  kill_->setEnabled(may && (place.master || place.server));
  kill_->setText(dead ? tr("Restart") : tr("Kill"));
  kill_->setIcon(icon(dead ? "arrow-clockwise" : "x-octagon"));
}

void InsideActions::run(const QString& doing, Work work) {
  emit started();
  banner_.run(doing, {}, std::move(work));
}

void InsideActions::compact(bool major) {
  const api::RegionOutline* chosen = region();
  if (!chosen) return;
  if (std::ranges::all_of(chosen->stores,
                          [](const api::StoreOutline& store) { return store.files.empty(); })) {
    return banner_.showMessage(Role::Accent, tr("The region has no HFile to compact"), tr("Flush it first."));
  }
  const Error nothing(ErrorCode::Failed, tr("No store has enough files of like size for a minor compaction: "
                                            "see hbase.hstore.compaction.min. A major one takes any.")
                                             .toStdString());
  const Work ask = session_.commandLog().perform(tr("Compact"),
                                                 {script::Compact{chosen->info.table, major, chosen->info}});
  run(tr("Compacting…"),
      [ask, nothing, client = session_.client(), name = chosen->name,
       watches = !major && !picture_.outline().paused](const api::Context& context) -> Result<void> {
        if (!watches) return ask(context);
        RS_LET(const bool compacted, inside::watchCompaction(*client, name, ask, context));
        if (!compacted) return nothing;
        return {};
      });
}

void InsideActions::split() {
  const RegionInfo info = region()->info;
  auto* dialog = new Dialog(window(), tr("Split %1").arg(InsideText::region(info)), tr("Split"));
  auto* key = named("splitKey", monoEdit(tr("The middle of its largest file")));
  dialog->add(field(tr("Split at"), key,
                    tr("This row starts the second half. A file of one block has no middle, so a small "
                       "region needs a row.")));
  key->setFocus();
  dialog->onConfirm([this, info, key]() -> Result<Dialog::Work> {
    api::SplitRegion request{.region = info};
    if (!key->text().isEmpty()) request.key = typedBytes(key->text());
    return session_.commandLog().perform(tr("Split"), {request});
  });
  connect(dialog, &Dialog::accepted, this, &InsideActions::started);
  dialog->open();
}

void InsideActions::killOrRestart() {
  const PartPlace place(picture_.outline(), picture_.selected().value_or(InsidePart()));
  if (!place.master && !place.server) return;
  const ServerName name = place.master ? place.master->name : place.server->name;
  const bool alive = place.master ? place.master->alive : place.server->alive;
  const script::CliCommand command{{"server", alive ? "kill" : "restart", name.text()}};
  run(alive ? tr("Killing…") : tr("Restarting…"),
      session_.commandLog().logged(
          kill_->text(), {command},
          alive ? call(api::KillServer{.server = name}) : call(api::RestartServer{.server = name})));
}

void InsideActions::moveClock(int64_t byMs) {
  const auto start = [this, byMs] { run(tr("Moving the clock…"), call(api::MoveClock{.byMs = byMs})); };
  QStringList expiring;
  const auto hasTtl = [](const FamilySchema& family) {
    return family.options().value_or(FamilyOptions()).ttlSeconds != kForever;
  };
  for (const browse::TableEntry& table : session_.tables()) {
    if (std::ranges::any_of(table.schema.families, hasTtl)) expiring << toQString(table.schema.name.text());
  }
  if (expiring.isEmpty() || session_.isGuest()) return start();
  const Dialog* dialog = askToConfirm(
      window(),
      {.title = tr("Move the clock on by %1?").arg(InsideText::span(byMs)),
       .consequence = tr("Cells really expire, and a flush or a compaction then drops them for good. Tables "
                         "with a TTL: %1.")
                          .arg(expiring.mid(0, 10).join(", ") + (expiring.size() > 10 ? ", …" : "")),
       .cluster = session_.name(),
       .confirmText = tr("Move the clock"),
       .destructive = false});
  connect(dialog, &Dialog::accepted, this, start);
}

void InsideActions::askForClock() {
  auto* dialog = new Dialog(window(), tr("Move the clock on"), tr("Move the clock"));
  auto* amount = named("amount", new QSpinBox);
  amount->setRange(1, 36500);
  amount->setAccessibleName(tr("Amount"));
  auto* unit = named("unit", new QComboBox);
  unit->setAccessibleName(tr("Unit"));
  for (const auto& [name, ms] : {std::pair{tr("seconds"), 1000},
                                 {tr("minutes"), 60'000},
                                 {tr("hours"), 3'600'000},
                                 {tr("days"), 86'400'000}})
    unit->addItem(name, ms);
  dialog->add(field(tr("By"), row({{amount, 1}, unit}),
                    tr("Cells really expire, and a flush or a compaction then drops them for good.")));
  dialog->onConfirm([this, amount, unit]() -> Result<Dialog::Work> {
    return call(api::MoveClock{.byMs = amount->value() * unit->currentData().toLongLong()});
  });
  connect(dialog, &Dialog::accepted, this, &InsideActions::started);
  dialog->open();
}

void InsideActions::resetClock() {
  const Dialog* dialog = askToConfirm(
      window(), {.title = tr("Set the clock back to the real time?"),
                 .consequence = tr("Cells and delete markers that were written meanwhile keep their "
                                   "timestamps, and hide newer writes until that time comes."),
                 .cluster = session_.name(),
                 .confirmText = tr("Set it back"),
                 .destructive = false,
                 .work = call(api::MoveClock{.byMs = -picture_.outline().clockAheadMs})});
  connect(dialog, &Dialog::accepted, this, &InsideActions::started);
}

void InsideActions::resizeCache(std::optional<uint64_t> bytes) {
  run(tr("Resizing the cache…"), [client = session_.client(), bytes](const api::Context& context) {
    return inside::resizeCaches(*client, bytes, context);
  });
}

}  // namespace rowscope::ui
