#include "ui/monitor/timeline.h"

#include <algorithm>

#include "monitor/history.h"
#include "ui/session/session.h"

namespace rowscope::ui {
namespace {

/// While nothing happens, the pages move on only this often. That keeps an idle window all but free.
constexpr int64_t kRestingStepMs = 10'000;

/// Whether neither snapshot has traffic, and they show the same. The system's tables hum along regardless.
bool isAtRest(const monitor::Snapshot& before, const monitor::Snapshot& now) {
  const auto sameRegion = [](const monitor::RegionSample& a, const monitor::RegionSample& b) {
    const auto shape = [](const monitor::RegionSample& region) {
      const RegionLoad& load = region.load;
      return std::tie(load.reads, load.filteredReads, load.writes, load.storeFiles, load.storeFileBytes,
                      load.memStoreBytes, region.rates.reads, region.rates.filteredReads,
                      region.rates.writes);
    };
    return a.load.name == b.load.name && a.server == b.server && a.info == b.info &&
           a.rates.reads.has_value() == b.rates.reads.has_value() &&
           (a.table.isSystem() || shape(a) == shape(b));
  };
  const auto outline = [](const monitor::Snapshot& snapshot) {
    return std::tuple(snapshot.master, snapshot.backupMasters, snapshot.deadServers, snapshot.servers.size(),
                      snapshot.inTransition.size(), snapshot.findings.size(), snapshot.balancerOn);
  };
  return outline(before) == outline(now) && std::ranges::equal(before.regions, now.regions, sameRegion);
}

}  // namespace

Timeline::Timeline(Session& session) : QObject(&session), session_(session) {
  connect(&session, &Session::sampled, this, &Timeline::followSample);
  followSample();
}

Timeline& Timeline::of(Session& session) {
  auto* existing = session.findChild<Timeline*>();
  return existing ? *existing : *new Timeline(session);
}

std::shared_ptr<const monitor::History> Timeline::history() const {
  return recording_ ? recording_ : session_.history();
}

TimeWindow Timeline::window() const {
  const int64_t endMs = endMs_.value_or(span_.toMs);
  return {endMs - widthMs_, endMs};
}

void Timeline::followSample() {
  const auto latest = session_.snapshot();
  if (recording_ || !latest) return;
  if (isLive() && snapshot_ && std::abs(latest->timeMs - snapshot_->timeMs) < kRestingStepMs &&
      isAtRest(*snapshot_, *latest))
    return;
  if (span_.fromMs == 0) {
    span_.fromMs = latest->timeMs;
    spanJob_.run([history = history()](const api::Context& /*context*/) { return history->span(); },
                 [this](const Result<std::optional<monitor::TimeSpan>>& kept) {
                   if (kept && *kept) span_.fromMs = std::min(span_.fromMs, (*kept)->fromMs);
                   emit moved();
                 });
  }
  span_ = {std::min(span_.fromMs, latest->timeMs), latest->timeMs};
  if (isLive()) settle();
}

void Timeline::settle() {
  emit moved();
  if (isLive()) {
    snapshotJob_.cancel();
    failure_.reset();
    if (std::exchange(snapshot_, session_.snapshot()) != snapshot_) emit snapshotChanged();
    return;
  }
  snapshotJob_.run([history = history(), timeMs = momentMs()](
                       const api::Context& /*context*/) { return history->snapshotAt(timeMs); },
                   [this](const Result<std::shared_ptr<const monitor::Snapshot>>& found) {
                     snapshot_ = found.value_or(nullptr);
                     failure_.reset();
                     if (!found) failure_ = found.error();
                     emit snapshotChanged();
                   });
}

void Timeline::goTo(int64_t timeMs) {
  if (!history()) return;
  pinnedMs_ = std::clamp(timeMs, span_.fromMs, span_.toMs);
  endMs_ = std::clamp(window().toMs, *pinnedMs_, *pinnedMs_ + widthMs_);
  settle();
}

void Timeline::goLive() {
  pinnedMs_.reset();
  endMs_.reset();
  if (!recording_ && session_.snapshot()) span_.toMs = session_.snapshot()->timeMs;
  settle();
}

void Timeline::setWindow(TimeWindow window) {
  if (!history()) return;
  widthMs_ = std::clamp(window.widthMs(), kNarrowestMs, kWidestMs);
  endMs_ = std::min(std::max(window.toMs, span_.fromMs + widthMs_), span_.toMs);
  if (pinnedMs_) pinnedMs_ = std::clamp(*pinnedMs_, *endMs_ - widthMs_, *endMs_);
  if (!pinnedMs_ && endMs_ == span_.toMs) endMs_.reset();
  settle();
}

void Timeline::setWidth(int64_t widthMs) {
  const int64_t endMs = pinnedMs_ ? *pinnedMs_ + widthMs / 2 : window().toMs;
  setWindow({endMs - widthMs, endMs});
}

void Timeline::openRecording(const QString& path) {
  using Opened = std::pair<std::shared_ptr<monitor::History>, monitor::TimeSpan>;
  openJob_.run(
      [file = path.toStdString()](const api::Context& /*context*/) -> Result<Opened> {
        RS_LET(auto recording, monitor::History::open(file));
        RS_LET(const auto span, recording->span());
        if (!span) return makeError(ErrorCode::InvalidArgument, "{} holds no samples", file);
        return Opened(std::move(recording), *span);
      },
      [this, path](const Result<Opened>& opened) {
        if (!opened) return emit recordingRefused(opened.error());
        const TimeWindow span{opened->second.fromMs, opened->second.toMs};
        replaceHistory(opened->first, path, span);
        widthMs_ = std::clamp(span.widthMs(), kNarrowestMs, kWidestMs);
        settle();
      });
}

void Timeline::closeRecording() {
  replaceHistory(nullptr, {}, {});
  widthMs_ = kUsualWidthMs;
  followSample();
  if (!snapshot_) emit snapshotChanged();
}

void Timeline::replaceHistory(std::shared_ptr<const monitor::History> recording, const QString& path,
                              TimeWindow span) {
  spanJob_.cancel();
  snapshotJob_.cancel();
  inBackground([closed = std::exchange(recording_, std::move(recording))] {});
  recordingPath_ = path;
  span_ = span;
  endMs_.reset();
  pinnedMs_.reset();
  snapshot_.reset();
  failure_.reset();
  emit historyReplaced();
}

}  // namespace rowscope::ui
