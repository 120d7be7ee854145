#pragma once

#include <QObject>
#include <QTimer>

#include "lessons/student/sitting.h"
#include "ui/session/session.h"

namespace rowscope::ui {

/// That of the window.
lessons::Language courseLanguage();
QString showText(const lessons::Text& text);
lessons::Progress progressOf(const lessons::Course& course);

/// A lesson that is open as one of the window's clusters. It lives with that session, and checks and keeps
/// the work whichever page is in view.
class LessonRun : public QObject {
  Q_OBJECT

 public:
  /// Asks the window that holds `from` to show the lesson.
  static void open(Session& from, std::shared_ptr<const lessons::Course> course, size_t index);

  /// Null unless the session is a lesson's.
  static LessonRun* of(Session& session) { return session.findChild<LessonRun*>(); }
  ~LessonRun() override;

  const std::shared_ptr<const lessons::Course>& course() const { return course_; }
  size_t index() const { return index_; }
  const lessons::Lesson& lesson() const { return course_->lessons[index_]; }

  /// Null until the lesson has opened and been checked.
  const lessons::Sitting::Review* review() const { return review_ ? &*review_ : nullptr; }
  const lessons::Notes& notes() const { return notes_; }
  void changeNotes(const std::function<void(lessons::Notes&)>& change);

  enum class Back : uint8_t { OneStep, ToStart };
  void goBack(Back how);

  /// For a lesson whose kept work would not open.
  void openAfresh();

 signals:
  void changed();
  void failed(const rowscope::Error& error);

 private:
  struct Opening;
  LessonRun(Session& session, std::shared_ptr<const lessons::Course> course, size_t index,
            std::shared_ptr<Opening> opening);
  void takeSitting();
  void reviewIfDue();
  bool due() const;

  Session& session_;
  std::shared_ptr<const lessons::Course> course_;
  size_t index_;
  std::shared_ptr<Opening> opening_;
  std::shared_ptr<lessons::Sitting> sitting_;
  lessons::Notes notes_;
  std::optional<lessons::Sitting::Review> review_;
  std::optional<std::pair<uint64_t, lessons::Notes>> reviewed_;  ///< The lab's revision, and the notes.
  QTimer poll_;
  Job reviewJob_;
  Job backJob_;
};

}  // namespace rowscope::ui
