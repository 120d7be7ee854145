#pragma once

#include <QScrollArea>
#include <QTabWidget>

#include "ui/course/prediction_card.h"
#include "ui/course/prose.h"

namespace rowscope::ui {

/// What a student reads: the explanation with its prediction, and the task with its goals and hints.
class LessonSheet : public QTabWidget {
  Q_OBJECT

 public:
  static constexpr int kTaskStep = 1;

  /// The run must have had its first review.
  explicit LessonSheet(LessonRun& run);

  /// Whether a prediction is in view that is still to be made.
  bool isPredicting() const;

 signals:
  void commandChosen(const QString& command);

 protected:
  void showEvent(QShowEvent* event) override {
    QTabWidget::showEvent(event);
    revealUnseen();
  }

 private:
  Prose* prose(const QString& markdown);
  QWidget* makeLearnStep();
  QWidget* makeTaskStep();
  void keepPrediction();
  void openHelp();
  void showInTask(QWidget* card, bool shown);
  void revealUnseen();
  void refresh();

  LessonRun& run_;
  const lessons::Lesson& lesson_;
  PredictionCard* prediction_ = nullptr;
  QPushButton* start_ = nullptr;
  QScrollArea* task_ = nullptr;
  std::vector<QWidget*> hints_;
  QWidget* solution_ = nullptr;
  QWidget* answer_ = nullptr;  ///< The prediction again, where the student is when the lesson is passed.
  QWidget* unseen_ = nullptr;  ///< A card that appeared while the task was out of view.
  QPushButton* help_ = nullptr;
};

}  // namespace rowscope::ui
