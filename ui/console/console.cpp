#include "ui/console/console.h"

#include <QPlainTextDocumentLayout>
#include <QTextCursor>

#include <utility>

#include "ui/console/shell_highlighter.h"
#include "ui/console/shell_worker.h"
#include "ui/session/session.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

Console& Console::of(Session& session) {
  auto* console = session.findChild<Console*>();
  return console ? *console : *new Console(session);
}

Console::Console(Session& session)
    : QObject(&session),
      session_(session),
      // A lesson offers commands to click, and what they read would end up in a hand-in.
      worker_(std::make_shared<ShellWorker>(session.client(), !session.isGuest())),
      transcript_(new QTextDocument(this)),
      prompt_(toQString(worker_->conclude().prompt)) {
  transcript_->setDocumentLayout(new QPlainTextDocumentLayout(transcript_));
  transcript_->setMaximumBlockCount(OutputQueue::kMaxLines);
  new ShellHighlighter(transcript_, ShellHighlighter::Content::Transcript);
  // Each pause starts after a batch is laid out, so a slow machine still has time for the user.
  drainTimer_.setSingleShot(true);
  drainTimer_.setInterval(std::chrono::milliseconds(16));
  refreshTimer_.setSingleShot(true);
  refreshTimer_.setInterval(std::chrono::seconds(1));
  connect(&drainTimer_, &QTimer::timeout, this, &Console::drain);
  connect(&refreshTimer_, &QTimer::timeout, this, &Console::refreshPages);
}

// Ending a shell waits for its process.
Console::~Console() {
  inBackground([worker = std::move(worker_)] {});
}

void Console::run(const QString& lines) {
  constexpr qsizetype kMaxHistory = 200;
  if (state_ != State::Ready) return;
  if (!lines.trimmed().isEmpty()) {
    history_.removeAll(lines);
    history_.append(lines);
    if (history_.size() > kMaxHistory) history_.removeFirst();
  }
  start([text = lines.toStdString()](ShellWorker& worker, const api::Context& context) {
    worker.runLines(text, context);
  });
}

void Console::runFile(const QString& path) {
  if (state_ != State::Ready) return;
  start([path](ShellWorker& worker, const api::Context& context) { worker.runFile(path, context); });
}

void Console::answer(const QString& text) {
  worker_->answer(text.toStdString());
  drain();
}

void Console::stop() {
  // Even dropping an open statement is left to the worker, the only one to touch the shell.
  if (state_ == State::Ready)
    start([](ShellWorker& worker, const api::Context& /*context*/) { worker.discardOpenStatement(); });
  interrupt_.request_stop();
}

void Console::setWidth(int columns) { worker_->setWidth(static_cast<size_t>(std::max(columns, 0))); }

void Console::start(std::function<void(ShellWorker&, const api::Context&)> work) {
  // Cancelling the job would not tell when the shell is free again, so Stop has a source of its own.
  interrupt_ = {};
  job_.run(
      [worker = worker_, interrupt = interrupt_, work = std::move(work)](const api::Context& job) mutable {
        const std::stop_callback closing(job.stop, [&] { interrupt.request_stop(); });
        work(*worker, {.stop = interrupt.get_token()});
        return worker->conclude();
      },
      [this](ShellWorker::Ending ending) {
        prompt_ = toQString(ending.prompt);
        if (ending.result) {
          result_ = std::move(ending.result);
          emit resultChanged();
        }
        if (worker_->takeProgress() || refreshTimer_.isActive()) refreshPages();
        drain();
      });
  setState(State::Running);
  drainTimer_.start();
}

void Console::reportChange(const QString& remark) {
  append(QStringLiteral("# %1\n").arg(remark));
  refreshPages();
}

void Console::append(const QString& text) {
  QTextCursor end(transcript_);
  end.movePosition(QTextCursor::End);
  end.beginEditBlock();
  end.insertText(text);
  end.endEditBlock();
}

void Console::drain() {
  if (const std::string batch = worker_->output().takeBatch(); !batch.empty()) append(toQString(batch));
  if (worker_->takeProgress() && !refreshTimer_.isActive()) refreshTimer_.start();

  // A question is taken up only once all that leads to it can be read.
  const bool asking = worker_->asking();
  const bool behind = !worker_->output().empty();
  if (!job_.running() && !behind) return setState(State::Ready);
  setState(asking && !behind ? State::Asking : State::Running);
  drainTimer_.start();
}

void Console::setState(State state) {
  if (std::exchange(state_, state) != state) emit stateChanged();
}

void Console::refreshPages() {
  refreshTimer_.stop();
  session_.refreshCatalog();
  emit session_.tableRewritten(session_.currentTable());
}

}  // namespace rowscope::ui
