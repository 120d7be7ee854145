#include "sandbox/cluster/event_log.h"

#include <algorithm>

namespace rowscope::sandbox {

void EventLog::record(Event event, std::vector<api::Rewrite> rewrites) {
  // Keys can be long too, and these stay in memory.
  for (api::Rewrite& rewrite : rewrites) {
    for (JudgedCell& judged : rewrite.cells) {
      for (Bytes* key : {&judged.cell.row, &judged.cell.qualifier})
        key->substr(0, CellCopy::kMostValueBytes).swap(*key);
    }
  }
  const std::lock_guard lock(mutex_);
  event.sequence = ++lastSequence_;
  event.timeMs = clock_.nowMs();
  events_.push_back(std::move(event));
  if (events_.size() > kCapacity) events_.pop_front();
  if (!rewrites.empty()) rewrites_[lastSequence_] = std::move(rewrites);
  if (rewrites_.size() > kExplainedEvents) rewrites_.erase(rewrites_.begin());
  if (!readers_.empty()) timers_.post("answer event readers", [this] { answerReaders(); });
}

std::vector<api::Rewrite> EventLog::rewritesOf(uint64_t sequence) const {
  const std::lock_guard lock(mutex_);
  const auto found = rewrites_.find(sequence);
  return found == rewrites_.end() ? std::vector<api::Rewrite>() : found->second;
}

std::vector<Event> EventLog::eventsAfter(uint64_t sequence) const {
  const std::lock_guard lock(mutex_);
  return {std::ranges::upper_bound(events_, sequence, {}, &Event::sequence), events_.end()};
}

void EventLog::read(const api::ReadEvents& request, const api::Context& context,
                    api::Done<std::vector<Event>> done) {
  auto events = eventsAfter(request.after);
  if (!events.empty() || request.waitMs == 0) return done(std::move(events));

  const auto call = PendingCall<std::vector<Event>>::start(timers_, context, false, std::move(done));
  const auto timer = timers_.postAfter(std::chrono::milliseconds(request.waitMs), "end a wait for events",
                                       [call] { call->answer(std::vector<Event>()); });
  {
    const std::lock_guard lock(mutex_);
    readers_.push_back({request.after, call, timer});
  }
  answerReaders();  // One may have come meanwhile.
}

void EventLog::answerReaders() {
  std::list<Reader> ready;
  {
    const std::lock_guard lock(mutex_);
    for (auto next = readers_.begin(); next != readers_.end();) {
      const auto reader = next++;
      if (reader->after < lastSequence_ || reader->call.expired())
        ready.splice(ready.end(), readers_, reader);
    }
  }
  for (const Reader& reader : ready) {
    if (const auto call = reader.call.lock()) call->answer(eventsAfter(reader.after));
    timers_.cancel(reader.timer);
  }
}

}  // namespace rowscope::sandbox
