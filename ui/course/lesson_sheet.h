#pragma once

#include <QScrollArea>
#include <QTabWidget>

#include "ui/course/choice_list.h"
#include "ui/course/lesson_run.h"
#include "ui/course/prose.h"

namespace rowscope::ui {

/// A column that scrolls, and is as wide as its room.
QScrollArea* scrollingColumn(QBoxLayout* content);

/// What a student reads: the explanation with its prediction, and the task with its goals and hints.
class LessonSheet : public QTabWidget {
  Q_OBJECT

 public:
  /// The run must have had its first review.
  explicit LessonSheet(LessonRun& run);

 signals:
  void commandChosen(const QString& command);

 private:
  struct Goal {
    IconView* mark;
    Label* feedback;
  };

  Prose* prose(const QString& markdown);
  QWidget* makeLearnStep();
  QWidget* makeTaskStep();
  QWidget* makeGoals();
  void startTask();
  void openHelp();
  void refresh();
  void refreshPrediction();
  void refreshHelp();
  void followNextGoal();

  LessonRun& run_;
  const lessons::Lesson& lesson_;
  ChoiceList* prediction_ = nullptr;
  Label* predictionNote_ = nullptr;
  Prose* because_ = nullptr;
  QPushButton* start_ = nullptr;
  QScrollArea* task_ = nullptr;
  std::vector<QWidget*> hints_;
  QWidget* solution_ = nullptr;
  QPushButton* help_ = nullptr;
  Label* tally_ = nullptr;
  QScrollArea* goalsArea_ = nullptr;
  std::vector<Goal> goals_;
  size_t nextGoal_ = 0;
};

}  // namespace rowscope::ui
