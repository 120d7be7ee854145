#pragma once

#include <any>

#include "lessons/lab/journal.h"
#include "lessons/lab/lesson_clock.h"
#include "lessons/lab/setup.h"
#include "lessons/lab/witness.h"
#include "sandbox/sandbox.h"

namespace rowscope::lessons {

/// A lesson's sandbox, in memory, which plays one entry at a time and lets it settle. A student's live
/// requests and a hand-in's take this same path, which is why they give the same results. For one thread at a
/// time.
class Player {
 public:
  /// With the set-up played, and forgotten.
  static Result<std::unique_ptr<Player>> open(const Setup& setup, const api::Context& context);

  /// A request that fails is no error here: it failed for the student too.
  Result<void> replay(BytesView journal, const api::Context& context);

  /// Adds the entry to the journal and makes its call. `done` is empty, or holds the request's api::Done,
  /// which is called unless this fails.
  Result<void> play(const Entry& entry, api::TraceSink* trace = nullptr, const std::any& done = {});

  /// The journal without its last burst of changes: one command, or one loop.
  Result<Bytes> journalBeforeLastChange() const;

  const std::shared_ptr<sandbox::Sandbox>& sandbox() const { return sandbox_; }
  std::shared_ptr<api::Cluster> peer() const { return peer_ ? peer_->sandbox_ : nullptr; }
  LessonClock& clock() { return *clock_; }
  const Bytes& journal() const { return journal_; }
  const Activity& activity() { return witness_.activity(); }
  uint64_t lastEvent() const { return lastEvent_; }

 private:
  struct Kind {
    bool writes = false;
    Result<void> (Player::*play)(const Entry&, api::TraceSink*, const std::any&) = nullptr;
  };
  static const Kind* kindNamed(std::string_view name);

  template <class Request>
  static Kind kindOf();
  template <class Request>
  Result<void> playAs(const Entry& entry, api::TraceSink* trace, const std::any& done);
  void settle();

  std::shared_ptr<LessonClock> clock_ = std::make_shared<LessonClock>();
  std::unique_ptr<Player> peer_;
  std::shared_ptr<sandbox::Sandbox> sandbox_;
  Witness witness_;
  Bytes journal_;
  uint64_t lastEvent_ = 0;
  bool settingUp_ = true;
};

}  // namespace rowscope::lessons
