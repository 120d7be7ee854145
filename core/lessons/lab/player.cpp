#include "lessons/lab/player.h"

#include <algorithm>

#include "lessons/lab/commands.h"
#include "model/units.h"
#include "remote/envelope.h"
#include "replication/replication.h"
#include "storage/io/memory_file_system.h"

namespace rowscope::lessons {
namespace {

constexpr uint64_t kLessonDiskBytes = 128 << 20;

/// Nothing happens by the calendar, so what a student sees depends only on what they did.
Attributes lessonSettings(Attributes chosen) {
  chosen.insert({{"hbase.regionserver.compaction.enabled", "false"},
                 {"hbase.regionserver.optionalcacheflushinterval", "0"},
                 {"hbase.hregion.majorcompaction", "0"},
                 {"hbase.balancer.period", std::to_string(INT64_MAX)}});
  return chosen;
}

replication::Connector connectorTo(std::shared_ptr<api::Cluster> peer) {
  const auto check = [peer](const std::string& address) -> Result<void> {
    if (!peer)
      return Error(ErrorCode::Unsupported, "A lesson reaches no other cluster, and this one has no peer");
    if (address == replication::addressOfClusterKey(std::string(kLessonPeerKey)).value()) return {};
    return makeError(ErrorCode::Unsupported, "A lesson reaches no other cluster but its own peer, '{}'",
                     kLessonPeerKey);
  };
  return {check, [peer](const std::string& /*address*/, const api::Context& /*context*/) { return peer; }};
}

template <class Response>
bool willBeRetried(const Result<Response>& answer) {
  if (!answer) return retryFor(answer.error().code) != Retry::Never;
  if constexpr (std::is_same_v<Response, api::Multi::Response>)
    return std::ranges::all_of(*answer, [](const auto& region) { return willBeRetried(region); });
  return false;
}

/// A client starts at its table's rows of hbase:meta. A scan of all of it is the student's own.
template <class Request>
bool looksRegionsUp([[maybe_unused]] const Request& request, const SeenRead* read) {
  if constexpr (std::is_same_v<Request, api::OpenScanner>) {
    if (request.scan.startRow.empty()) return false;
  }
  return read && read->table.isMeta();
}

}  // namespace

Result<std::unique_ptr<Player>> Player::open(const Setup& setup, const api::Context& context) {
  auto player = std::make_unique<Player>();
  if (setup.stage.peerSetup) {
    RS_LET(player->peer_, open({peerStageOf(setup.stage), setup.peerJournal}, context));
  }
  RS_LET(player->sandbox_,
         sandbox::Sandbox::open({.folder = "/lesson",
                                 .servers = setup.stage.servers,
                                 .settings = lessonSettings(setup.stage.settings),
                                 .replicator = replication::replicateThrough(connectorTo(player->peer())),
                                 .fileSystem = storage::makeMemoryFileSystem(kLessonDiskBytes),
                                 .clock = player->clock_}));
  RS_TRY(player->replay(setup.journal, context));
  player->settle();
  player->witness_ = {};
  player->journal_.clear();
  player->settingUp_ = false;
  return player;
}

Result<void> Player::replay(BytesView journal, const api::Context& context) {
  while (!journal.empty()) {
    RS_TRY(context.check());
    RS_LET(const Entry entry, takeEntry(journal));
    RS_TRY(play(entry));
  }
  return {};
}

template <class Request>
Player::Kind Player::kindOf() {
  if constexpr (kJournaled<Request>) {
    return {Request::kWrites, &Player::playAs<Request>};
  } else {
    return {};
  }
}

const Player::Kind* Player::kindNamed(std::string_view name) {
#define ROWSCOPE_LESSON_KIND(Request) {#Request, kindOf<api::Request>()},
  static const std::map<std::string_view, Kind> kKinds = {ROWSCOPE_LESSON_CALLS(ROWSCOPE_LESSON_KIND)};
#undef ROWSCOPE_LESSON_KIND
  const auto found = kKinds.find(name);
  return found != kKinds.end() && found->second.play ? &found->second : nullptr;
}

Result<void> Player::play(const Entry& entry, api::TraceSink* trace, const std::any& done) {
  constexpr int64_t kLongestLessonMs = int64_t{10} * 365 * 24 * 3600 * 1000;
  const Kind* kind = kindNamed(entry.name);
  if (!kind && entry.name != kPauseEntry) {
    return makeError(ErrorCode::Corrupt, "The journal has a request that no lesson takes: {}",
                     readableBytes(entry.name));
  }
  if (entry.timeMs < clock_->lastMs() || entry.timeMs > kLessonStartMs + kLongestLessonMs)
    return Error(ErrorCode::Corrupt, "The times in the journal are out of order");
  const size_t sizeBefore = journal_.size();
  appendEntry(journal_, entry);
  if (journal_.size() > kMaxJournalBytes) {
    journal_.resize(sizeBefore);
    return makeError(ErrorCode::RequestTooBig, "A lesson's journal holds at most {}. Reset the lesson",
                     sizeText(kMaxJournalBytes));
  }
  clock_->holdAt(entry.timeMs);
  Result<void> played = kind ? (this->*kind->play)(entry, trace, done) : Result<void>();
  clock_->release();
  if (!played) journal_.resize(sizeBefore);
  return played;
}

template <class Request>
Result<void> Player::playAs(const Entry& entry, api::TraceSink* trace, const std::any& done) {
  typename wire::Rpc<Request>::Message message;
  const auto body = std::make_shared<Bytes>(entry.body);
  RS_LET(CellBlock cells, remote::parseBody({body, *body}, message));
  RS_LET(const Request request, wire::decodeAs<Request>(message, std::move(cells)));

  const api::Context context{.trace = trace, .nonce = entry.nonce};
  Witness::Call call{*sandbox_, entry.server, context};
  auto answer = witness_.make(call, request);
  if (Request::kWrites) settle();

  // What a client retries, and how it finds regions, is none of the student's doing.
  if (!settingUp_ && !call.continues && !willBeRetried(answer) && !looksRegionsUp(request, call.began)) {
    const std::string command = commandFor(request);
    witness_.activity().addStep({entry.timeMs, command.empty() ? std::string(entry.name) : command,
                                 answer ? "" : answer.error().message, call.began});
  }
  if (done.has_value()) std::any_cast<const api::Done<typename Request::Response>&>(done)(std::move(answer));
  return {};
}

void Player::settle() {
  sandbox_->waitUntilIdle();
  if (peer_) peer_->sandbox_->waitUntilIdle();
  for (Event& event :
       askOnce(*sandbox_, api::ReadEvents{.after = lastEvent_}).value_or(std::vector<Event>())) {
    lastEvent_ = event.sequence;
    witness_.activity().addEvent(std::move(event));
  }
}

Result<Bytes> Player::journalBeforeLastChange() const {
  constexpr int64_t kLongestGapInBurstMs = 300;
  size_t cut = journal_.size();
  std::optional<int64_t> lastChangeMs;
  for (BytesView rest = journal_; !rest.empty();) {
    const size_t offset = journal_.size() - rest.size();
    RS_LET(const Entry entry, takeEntry(rest));
    const Kind* kind = kindNamed(entry.name);
    if (!kind || !kind->writes) continue;
    if (!lastChangeMs || entry.timeMs - *lastChangeMs > kLongestGapInBurstMs) cut = offset;
    lastChangeMs = entry.timeMs;
  }
  return journal_.substr(0, cut);
}

}  // namespace rowscope::lessons
