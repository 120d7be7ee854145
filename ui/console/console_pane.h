#pragma once

#include <QSplitter>
#include <QStackedWidget>

#include "ui/console/command_input.h"
#include "ui/console/console.h"
#include "ui/console/transcript_view.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// A session's shell: its transcript above an input.
class ConsolePane : public QWidget {
  Q_OBJECT

 public:
  /// `invitation` stands in for the transcript while that is empty.
  ConsolePane(Session& session, QWidget* invitation);

  /// Between the transcript and the input, with a share of the transcript's room.
  void addBelowTranscript(QWidget* widget);

  /// Prints as into a pipe. In a narrow pane, the stock shell's padded columns would cut every value in two.
  void printUnpadded() { padded_ = false; }

  /// Puts a command in the input, for the user to run.
  void offer(const QString& command);
  void runFile(const QString& path);
  void clear() { transcript_->clear(); }

  /// Moves to the input with a key that types or pastes. It ignores any other.
  void takeTyping(QKeyEvent* event);

 protected:
  void keyPressEvent(QKeyEvent* event) override { takeTyping(event); }
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void submit();
  void prepareToRun();
  void showState();
  void showNote(const QString& note);

  Console& console_;
  TranscriptView* transcript_;
  QStackedWidget* output_;
  QSplitter* splitter_;
  Label* prompt_;
  CommandInput* input_;
  Label* note_;
  QPushButton* run_;
  QPushButton* stop_;
  bool padded_ = true;
  QString typedAhead_;  ///< Set aside while a question is open, so that it cannot become the answer.
};

}  // namespace rowscope::ui
