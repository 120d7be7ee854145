#pragma once

#include "api/call.h"
#include "lessons/format/lesson.h"

namespace rowscope::lessons {

/// A stage whose scripts have been run once. Replaying their requests needs no Ruby, and is quick.
struct Setup {
  static Result<Setup> prepare(const Stage& stage, const api::Context& context = {});

  Stage stage;
  Bytes journal;
  Bytes peerJournal;
};

/// The cluster key of a lesson's own peer, and the only one that it takes.
constexpr std::string_view kLessonPeerKey = "lesson-peer:2181:/hbase";

inline Stage peerStageOf(const Stage& stage) { return {.servers = 1, .settings = stage.settings}; }

}  // namespace rowscope::lessons
