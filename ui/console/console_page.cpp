#include "ui/console/console_page.h"

#include <QCheckBox>

#include "ui/console/result_view.h"
#include "ui/session/session.h"
#include "ui/widgets/file_chooser.h"

namespace rowscope::ui {

ConsolePage::ConsolePage(Session& session)
    : Page(tr("Console"), session.readOnly() ? tr("The HBase shell. This connection is read-only.")
                                             : tr("The HBase shell. Type help to see its commands.")),
      pane_(new ConsolePane(session, makeExamples(session.readOnly()))) {
  Console& console = Console::of(session);
  auto* result = new ResultView;
  pane_->addBelowTranscript(result);
  result->hide();
  result->setResult(console.result());
  setBody(column({pane_}));

  auto* clear = named("clear", iconButton("eraser", tr("Clear the transcript (Ctrl+L)")));
  auto* grid = named("grid", new QCheckBox(tr("Grid")));
  auto* runFile = named("runFile", button(tr("Run file…"), "file-earmark-play"));
  clear->setShortcut(Qt::CTRL | Qt::Key_L);
  grid->setToolTip(tr("Show the last get or scan as a grid (Ctrl+G)"));
  grid->setShortcut(Qt::CTRL | Qt::Key_G);
  for (QWidget* control : std::initializer_list<QWidget*>{grid, clear, runFile}) {
    addToHeader(control);
    control->setFocusPolicy(Qt::TabFocus);
  }

  const auto followState = [&console, runFile] {
    runFile->setEnabled(console.state() == Console::State::Ready);
  };
  connect(clear, &QToolButton::clicked, pane_, &ConsolePane::clear);
  connect(grid, &QCheckBox::toggled, result, &QWidget::setVisible);
  connect(runFile, &QPushButton::clicked, this, &ConsolePage::askForFile);
  connect(&console, &Console::stateChanged, this, followState);
  connect(&console, &Console::resultChanged, this,
          [&console, result] { result->setResult(console.result()); });
  followState();
}

QWidget* ConsolePage::makeExamples(bool readOnly) {
  QStringList examples = {"list", "status", "help 'scan'"};
  if (!readOnly)
    examples << "create 'student', 'info'" << "put 'student', '001', 'info:name', '张三'" << "scan 'student'";
  QBoxLayout* list = column(
      {new Label(tr("Try a command"), TextStyle::Heading),
       new Label(tr("Pick one, type your own, or paste a whole lab sheet."), TextStyle::Body, Role::Dim)},
      6);
  list->addSpacing(6);
  for (const QString& example : examples) {
    auto* pick = named("example", button(example, "chevron-right", ButtonKind::Navigation));
    pick->setFont(textFont(TextStyle::Mono));
    connect(pick, &QPushButton::clicked, this, [this, example] { pane_->offer(example); });
    list->addWidget(pick);
  }
  // It gives way to the grid in a small window.
  QWidget* centred = boxed(column({Stretch{}, row({Stretch{}, list, Stretch{}}), Stretch{}}));
  centred->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  return centred;
}

void ConsolePage::showEvent(QShowEvent* /*event*/) { pane_->setFocus(); }

void ConsolePage::askForFile() {
  chooseFile(this, tr("Run a script"), {}, {}, [this](const QString& path) { pane_->runFile(path); });
}

}  // namespace rowscope::ui
