#pragma once

#include "ui/course/choice_list.h"
#include "ui/course/lesson_run.h"

namespace rowscope::ui {

/// A lesson's prediction. It is open until the student keeps a guess, and explained once the lesson is
/// passed.
class PredictionCard : public QWidget {
  Q_OBJECT

 public:
  /// The lesson must have a prediction.
  explicit PredictionCard(LessonRun& run);

  bool isOpen() const;
  size_t choice() const { return choices_->choice(); }

 signals:
  void chosen();

 private:
  void refresh();

  LessonRun& run_;
  ChoiceList* choices_;
  Label* note_;
  QWidget* because_;
};

}  // namespace rowscope::ui
