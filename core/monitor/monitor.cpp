#include "monitor/monitor.h"

#include <mutex>

#include "api/internals.h"
#include "monitor/changes.h"
#include "monitor/findings/rules.h"
#include "monitor/inspection.h"
#include "monitor/key_follower.h"
#include "monitor/sampler.h"

namespace rowscope::monitor {

constexpr auto kSandboxSlowCallPeriod = std::chrono::seconds(5);
constexpr auto kHBaseSlowCallPeriod = std::chrono::seconds(30);
constexpr auto kSlowCallPatience = std::chrono::seconds(2);

struct Monitor::Parts {
  Parts(std::shared_ptr<client::Client> watched, const Thresholds& thresholds)
      : client(std::move(watched)), sampler(client), recent(thresholds) {}

  /// A sandbox that was started anew numbers its events anew. It has a new master then, and the history
  /// leaves out what it has already.
  std::vector<Event> readEvents(const Snapshot& snapshot, const api::Context& context) {
    if (std::exchange(master, snapshot.master) != snapshot.master) lastEvent = 0;
    auto events = client->call(api::ReadEvents{.after = lastEvent}, context).value_or(std::vector<Event>());
    if (!events.empty()) lastEvent = events.back().sequence;
    return events;
  }

  std::vector<SlowCall> readDueSlowCalls(const Snapshot& snapshot, const api::Context& context) {
    const auto now = api::SteadyClock::now();
    if (now < slowCallsDue) return {};
    slowCallsDue = now + (snapshot.isSandbox ? kSandboxSlowCallPeriod : kHBaseSlowCallPeriod);
    return readSlowCalls(*client, snapshot, context.within(kSlowCallPatience))
        .value_or(std::vector<SlowCall>());
  }

  const std::shared_ptr<client::Client> client;
  std::mutex sampling;
  Sampler sampler;
  KeyFollower keys;
  ChangeFinder changes;
  Recent recent;
  ServerName master;
  uint64_t lastEvent = 0;
  api::Deadline slowCallsDue;

  std::mutex failureMutex;
  std::optional<Error> historyFailure;
};

Monitor::Monitor(std::shared_ptr<client::Client> client, std::shared_ptr<History> history,
                 Thresholds thresholds)
    : history_(std::move(history)), parts_(std::make_unique<Parts>(std::move(client), thresholds)) {}

Monitor::~Monitor() = default;

Result<std::shared_ptr<const Snapshot>> Monitor::sample(const api::Context& context) {
  Parts& parts = *parts_;
  const std::lock_guard sampling(parts.sampling);
  RS_LET(const std::shared_ptr<Snapshot> snapshot, parts.sampler.sample(context));
  Observation observation{snapshot};
  if (snapshot->isSandbox) observation.cuts = parts.keys.follow(*parts.client, *snapshot, context);
  parts.recent.add(*snapshot);
  snapshot->findings = judge(parts.recent);
  if (!history_) return observation.snapshot;

  observation.events =
      snapshot->isSandbox ? parts.readEvents(*snapshot, context) : parts.changes.changesTo(snapshot);
  observation.slowCalls = parts.readDueSlowCalls(*snapshot, context);
  const Result<void> written = history_->append(observation);
  const std::lock_guard lock(parts.failureMutex);
  parts.historyFailure = written ? std::nullopt : std::optional(written.error());
  return observation.snapshot;
}

std::chrono::seconds Monitor::interval() const {
  return std::chrono::seconds(parts_->client->hasInternals() ? 1 : 3);
}

std::optional<Error> Monitor::historyFailure() const {
  const std::lock_guard lock(parts_->failureMutex);
  return parts_->historyFailure;
}

/// An address can hold a token, so only its digest goes into the name.
std::filesystem::path historyFileFor(const std::filesystem::path& dataFolder, std::string_view address) {
  return dataFolder / "history" / (toHex(md5(address)) + ".rowscope");
}

}  // namespace rowscope::monitor
