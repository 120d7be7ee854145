#pragma once

#include <QScrollArea>

#include "ui/course/lesson_run.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// A lesson's checks and questions, each with whether it is met and what is still wrong.
class GoalList : public QWidget {
  Q_OBJECT

 public:
  /// `action` stands beside the heading.
  GoalList(LessonRun& run, QWidget* action);

  QScrollArea* area() const { return area_; }

 private:
  struct Goal {
    QWidget* row;
    IconView* mark;
    Label* feedback;
  };

  Goal makeGoal(size_t index);
  bool isQuestion(size_t index) const;
  bool isMet(size_t index) const;
  QString feedbackFor(size_t index, bool stressed) const;
  void refresh();

  LessonRun& run_;
  Label* tally_;
  QScrollArea* area_;
  std::vector<Goal> goals_;
  size_t next_ = 0;  ///< The first goal that is not met.
};

}  // namespace rowscope::ui
