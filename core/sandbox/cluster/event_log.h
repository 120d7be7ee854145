#pragma once

#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <vector>

#include "api/internals.h"
#include "sandbox/cluster/pending_call.h"
#include "storage/io/clock.h"

namespace rowscope::sandbox {

/// The latest events, in memory. Thread-safe.
class EventLog {
 public:
  static constexpr size_t kCapacity = 10000;
  static constexpr size_t kExplainedEvents = 64;  ///< How many keep their before and after.

  /// Waiting readers are answered on `timers`, never under a lock of whoever records.
  EventLog(const storage::Clock& clock, storage::Executor& timers) : clock_(clock), timers_(timers) {}

  /// Fills in the sequence and the time.
  void record(Event event, std::vector<api::Rewrite> rewrites = {});
  std::vector<api::Rewrite> rewritesOf(uint64_t sequence) const;
  void read(const api::ReadEvents& request, const api::Context& context, api::Done<std::vector<Event>> done);

 private:
  struct Reader {
    uint64_t after = 0;
    std::weak_ptr<PendingCall<std::vector<Event>>> call;  ///< Its timer owns it.
    storage::Executor::TaskId timer = 0;
  };

  std::vector<Event> eventsAfter(uint64_t sequence) const;
  void answerReaders();

  const storage::Clock& clock_;
  storage::Executor& timers_;
  mutable std::mutex mutex_;
  std::deque<Event> events_;
  std::map<uint64_t, std::vector<api::Rewrite>> rewrites_;
  uint64_t lastSequence_ = 0;
  std::list<Reader> readers_;
};

}  // namespace rowscope::sandbox
