#include "replication/shipper.h"

#include <algorithm>
#include <utility>

#include "sandbox/cluster_id.h"

namespace rowscope::replication {
namespace {

constexpr size_t kShipmentBytes = 2 << 20;
constexpr std::chrono::milliseconds kPollPause(50);
constexpr std::chrono::milliseconds kLongestPause(2000);
constexpr std::chrono::seconds kSavePeriod(1);
constexpr std::chrono::seconds kSendTimeout(20);

/// Connecting to a sandbox that nobody has open makes this process its owner, so an idle shipper lets go.
constexpr std::chrono::seconds kIdleConnectionLife(30);

}  // namespace

Shipper::Shipper(sandbox::ReplicationSource& source, const Connector& connector, api::Peer peer)
    : source_(source),
      connector_(connector),
      peer_(std::move(peer)),
      positions_(source.positions(peer_.id)),
      savedPositions_(positions_),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Shipper::run(const std::stop_token& stop) {
  auto pause = kPollPause;
  auto lastSave = api::SteadyClock::now();
  while (true) {
    std::unique_lock lock(catchUpMutex_);
    const uint64_t asked = catchUpsAsked_;
    lock.unlock();
    const auto more = shipRound({.stop = stop});
    if (stop.stop_requested()) break;
    report(more ? std::nullopt : std::optional(more.error()));
    const auto now = api::SteadyClock::now();
    if (!more || now - lastSent_ > kIdleConnectionLife) client_.reset();
    if (now - lastSave >= kSavePeriod) {
      savePositions();
      lastSave = now;
    }
    pause = more ? kPollPause : std::min(2 * pause, kLongestPause);
    if (more.value_or(false)) continue;
    lock.lock();
    catchUpsDone_ = asked;
    catchUpChanged_.notify_all();
    catchUpChanged_.wait_for(lock, stop, pause, [&] { return catchUpsAsked_ != asked; });
  }
  savePositions();
}

void Shipper::catchUp() {
  std::unique_lock lock(catchUpMutex_);
  const uint64_t asked = ++catchUpsAsked_;
  catchUpChanged_.notify_all();
  catchUpChanged_.wait(lock, [&] { return catchUpsDone_ >= asked; });
}

Result<bool> Shipper::shipRound(const api::Context& context) {
  RS_LET(const auto logs, source_.logs());
  sandbox::LogPositions positions;  // Without those of files that are gone.
  std::map<ServerName, std::vector<sandbox::LogFile>> waiting;
  for (const sandbox::LogFile& log : logs) {
    const uint64_t position = positions[log.name] = positions_[log.name];
    if (position < log.limit.value_or(sandbox::kWholeLog)) waiting[log.server].push_back(log);
  }
  positions_ = std::move(positions);
  {
    const std::lock_guard lock(backlogMutex_);
    for (auto& [server, backlog] : backlog_) {
      if (waiting.contains(server)) continue;
      backlog.logs = 0;
      backlog.oldestWriteMs.reset();
    }
  }

  roundFailure_.reset();
  bool more = false;
  for (const auto& [server, own] : waiting) {
    RS_TRY(context.check());
    const auto moved = shipFrom(server, own, context);
    if (!moved && !roundFailure_) roundFailure_ = moved.error();
    more |= moved.value_or(false);
  }
  if (roundFailure_) return *roundFailure_;
  return more;
}

Result<bool> Shipper::shipFrom(const ServerName& server, const std::vector<sandbox::LogFile>& logs,
                               const api::Context& context) {
  const sandbox::LogFile& log = logs.front();
  const bool sends = peer_.enabled && !roundFailure_;
  RS_LET(Shipment shipment,
         readShipment(source_, peer_, log, positions_[log.name], sends ? kShipmentBytes : 0));
  const uint64_t end = shipment.end;
  const bool hadEdits = shipment.oldestWriteMs.has_value();
  if (hadEdits) {
    setBacklog(server, logs.size(), shipment.oldestWriteMs);
    if (!sends) return false;
    size_t edits = 0;
    for (const auto& [table, mutations] : shipment.mutations) edits += mutations.size();
    RS_TRY(send(std::move(shipment), context));
    const std::lock_guard lock(backlogMutex_);
    sandbox::Backlog& backlog = backlog_[server];
    backlog.edits += edits;
    backlog.lastShippedMs = source_.nowMs();
    backlog.lastShippedWriteMs = backlog.oldestWriteMs.value_or(backlog.lastShippedMs);
  }
  positions_[log.name] = end;
  if (!hadEdits || end == log.limit) setBacklog(server, 0, std::nullopt);
  return end != log.limit;  // At the end of a live log, a pause lets edits gather.
}

Result<void> Shipper::connect(const api::Context& context) {
  RS_LET(const std::string address, addressOfClusterKey(peer_.clusterKey));
  RS_LET(auto cluster, connector_.open(address, context));
  auto client = std::make_unique<client::Client>(
      std::move(cluster), client::Options{.operationTimeout = kSendTimeout, .maxCellSize = SIZE_MAX});
  RS_LET(const ClusterStatus status, client->call(api::GetClusterStatus(), context));
  const auto id = sandbox::parseClusterId(status.clusterId);
  if (!id)
    return makeError(ErrorCode::Failed, "the peer's cluster id '{}' is no UUID",
                     escapeBytes(status.clusterId));
  if (*id == source_.clusterId()) {
    return Error(ErrorCode::Failed,
                 "the peer has this cluster's own id: it is this sandbox, or a copy of its folder");
  }
  peerClusterId_ = *id;
  client_ = std::move(client);
  return {};
}

Result<void> Shipper::send(Shipment shipment, const api::Context& context) {
  if (!client_) RS_TRY(connect(context));
  lastSent_ = api::SteadyClock::now();
  int64_t bytes = 0;
  for (auto& [table, mutations] : shipment.mutations) {
    std::vector<Action> actions;
    for (Mutation& mutation : mutations) {
      bytes += static_cast<int64_t>(mutation.cells.bytes().size());
      // What came from the peer, by whatever way, does not go back to it.
      if (std::ranges::count(mutation.clusterIds, peerClusterId_) == 0)
        actions.emplace_back(std::move(mutation));
    }
    for (const auto& result : client_->batch(table, std::move(actions), context)) {
      if (result) continue;
      return result.error().during(fmt::format("{} in table {}", nameOf(result.error().code), table.text()));
    }
  }
  if (peer_.bandwidth > 0) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    const std::chrono::milliseconds earned(bytes * 1000 / peer_.bandwidth);
    std::condition_variable_any().wait_for(lock, context.stop, earned, [] { return false; });
  }
  return {};
}

void Shipper::setBacklog(const ServerName& server, size_t logs, std::optional<int64_t> oldestWriteMs) {
  const std::lock_guard lock(backlogMutex_);
  backlog_[server].logs = static_cast<uint32_t>(logs);
  backlog_[server].oldestWriteMs = oldestWriteMs;
}

std::map<ServerName, sandbox::Backlog> Shipper::backlog() const {
  const std::lock_guard lock(backlogMutex_);
  return backlog_;
}

void Shipper::report(const std::optional<Error>& failure) {
  const std::string message = failure ? failure->message : "";
  if (std::exchange(reportedFailure_, message) == message) return;
  source_.record({.kind = Event::Kind::Replication,
                  .what = failure ? Phrase::tr("cannot ship to peer {0}, and will keep trying", peer_.id)
                                  : Phrase::tr("ships to peer {0} again", peer_.id),
                  .reason = failure ? Phrase::quoting(message) : Phrase::tr("the peer took the edits")});
}

void Shipper::savePositions() {
  // If this fails, some edits are shipped twice after a restart.
  if (positions_ != savedPositions_ && source_.savePositions(peer_.id, positions_))
    savedPositions_ = positions_;
}

}  // namespace rowscope::replication
