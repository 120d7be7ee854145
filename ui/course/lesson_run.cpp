#include "ui/course/lesson_run.h"

#include <QLocale>

#include <atomic>

#include "ui/console/console.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

lessons::Language courseLanguage() {
  return QLocale().language() == QLocale::Chinese ? lessons::Language::Chinese : lessons::Language::English;
}

QString showText(const lessons::Text& text) { return toQString(text.in(courseLanguage())); }

lessons::Progress progressOf(const lessons::Course& course) {
  return {connect::dataFolder() / "course", course};
}

/// Shared with the session's opener, which runs on another thread.
struct LessonRun::Opening {
  std::atomic<bool> afresh = false;
  std::weak_ptr<lessons::Sitting> sitting;  ///< Set before the session goes live.
};

void LessonRun::open(Session& from, std::shared_ptr<const lessons::Course> course, size_t index) {
  const lessons::Lesson& lesson = course->lessons[index];
  const auto opening = std::make_shared<Opening>();
  const std::string key = "lesson:" + course->name + '/' + lesson.id;
  const auto opener = [opening, course, index,
                       key](const api::Context& context) -> Result<connect::Connection> {
    RS_LET(const auto sitting,
           lessons::Sitting::open(course->lessons[index], progressOf(*course), opening->afresh, context));
    opening->sitting = sitting;
    const std::shared_ptr<api::Cluster> lab(sitting, sitting->lab().get());
    return connect::Connection{.client = std::make_shared<client::Client>(lab),
                               .name = key,
                               .address = key,
                               .kind = connect::AddressKind::Temporary};
  };
  const auto guest =
      std::make_shared<Session>(key, [index] { return tr("Lesson %1").arg(index + 1); }, opener);
  new LessonRun(*guest, course, index, opening);
  emit from.guestWanted(guest, QStringLiteral("course"));
}

LessonRun::LessonRun(Session& session, std::shared_ptr<const lessons::Course> course, size_t index,
                     std::shared_ptr<Opening> opening)
    : QObject(&session),
      session_(session),
      course_(std::move(course)),
      index_(index),
      opening_(std::move(opening)) {
  // The pause starts when a review ends, so that a long loop of requests is not held up by checks.
  poll_.setSingleShot(true);
  poll_.setInterval(std::chrono::milliseconds(200));
  connect(&poll_, &QTimer::timeout, this, &LessonRun::reviewIfDue);
  connect(&session, &Session::stateChanged, this, &LessonRun::takeSitting);
}

LessonRun::~LessonRun() {
  if (!sitting_) return;
  const bool unsaved = due();
  inBackground([unsaved, sitting = std::move(sitting_), notes = notes_] {
    if (unsaved) sitting->review(notes);
  });
}

void LessonRun::takeSitting() {
  if (sitting_ || !session_.client()) return;
  sitting_ = opening_->sitting.lock();
  notes_ = sitting_->notesAtStart();
  reviewIfDue();
}

void LessonRun::openAfresh() {
  opening_->afresh = true;
  session_.open();
}

void LessonRun::changeNotes(const std::function<void(lessons::Notes&)>& change) {
  change(notes_);
  emit changed();
  reviewIfDue();
}

bool LessonRun::due() const { return reviewed_ != std::pair(sitting_->lab()->revision(), notes_); }

void LessonRun::reviewIfDue() {
  if (reviewJob_.running()) return;
  if (!due()) return poll_.start();
  reviewJob_.run(
      [sitting = sitting_, notes = notes_](const api::Context& /*context*/) {
        return sitting->review(notes);
      },
      [this, seen = std::pair(sitting_->lab()->revision(), notes_)](lessons::Sitting::Review review) {
        reviewed_ = seen;
        review_ = std::move(review);
        poll_.start();
        emit changed();
      });
}

void LessonRun::goBack(Back how) {
  if (!sitting_ || backJob_.running()) return;
  Console::of(session_).stop();
  backJob_.run(
      [sitting = sitting_, how](const api::Context& context) {
        return how == Back::OneStep ? sitting->lab()->undo(context) : sitting->lab()->reset(context);
      },
      [this, how](const Result<void>& done) {
        if (!done) return emit failed(done.error());
        Console::of(session_).reportChange(how == Back::OneStep
                                               ? tr("The last change was taken back.")
                                               : tr("The sandbox is back at the lesson's start."));
        reviewIfDue();
      });
}

}  // namespace rowscope::ui
