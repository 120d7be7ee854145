#include "ui/commands/command_log_panel.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QPainter>

#include "ui/commands/copy_as_menu.h"
#include "ui/commands/script_text.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {
namespace {

QString onOneLine(const QString& lines) { return lines.left(600).replace('\n', QStringLiteral("; ")); }

}  // namespace

CommandLogPanel::CommandLogPanel(Session& session)
    : log_(session.commandLog()),
      model_(new ListModel<Line>(
          columns(), [](const Line& line) { return toBigEndian(line.entry.number); }, this)),
      table_(named("commandLog", new TableView)),
      state_(new StateView(table_)),
      toggle_(named("showCommands", button(tr("Command log"), "chevron-up", ButtonKind::Quiet))),
      last_(named("lastCommand", new ElidedLabel({}, TextStyle::Mono, Role::Dim))),
      list_(new Card(column({state_}), 0)) {
  table_->setModel(model_);
  table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  table_->setAccessibleName(tr("Command log"));
  list_->setFixedHeight(180);
  toggle_->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_J));
  toggle_->setToolTip(
      tr("The command behind each click (%1)").arg(toggle_->shortcut().toString(QKeySequence::NativeText)));
  QPushButton* copyAs = copyAsButton(session, [this] { return chosenRequests(); });
  copyAs->setProperty(kButtonKindProperty, static_cast<int>(ButtonKind::Quiet));
  auto* copy = named("copyCommand", iconButton("files", tr("Copy the command as it is shown")));
  auto* clear = named("clearCommands", iconButton("eraser", tr("Clear the command log")));
  tools_ = boxed(row({named("copyLogAs", copyAs), copy, clear}, 2));
  setLayout(column({row({toggle_, {last_, 1}, tools_}), list_}, 2));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

  connect(toggle_, &QPushButton::clicked, this, [this] { setOpen(list_->isHidden()); });
  connect(copy, &QToolButton::clicked, this, &CommandLogPanel::copyLines);
  connect(clear, &QToolButton::clicked, &log_, &CommandLog::clear);
  connect(&log_, &CommandLog::changed, this, &CommandLogPanel::followLog);
  setOpen(false);
  followLog();
}

std::vector<ListColumn<CommandLogPanel::Line>> CommandLogPanel::columns() {
  const auto tone = [](const Line& line) { return line.entry.failure ? Role::Danger : Role::Text; };
  const auto failure = [](const Line& line) {
    return line.entry.failure ? '\n' + showMessageOf(*line.entry.failure) : QString();
  };
  return {{.title = tr("Time"),
           .width = 84,
           .text =
               [](const Line& line) {
                 return QDateTime::fromMSecsSinceEpoch(line.entry.timeMs).toString("HH:mm:ss");
               },
           .mono = true},
          {.title = tr("Action"),
           .width = 170,
           .text =
               [](const Line& line) {
                 return line.entry.failure ? tr("%1 (failed)").arg(line.entry.action) : line.entry.action;
               },
           .tone = tone,
           .toolTip = [=](const Line& line) { return line.entry.action + failure(line); }},
          {.title = tr("Command"),
           .width = 620,
           .text = [](const Line& line) { return onOneLine(line.text); },
           .mono = true,
           .toolTip = [=](const Line& line) { return line.text.left(2000) + failure(line); }}};
}

void CommandLogPanel::followLog() {
  const auto& entries = log_.entries();
  std::erase_if(lines_, [&](const Line& line) {
    return entries.empty() || line.entry.number < entries.front().number;
  });
  for (size_t i = lines_.size(); i < entries.size(); ++i)
    lines_.push_back({entries[i], ScriptText::lines(*entries[i].requests)});
  model_->update(lines_);
  tools_->setEnabled(!lines_.empty());
  last_->setText(lines_.empty() ? QString() : onOneLine(lines_.back().text));
  last_->setRole(!lines_.empty() && lines_.back().entry.failure ? Role::Danger : Role::Dim);
  if (lines_.empty())
    return state_->showEmpty("terminal", tr("No commands yet"),
                             tr("What you query or change shows here as the HBase shell would say it."));
  state_->showContent();
  if (!table_->selectionModel()->hasSelection()) table_->scrollToBottom();
}

void CommandLogPanel::setOpen(bool open) {
  list_->setVisible(open);
  toggle_->setIcon(icon(open ? "chevron-down" : "chevron-up"));
  layout()->setContentsMargins(14, 2, 14, open ? 12 : 1);
  table_->clearSelection();
  table_->scrollToBottom();
  if (open) table_->setFocus();
}

std::vector<CommandLogPanel::Line> CommandLogPanel::chosen() const {
  QModelIndexList selected = table_->selectionModel()->selectedRows();
  std::sort(selected.begin(), selected.end());
  std::vector<Line> lines;
  for (const QModelIndex& index : selected) lines.push_back(model_->at(index.row()));
  if (lines.empty() && !lines_.empty()) lines.push_back(lines_.back());
  return lines;
}

script::Requests CommandLogPanel::chosenRequests() const {
  script::Requests requests;
  for (const Line& line : chosen())
    requests.insert(requests.end(), line.entry.requests->begin(), line.entry.requests->end());
  return requests;
}

void CommandLogPanel::copyLines() const {
  QStringList texts;
  for (const Line& line : chosen()) texts += line.text;
  QGuiApplication::clipboard()->setText(texts.join('\n'));
}

void CommandLogPanel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), color(Role::Chrome));
  painter.fillRect(0, 0, width(), 1, color(Role::Line));
}

}  // namespace rowscope::ui
