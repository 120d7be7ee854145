#include "fuzz/targets/targets.h"
#include "lessons/checks/verdict.h"
#include "lessons/format/course.h"
#include "lessons/lab/journal.h"
#include "lessons/student/hand_in.h"
#include "storage/io/checksum.h"

namespace rowscope::fuzz {
namespace {

Bytes lessonSample(const char* name) { return samples("lessons/samples", name).front(); }

std::vector<Bytes> lessonSeeds() {
  std::vector<Bytes> seeds = {lessonSample("sample.toml")};
  for (const lessons::Lesson& lesson : sure(lessons::Course::builtIn()).lessons)
    seeds.push_back(lesson.source);
  return seeds;
}

bool readLesson(BytesView input) {
  const auto lesson = lessons::Lesson::parse("sample", Bytes(input));
  if (lesson) lesson->withoutSolutions();
  return lesson.has_value();
}

// A hand-in is fuzzed without its checksum, which anybody who edits one can work out again.

Bytes withoutChecksum(const Bytes& file) { return file.substr(0, file.size() - sizeof(uint32_t)); }

Result<lessons::HandIn> decodeUnchecked(BytesView input) {
  return lessons::HandIn::decode(Bytes(input) + toBigEndian(storage::crc32c(input)));
}

std::vector<Bytes> handInSeeds() { return {withoutChecksum(lessonSample("sample.handin"))}; }

bool gradeHandIn(BytesView input) {
  const auto handIn = decodeUnchecked(input);
  if (!handIn || handIn->attempts.empty()) return false;
  static const auto kLesson = sure(lessons::Lesson::parse("sample", lessonSample("sample.toml")));
  static const auto kSetup = sure(lessons::Setup::prepare(kLesson.stage));
  const lessons::Attempt& attempt = handIn->attempts.front();
  const auto lab = lessons::Lab::open(kSetup, attempt.journal, lessons::Lab::Time::Still,
                                      api::Context().within(std::chrono::seconds(60)));
  if (lab)
    (*lab)->inspect([&](const lessons::Scene& scene) { judge(kLesson, scene, attempt.notes.answers); });
  return lab.has_value();
}

Bytes damageHandIn(BytesView input, Damager& damager) {
  auto handIn = decodeUnchecked(input);
  if (!handIn || handIn->attempts.empty()) return damager.bytes(input);
  Bytes& journal = handIn->attempts.front().journal;
  Bytes damaged;
  for (BytesView rest = journal; auto entry = lessons::takeEntry(rest);) {
    const Bytes body = damager.below(6) == 0 ? damager.body(entry->body, 1) : Bytes(entry->body);
    entry->body = body;
    appendEntry(damaged, *entry);
  }
  journal = damaged;
  const auto file = handIn->encode();
  return file ? withoutChecksum(*file) : Bytes(input);
}

}  // namespace

std::vector<Target> lessonTargets() {
  return {{"lesson", lessonSeeds, readLesson}, {"hand-in", handInSeeds, gradeHandIn, damageHandIn}};
}

}  // namespace rowscope::fuzz
