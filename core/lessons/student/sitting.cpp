#include "lessons/student/sitting.h"

namespace rowscope::lessons {
namespace {

std::optional<Picture> pictureIfAny(const std::shared_ptr<api::Cluster>& sandbox) {
  if (!sandbox) return std::nullopt;
  auto picture = Picture::of(*sandbox);
  return picture ? std::optional(*std::move(picture)) : std::nullopt;
}

}  // namespace

Sitting::Sitting(Lesson lesson, Progress progress, std::shared_ptr<Lab> lab, Progress::Kept kept)
    : lesson_(std::move(lesson)),
      progress_(std::move(progress)),
      lab_(std::move(lab)),
      notesAtStart_(kept.latest.notes),
      kept_(std::move(kept)) {}

Result<std::shared_ptr<Sitting>> Sitting::open(Lesson lesson, Progress progress, bool afresh,
                                               const api::Context& context) {
  auto loaded = progress.load(lesson);
  if (!loaded && (!afresh || loaded.error().code != ErrorCode::Corrupt)) return loaded.error();
  Progress::Kept kept = std::move(loaded)
                            .value_or(std::nullopt)
                            .value_or(Progress::Kept{{lesson.id, lesson.stage.fingerprint()}});
  RS_LET(Setup setup, Setup::prepare(lesson.stage, context));
  RS_LET(auto lab, Lab::open(std::move(setup), afresh ? BytesView() : kept.latest.journal, Lab::Time::Running,
                             context));
  return std::shared_ptr<Sitting>(
      new Sitting(std::move(lesson), std::move(progress), std::move(lab), std::move(kept)));
}

Sitting::Review Sitting::review(const Notes& notes) {
  const std::lock_guard lock(mutex_);
  Review review;
  Progress::Kept now{{lesson_.id, lesson_.stage.fingerprint(), notes}, kept_.passed};
  lab_->inspect([&](const Scene& scene) {
    review.verdict = judge(lesson_, scene, notes.answers);
    review.picture = pictureIfAny(scene.sandbox);
    review.peerPicture = pictureIfAny(scene.peer);
    now.latest.journal = scene.journal;
  });
  if (review.verdict.passed()) now.passed = now.latest;
  review.everPassed = now.passed.has_value();
  review.begun = !now.latest.journal.empty();
  if (now.latest == kept_.latest && now.passed == kept_.passed) return review;
  if (const auto saved = progress_.save(lesson_, now); saved) {
    kept_ = std::move(now);
  } else {
    review.notSaved = saved.error();
  }
  return review;
}

}  // namespace rowscope::lessons
