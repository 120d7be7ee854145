#include "lessons/lab/lab.h"

#include <mutex>

#include "lessons/lab/player.h"
#include "remote/envelope.h"
#include "storage/io/executor.h"

namespace rowscope::lessons {

struct Lab::Shared {
  /// The sandbox of the moment. Its events are numbered on from those of the one before.
  struct Current {
    std::shared_ptr<api::Cluster> sandbox;
    uint64_t eventsBefore = 0;
  };

  Current current() {
    const std::lock_guard lock(currentMutex);
    return shown;
  }

  /// Call with `turn` held.
  Result<void> startFrom(BytesView journal, const api::Context& context) {
    RS_LET(auto fresh, Player::open(setup, context));
    RS_TRY(fresh->replay(journal, context));
    if (time == Time::Running) fresh->clock().startRunning();
    {
      const std::lock_guard lock(currentMutex);
      shown = {fresh->sandbox(), shown.eventsBefore + (player ? player->lastEvent() : 0)};
    }
    player = std::move(fresh);
    ++revision;
    return {};
  }

  Result<void> play(Entry entry, bool writes, const api::Context& context, const std::any& done) {
    const std::lock_guard lock(turn);
    RS_TRY(context.check());
    if (!player) return closed();
    entry.timeMs = player->clock().next(writes);
    ++revision;
    return player->play(entry, context.trace, done);
  }

  static Error closed() { return {ErrorCode::Cancelled, "The lesson was closed"}; }

  Setup setup;
  Time time = Time::Still;
  std::atomic<uint64_t> revision = 0;

  std::mutex turn;  ///< Guards the player.
  std::unique_ptr<Player> player;

  std::mutex currentMutex;
  Current shown;
  storage::Executor requests{1};  ///< Takes tasks only while `shown` has a sandbox.
};

class Lab::Front final : public api::Locator,
                         public api::Master,
                         public api::RegionServer,
                         public api::Internals {
 public:
  Front(std::shared_ptr<Shared> shared, ServerName server)
      : shared_(std::move(shared)), server_(std::move(server)) {}

  ROWSCOPE_LESSON_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request>
  void dispatch(const Request& request, const api::Context& context,
                api::Done<typename Request::Response> done) {
    if constexpr (kRefused<Request>) {
      done(makeError(ErrorCode::Unsupported, "A lesson reaches no files, so it refuses {}",
                     remote::kNameOf<Request>));
    } else if constexpr (kJournaled<Request>) {
      Bytes body;
      const auto encoded = remote::appendBody<typename wire::Rpc<Request>::Message>(body, request);
      if (!encoded) return done(encoded.error());
      enqueue(remote::kNameOf<Request>, Request::kWrites, std::move(body), context, done, done);
    } else if (const auto current = shared_->current(); current.sandbox) {
      pass(current, request, context, std::move(done));
    } else {
      done(Shared::closed());
    }
  }

  void enqueue(std::string_view name, bool writes, Bytes body, const api::Context& context, std::any done,
               const std::function<void(Error)>& fail) {
    std::unique_lock lock(shared_->currentMutex);
    if (!shared_->shown.sandbox) {
      lock.unlock();
      return fail(Shared::closed());
    }
    shared_->requests.post("request", [shared = shared_.get(), server = server_, body = std::move(body),
                                       done = std::move(done), name, writes, context, fail] {
      const auto played = shared->play({name, 0, server, context.nonce, body}, writes, context, done);
      if (!played) fail(played.error());
    });
  }

  template <class Request>
  void pass(const Shared::Current& current, const Request& request, const api::Context& context,
            api::Done<typename Request::Response> done) {
    api::routeCall(*current.sandbox, server_, request, context, std::move(done));
  }

  void pass(const Shared::Current& current, api::ExplainEvent request, const api::Context& context,
            api::Done<api::ExplainEvent::Response> done) {
    request.sequence -= std::min(request.sequence, current.eventsBefore);
    api::routeCall(*current.sandbox, server_, request, context, std::move(done));
  }

  void pass(const Shared::Current& current, api::ReadEvents request, const api::Context& context,
            api::Done<std::vector<Event>> done) {
    request.after -= std::min(request.after, current.eventsBefore);
    api::routeCall(
        *current.sandbox, server_, request, context,
        [before = current.eventsBefore, done = std::move(done)](Result<std::vector<Event>> events) {
          if (events) {
            for (Event& event : *events) event.sequence += before;
          }
          done(std::move(events));
        });
  }

  const std::shared_ptr<Shared> shared_;
  const ServerName server_;
};

Result<std::shared_ptr<Lab>> Lab::open(Setup setup, BytesView journal, Time time,
                                       const api::Context& context) {
  auto shared = std::make_shared<Shared>();
  shared->setup = std::move(setup);
  shared->time = time;
  RS_TRY(shared->startFrom(journal, context));
  return std::shared_ptr<Lab>(new Lab(std::move(shared)));
}

Lab::Lab(std::shared_ptr<Shared> shared)
    : shared_(std::move(shared)), front_(std::make_unique<Front>(shared_, ServerName())) {}

Lab::~Lab() {
  {
    const std::scoped_lock lock(shared_->currentMutex);
    shared_->shown = {};
  }
  {
    const std::scoped_lock lock(shared_->turn);
    shared_->player.reset();
  }
  shared_->requests.waitUntilIdle();
  shared_->requests.shutDown();
}

api::Locator& Lab::locator() { return *front_; }
api::Master& Lab::master() { return *front_; }
api::Internals* Lab::internals() { return front_.get(); }

std::shared_ptr<api::RegionServer> Lab::regionServer(const ServerName& name) {
  return std::make_shared<Front>(shared_, name);
}

Result<void> Lab::reset(const api::Context& context) {
  const std::lock_guard lock(shared_->turn);
  return shared_->startFrom({}, context);
}

Result<void> Lab::undo(const api::Context& context) {
  const std::lock_guard lock(shared_->turn);
  RS_LET(const Bytes shorter, shared_->player->journalBeforeLastChange());
  return shared_->startFrom(shorter, context);
}

void Lab::inspect(const std::function<void(const Scene&)>& look) {
  const std::lock_guard lock(shared_->turn);
  Player& player = *shared_->player;
  // A cell may have expired since the last request, so the journal says when this was. If it is full, the
  // clock goes back to that request.
  if (const int64_t nowMs = player.clock().next(false);
      !player.journal().empty() && nowMs != player.clock().lastMs())
    (void)player.play({.name = kPauseEntry, .timeMs = nowMs});
  player.clock().holdAt(player.clock().lastMs());
  look({player.sandbox(), player.peer(), player.activity(), player.journal()});
  player.clock().release();
}

Bytes Lab::journal() {
  const std::lock_guard lock(shared_->turn);
  return shared_->player->journal();
}

uint64_t Lab::revision() const { return shared_->revision; }

}  // namespace rowscope::lessons
