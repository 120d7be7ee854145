#include "ui/course/lesson_sheet.h"

#include <QRegularExpression>
#include <QTabBar>

#include <utility>

#include "ui/course/goal_list.h"
#include "ui/course/scrolling.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

/// A script as Markdown, in which each statement that stands on one line can be clicked.
QString fencedScript(const std::string& script) {
  const QString text = toQString(script).trimmed();
  static const QRegularExpression kContinued(QStringLiteral("\n[ \t]"));
  return QStringLiteral("~~~~~~%1\n%2\n~~~~~~").arg(text.contains(kContinued) ? u"ruby" : u"", text);
}

}  // namespace

LessonSheet::LessonSheet(LessonRun& run) : run_(run), lesson_(run.lesson()) {
  setDocumentMode(true);
  setAccessibleName(tr("Steps of the lesson"));
  tabBar()->setAccessibleName(accessibleName());
  tabBar()->setExpanding(false);
  addTab(makeLearnStep(), lesson_.prediction ? tr("1. Learn and predict") : tr("1. Learn"));
  addTab(makeTaskStep(), tr("2. Do it"));
  const bool bare = lesson_.explain.empty() && !lesson_.prediction;
  if (bare || run.notes().prediction > 0 || run.review()->begun || run.review()->everPassed)
    setCurrentIndex(kTaskStep);
  connect(this, &QTabWidget::currentChanged, this, [this](int step) {
    if (step == kTaskStep) keepPrediction();
    revealUnseen();
  });
  connect(&run, &LessonRun::changed, this, &LessonSheet::refresh);
  refresh();
  unseen_ = nullptr;
}

Prose* LessonSheet::prose(const QString& markdown) {
  auto* text = new Prose(markdown);
  connect(text, &Prose::commandChosen, this, &LessonSheet::commandChosen);
  return text;
}

QWidget* LessonSheet::makeLearnStep() {
  start_ = named("startTask", button({}, "arrow-right", ButtonKind::Primary));
  connect(start_, &QPushButton::clicked, this, [this] { setCurrentIndex(kTaskStep); });
  QBoxLayout* content = column({prose(showText(lesson_.explain))}, 14);
  if (lesson_.prediction) {
    prediction_ = new PredictionCard(run_);
    connect(prediction_, &PredictionCard::chosen, this, &LessonSheet::refresh);
    content->addWidget(prediction_);
  }
  content->addLayout(row({Stretch{}, start_}));
  QScrollArea* area = scrollingColumn(content);
  area->setAccessibleName(tr("Explanation"));
  return area;
}

QWidget* LessonSheet::makeTaskStep() {
  QBoxLayout* content = column({named("task", prose(showText(lesson_.task)))}, 12);
  const auto addHelp = [&](const QString& title, const QString& markdown) {
    auto* card = new Card(column({new Label(title, TextStyle::Caption, Role::Dim), prose(markdown)}, 4), 10);
    content->addWidget(card);
    return card;
  };
  for (const lessons::Text& text : lesson_.hints)
    hints_.push_back(named("hint", addHelp(tr("Hint %1").arg(hints_.size() + 1), showText(text))));
  if (lesson_.solution)
    solution_ = named("solution", addHelp(tr("One solution"), fencedScript(lesson_.solution->script)));
  if (lesson_.prediction) {
    answer_ = named("answer", new PredictionCard(run_));
    content->addWidget(answer_);
  }
  task_ = named("taskArea", scrollingColumn(content));
  task_->setAccessibleName(tr("Task"));

  help_ = named("help", button({}, "lightbulb", ButtonKind::Quiet));
  help_->setToolTip(tr("Your lab report says which help you opened."));
  // With the focus, the first space of the next command would press it again.
  help_->setFocusPolicy(Qt::TabFocus);
  connect(help_, &QPushButton::clicked, this, &LessonSheet::openHelp);
  auto* goals = new GoalList(run_, help_);
  return named("taskAndGoals", new FittedSplitter({task_, task_}, {goals, goals->area()}, 60));
}

bool LessonSheet::isPredicting() const {
  return currentIndex() != kTaskStep && prediction_ && prediction_->isOpen();
}

void LessonSheet::keepPrediction() {
  if (prediction_ && prediction_->isOpen())
    run_.changeNotes([this](lessons::Notes& notes) { notes.prediction = prediction_->choice(); });
}

void LessonSheet::openHelp() {
  run_.changeNotes([this](lessons::Notes& notes) {
    if (notes.hints < hints_.size()) {
      ++notes.hints;
    } else {
      notes.solutionSeen = true;
    }
  });
}

void LessonSheet::showInTask(QWidget* card, bool shown) {
  if (!card) return;
  if (shown && card->isHidden()) unseen_ = card;
  card->setVisible(shown);
}

void LessonSheet::revealUnseen() {
  if (unseen_ && task_->isVisible())
    reveal(task_, [card = std::exchange(unseen_, nullptr)] { return card->geometry(); });
}

void LessonSheet::refresh() {
  const bool predicting = prediction_ && prediction_->isOpen();
  start_->setText(predicting ? tr("Keep my prediction, and start") : tr("Go to the task"));
  start_->setEnabled(!predicting || prediction_->choice() > 0);

  const lessons::Notes& notes = run_.notes();
  for (size_t i = 0; i < hints_.size(); ++i) showInTask(hints_[i], i < notes.hints);
  showInTask(solution_, notes.solutionSeen);
  showInTask(answer_, run_.review()->everPassed);
  revealUnseen();
  const bool hintsLeft = notes.hints < hints_.size();
  help_->setText(hintsLeft ? tr("Hint %1 of %2").arg(notes.hints + 1).arg(hints_.size())
                           : tr("Show a solution"));
  help_->setVisible(hintsLeft || (solution_ && !notes.solutionSeen));
}

}  // namespace rowscope::ui
