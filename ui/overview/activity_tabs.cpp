#include "ui/overview/activity_tabs.h"

#include <QPlainTextEdit>
#include <QScrollBar>

#include "ui/theme/icons.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr int64_t kActivityIntervalMs = 5000;

}  // namespace

LogTab::LogTab(MonitorPage& page)
    : InspectionTab(page, kActivityIntervalMs),
      search_(named("search", searchEdit(tr("Keep the lines that hold…")))),
      text_(named("log", new QPlainTextEdit)),
      log_(new StateView(text_)) {
  text_->setReadOnly(true);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  text_->setFont(textFont(TextStyle::Mono));
  text_->setFrameShape(QFrame::NoFrame);
  text_->setLineWrapMode(QPlainTextEdit::NoWrap);
  text_->setAccessibleName(tr("Log"));
  setContent({search_, 1}, column({new Card(column({log_}), 4)}));
  connect(search_, &QLineEdit::textChanged, this, &LogTab::showLines);
}

void LogTab::read(const ServerName& server, bool anew) {
  if (anew) {
    job_.cancel();
    tail_.reset();
    text_->clear();
    log_->showLoading(tr("Reading the log…"));
  }
  job_.run(
      [target = targetFor(server)](const api::Context& context) {
        return monitor::readLogTail(*target.client, *target.snapshot, target.server,
                                    context.within(kPatience));
      },
      [this](const Result<std::string>& tail) {
        if (!tail) {
          tail_.reset();
          return log_->showError(tail.error(), [this] { readAgain(); });
        }
        // Whoever has scrolled up or selected something is reading, and is not to be disturbed.
        const QScrollBar& scroll = *text_->verticalScrollBar();
        if (tail_ && (scroll.value() < scroll.maximum() || text_->textCursor().hasSelection())) return;
        if (std::exchange(tail_, toQString(*tail)) != tail_) showLines();
      });
}

void LogTab::showLines() {
  if (!tail_) return;
  const QStringList lines =
      tail_->split('\n', Qt::SkipEmptyParts).filter(search_->text(), Qt::CaseInsensitive);
  if (lines.isEmpty())
    return log_->showEmpty("file-text", tail_->isEmpty() ? tr("The log is empty") : tr("No line matches"));
  log_->showContent();
  const int across = text_->horizontalScrollBar()->value();
  text_->setPlainText(lines.join('\n'));
  text_->verticalScrollBar()->setValue(text_->verticalScrollBar()->maximum());
  text_->horizontalScrollBar()->setValue(across);
}

ProceduresTab::ProceduresTab(MonitorPage& page)
    : InspectionTab(page, kActivityIntervalMs),
      procedures_(new Listing<monitor::ProcedureRow>(
          tr("Procedures"), procedureColumns(),
          [](const monitor::ProcedureRow& row) { return std::to_string(row.procedure.id); })),
      tasks_(new Listing<ServerTask>(tr("Tasks"), taskColumns(), [](const ServerTask& task) {
        return std::to_string(task.startedMs) + task.description;
      })) {
  setContent(
      {new ElidedLabel(tr("The master's procedures, stuck ones first, and below them this server's tasks."),
                       TextStyle::Caption, Role::Dim),
       1},
      column({{new Card(column({procedures_}), 0), 1}, {new Card(column({tasks_}), 0), 1}}, 10));
}

std::vector<ListColumn<monitor::ProcedureRow>> ProceduresTab::procedureColumns() {
  using Row = monitor::ProcedureRow;
  const auto whole = [](std::optional<double> id) { return id ? QString::number(*id, 'f', 0) : QString(); };
  const auto clock = [](std::optional<double> ms) { return TimeAxis::clock(static_cast<int64_t>(*ms)); };
  const auto tone = [](const Row& row) {
    return row.stuck ? Role::Danger : (row.procedure.isFinished() ? Role::Dim : Role::Text);
  };
  return {
      figureColumn<Row>(tr("ID"), 56, whole, [](const Row& row) { return row.procedure.id; }),
      figureColumn<Row>(tr("Parent"), 60, whole, [](const Row& row) { return row.procedure.parentId; }),
      {.title = tr("Procedure"),
       .width = 240,
       .text = [](const Row& row) { return toQString(row.procedure.name); }},
      {.title = tr("State"),
       .width = 130,
       .text =
           [](const Row& row) {
             return row.stuck ? tr("Stuck: %1").arg(toQString(row.procedure.state))
                              : toQString(row.procedure.state);
           },
       .tone = tone,
       .help = tr("Stuck: unfinished, and neither it nor a child has taken a step for a minute.")},
      {.title = tr("Owner"),
       .width = 70,
       .text = [](const Row& row) { return toQString(row.procedure.owner); }},
      figureColumn<Row>(tr("Submitted"), 90, clock, [](const Row& row) { return row.procedure.submittedMs; }),
      figureColumn<Row>(tr("Last step"), 90, clock, [](const Row& row) { return row.procedure.updatedMs; }),
      {.title = tr("Failure"),
       .width = 140,
       .text = [](const Row& row) { return toQString(row.procedure.failure); }},
  };
}

std::vector<ListColumn<ServerTask>> ProceduresTab::taskColumns() {
  const auto clock = [](std::optional<double> ms) {
    return ms ? TimeAxis::clock(static_cast<int64_t>(*ms)) : QString();
  };
  return {
      {.title = tr("Task"),
       .width = 300,
       .text = [](const ServerTask& task) { return toQString(task.description); }},
      {.title = tr("State"),
       .width = 90,
       .text = [](const ServerTask& task) { return toQString(task.state); }},
      {.title = tr("Status"),
       .width = 260,
       .text = [](const ServerTask& task) { return toQString(task.status); }},
      figureColumn<ServerTask>(tr("Started"), 90, clock,
                               [](const ServerTask& task) { return task.startedMs; }),
      figureColumn<ServerTask>(tr("Ended"), 90, clock, [](const ServerTask& task) { return task.endedMs; }),
  };
}

void ProceduresTab::read(const ServerName& server, bool anew) {
  if (anew) tasks_->forget();
  const Target target = targetFor(server);
  procedures_->ask(
      [target](const api::Context& context) {
        return monitor::readProcedures(*target.client, context.within(kPatience));
      },
      {"list-task", tr("No procedure is running"), {}});
  tasks_->ask(
      [target](const api::Context& context) {
        return monitor::readTasks(*target.client, *target.snapshot, target.server, context.within(kPatience));
      },
      {"list-task", tr("This server has no tasks"), {}});
}

}  // namespace rowscope::ui
