#include "ui/console/console_pane.h"

#include <QKeyEvent>
#include <QShortcut>

#include <utility>

#include "ui/session/session.h"

namespace rowscope::ui {

ConsolePane::ConsolePane(Session& session, QWidget* invitation)
    : console_(Console::of(session)),
      transcript_(new TranscriptView(console_.transcript())),
      output_(new QStackedWidget),
      splitter_(new QSplitter(Qt::Vertical)),
      prompt_(named("prompt", new Label({}, TextStyle::Mono, Role::Dim))),
      input_(new CommandInput(session.client(), console_.history())),
      note_(named("note", new Label({}, TextStyle::Caption, Role::Dim))),
      run_(named("run", button(tr("Run"), "play-fill", ButtonKind::Primary))),
      stop_(named("stop", button(tr("Stop"), "stop-fill"))) {
  output_->addWidget(invitation);
  output_->addWidget(transcript_);
  splitter_->addWidget(new Card(column({output_}), 0));
  splitter_->setChildrenCollapsible(false);
  note_->setWordWrap(true);
  setLayout(column({{splitter_, 1}, row({prompt_, {input_, 1}, run_, stop_}), note_}, 10));
  setFocusProxy(input_);
  run_->setFocusPolicy(Qt::TabFocus);
  stop_->setFocusPolicy(Qt::TabFocus);
  transcript_->installEventFilter(this);
  input_->installEventFilter(this);

  connect(run_, &QPushButton::clicked, this, &ConsolePane::submit);
  connect(stop_, &QPushButton::clicked, &console_, &Console::stop);
  connect(new QShortcut(QKeySequence(Qt::Key_Escape), this), &QShortcut::activated, &console_,
          &Console::stop);
  connect(input_, &CommandInput::submitted, this, &ConsolePane::submit);
  connect(input_, &CommandInput::noted, this, &ConsolePane::showNote);
  connect(&console_, &Console::stateChanged, this, &ConsolePane::showState);
  const auto showOutput = [this] { output_->setCurrentIndex(console_.transcript().isEmpty() ? 0 : 1); };
  connect(&console_.transcript(), &QTextDocument::contentsChanged, this, showOutput);
  showOutput();
  showState();
}

void ConsolePane::addBelowTranscript(QWidget* widget) {
  splitter_->addWidget(widget);
  splitter_->setSizes({1000, 800});
}

void ConsolePane::offer(const QString& command) {
  input_->setText(command);
  input_->setFocus();
}

void ConsolePane::runFile(const QString& path) {
  prepareToRun();
  console_.runFile(path);
}

void ConsolePane::takeTyping(QKeyEvent* event) {
  const bool types = !event->text().isEmpty() && event->text().front().isPrint() &&
                     !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
  if (!types && !event->matches(QKeySequence::Paste)) return event->ignore();
  input_->setFocus();
  types ? input_->insertPlainText(event->text()) : input_->paste();
  event->accept();
}

// As in a terminal, Ctrl+C stops, but not while there is a selection to copy.
bool ConsolePane::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy) ||
      static_cast<QPlainTextEdit*>(watched)->textCursor().hasSelection())
    return false;
  console_.stop();
  return true;
}

void ConsolePane::submit() {
  if (console_.state() == Console::State::Running) return;
  prepareToRun();
  if (console_.state() == Console::State::Asking) return console_.answer(input_->take());
  console_.run(input_->take());
}

void ConsolePane::prepareToRun() {
  console_.setWidth(padded_ ? transcript_->columnsIn(output_->width()) : 0);
  transcript_->followEnd();
  input_->setFocus();
}

void ConsolePane::showState() {
  const Console::State state = console_.state();
  const bool asking = state == Console::State::Asking;
  if (asking) {
    typedAhead_ = input_->take();
  } else if (!typedAhead_.isEmpty()) {
    input_->setText(std::exchange(typedAhead_, {}));
  }
  prompt_->setText(asking ? QStringLiteral("(y/n)?") : console_.prompt().trimmed());
  prompt_->setRole(asking ? Role::Warning : Role::Dim);
  run_->setEnabled(state != Console::State::Running);
  stop_->setEnabled(state != Console::State::Ready);
  showNote({});
}

void ConsolePane::showNote(const QString& note) {
  note_->setRole(note.isEmpty() ? Role::Dim : Role::Text);
  if (!note.isEmpty()) return note_->setText(note);
  switch (console_.state()) {
    case Console::State::Ready:
      return note_->setText(tr("Enter runs  ·  Shift+Enter adds a line  ·  Tab completes  ·  ↑ ↓ recall"));
    case Console::State::Running:
      return note_->setText(tr("Running… Esc or Ctrl+C stops."));
    case Console::State::Asking:
      return note_->setText(tr("Answer y or n, and press Enter. Esc cancels."));
  }
}

}  // namespace rowscope::ui
