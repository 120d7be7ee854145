#include <fstream>
#include <sstream>

#include "fuzz/targets/targets.h"
#include "lessons/format/lesson.h"
#include "lessons/lab/player.h"
#include "lessons/student/hand_in.h"
#include "storage/io/checksum.h"

namespace rowscope::fuzz {
namespace {

Bytes lessonSample(const char* name) {
  std::ostringstream contents;
  contents << std::ifstream(fmt::format("{}/{}", ROWSCOPE_LESSON_SAMPLES, name)).rdbuf();
  return contents.str();
}

std::vector<Bytes> lessonSeeds() { return {lessonSample("sample.toml")}; }

bool readLesson(BytesView input) { return lessons::Lesson::parse("sample", Bytes(input)).has_value(); }

/// Without its checksum, which anybody who edits a hand-in can work out again.
std::vector<Bytes> handInSeeds() {
  const Bytes file = lessonSample("sample.handin");
  return {file.substr(0, file.size() - sizeof(uint32_t))};
}

bool replayHandIn(BytesView input) {
  Bytes file(input);
  appendBigEndian(file, storage::crc32c(file));
  const auto handIn = lessons::HandIn::decode(file);
  if (!handIn || handIn->attempts.empty()) return false;
  static const auto kSetup =
      sure(lessons::Setup::prepare(sure(lessons::Lesson::parse("sample", lessonSeeds().front())).stage));
  const api::Context context = api::Context().within(std::chrono::seconds(10));
  return sure(lessons::Player::open(kSetup, context))
      ->replay(handIn->attempts.front().journal, context)
      .has_value();
}

}  // namespace

std::vector<Target> lessonTargets() {
  return {{"lesson", lessonSeeds, readLesson}, {"hand-in", handInSeeds, replayHandIn}};
}

}  // namespace rowscope::fuzz
