#pragma once

#include "lessons/format/course.h"
#include "ui/course/course_memory.h"
#include "ui/course/lesson_tile.h"
#include "ui/frame/page.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

class Session;

/// The lesson itself if the session is a lesson's, and otherwise the course's map.
Page* makeCoursePage(Session& session);

/// A course's lessons by chapter, with how far the student has come.
class CoursePage : public Page {
  Q_OBJECT

 public:
  explicit CoursePage(Session& session);

  /// Empty is the built-in course. One that loads is remembered.
  void openCourse(const QString& folder) { load(folder); }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Overview {
    std::shared_ptr<const lessons::Course> course;
    std::vector<LessonTile::Standing> standings;
    CourseMemory memory;
  };

  static Result<Overview> readOverview(const std::optional<QString>& folder);

  /// Nothing: the course that is remembered.
  void load(const std::optional<QString>& folder);
  void showOverview();
  QWidget* makeMap(size_t next);
  void askForCourse();
  void handIn();

  Session& session_;
  Overview overview_;
  QBoxLayout* body_;
  Banner* banner_;
  StateView* state_;
  QPushButton* builtIn_;
  QPushButton* handIn_;
  QWidget* shown_ = nullptr;
  Job job_;
};

}  // namespace rowscope::ui
