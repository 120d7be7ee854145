#include "ui/course/lesson_sheet.h"

#include <QTabBar>

#include <QRegularExpression>
#include <QScrollBar>
#include <QSplitter>

#include "ui/theme/icons.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

/// Long enough for widgets that were just shown to have their places.
constexpr std::chrono::milliseconds kLayoutPause(50);

/// A script as Markdown, in which each statement that stands on one line can be clicked.
QString fencedScript(const std::string& script) {
  const QString text = toQString(script).trimmed();
  static const QRegularExpression kContinued(QStringLiteral("\n[ \t]"));
  return QStringLiteral("~~~~~~%1\n%2\n~~~~~~").arg(text.contains(kContinued) ? u"ruby" : u"", text);
}

void scrollToEndSoon(QScrollArea* area) {
  QTimer::singleShot(kLayoutPause, area,
                     [area] { area->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); });
}

}  // namespace

QScrollArea* scrollingColumn(QBoxLayout* content) {
  content->addStretch(1);
  content->setContentsMargins(0, 12, 12, 8);
  auto* area = new QScrollArea;
  area->setWidget(boxed(content));
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->viewport()->setAutoFillBackground(false);
  area->widget()->setAutoFillBackground(false);
  return area;
}

LessonSheet::LessonSheet(LessonRun& run) : run_(run), lesson_(run.lesson()) {
  setDocumentMode(true);
  setAccessibleName(tr("Steps of the lesson"));
  tabBar()->setAccessibleName(accessibleName());
  tabBar()->setExpanding(false);
  addTab(makeLearnStep(), lesson_.prediction ? tr("1. Learn and predict") : tr("1. Learn"));
  addTab(makeTaskStep(), tr("2. Do it"));
  const bool bare = lesson_.explain.empty() && !lesson_.prediction;
  setCurrentIndex(bare || run.notes().prediction > 0 || run.review()->begun || run.review()->everPassed ? 1
                                                                                                        : 0);
  connect(&run, &LessonRun::changed, this, &LessonSheet::refresh);
  refresh();
}

Prose* LessonSheet::prose(const QString& markdown) {
  auto* text = new Prose(markdown);
  connect(text, &Prose::commandChosen, this, &LessonSheet::commandChosen);
  return text;
}

QWidget* LessonSheet::makeLearnStep() {
  start_ = named("startTask", button({}, "arrow-right", ButtonKind::Primary));
  connect(start_, &QPushButton::clicked, this, &LessonSheet::startTask);
  QBoxLayout* content = column({prose(showText(lesson_.explain))}, 14);
  if (const auto& asked = lesson_.prediction) {
    prediction_ = named("prediction", new ChoiceList(asked->choices));
    prediction_->setChoice(run_.notes().prediction);
    predictionNote_ = named("predictionNote", hint({}));
    because_ = named("because", prose(showText(asked->because)));
    connect(prediction_, &ChoiceList::chosen, this, &LessonSheet::refreshPrediction);
    content->addWidget(new Card(column({new Label(tr("Predict"), TextStyle::Heading),
                                        prose(showText(asked->ask)), prediction_, predictionNote_, because_}),
                                12));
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
  task_ = scrollingColumn(content);
  task_->setAccessibleName(tr("Task"));

  auto* halves = named("taskAndGoals", new QSplitter(Qt::Vertical));
  halves->addWidget(task_);
  halves->addWidget(makeGoals());
  halves->setChildrenCollapsible(false);
  halves->setSizes({5400, 4600});
  return halves;
}

QWidget* LessonSheet::makeGoals() {
  QBoxLayout* list = column({}, 10);
  for (const lessons::Check& check : lesson_.checks) {
    const Goal& goal = goals_.emplace_back(Goal{new IconView(16), named("feedback", hint({}))});
    goal.feedback->setTextInteractionFlags(Qt::TextSelectableByMouse);
    goal.feedback->setFocusPolicy(Qt::NoFocus);
    QBoxLayout* words = column({new Prose(showText(check.goal))}, 4);
    if (const auto* question = std::get_if<lessons::Question>(&check.rule)) {
      auto* choices = named("question", new ChoiceList(question->choices));
      const size_t number = goals_.size();
      if (const auto answer = run_.notes().answers.find(number); answer != run_.notes().answers.end())
        choices->setChoice(answer->second);
      connect(choices, &ChoiceList::chosen, this, [this, number](size_t choice) {
        lessons::Notes notes = run_.notes();
        notes.answers[number] = choice;
        run_.setNotes(std::move(notes));
      });
      words->addWidget(choices);
    }
    words->addWidget(goal.feedback);
    list->addLayout(row({column({goal.mark, Stretch{}}), {words, 1}}));
  }
  QScrollArea* area = goalsArea_ = scrollingColumn(list);
  list->setContentsMargins(0, 2, 12, 0);
  area->setAccessibleName(tr("Goals"));
  tally_ = named("tally", new Label({}, TextStyle::Body, Role::Dim));
  help_ = named("help", button({}, "lightbulb", ButtonKind::Quiet));
  connect(help_, &QPushButton::clicked, this, &LessonSheet::openHelp);
  return new Card(
      column({row({new Label(tr("Goals"), TextStyle::Heading), tally_, Stretch{}, help_}), {area, 1}}, 4),
      10);
}

void LessonSheet::startTask() {
  if (prediction_ && run_.notes().prediction == 0 && !run_.review()->everPassed) {
    lessons::Notes notes = run_.notes();
    notes.prediction = prediction_->choice();
    run_.setNotes(std::move(notes));
  }
  setCurrentIndex(1);
}

void LessonSheet::openHelp() {
  lessons::Notes notes = run_.notes();
  if (notes.hints < hints_.size()) {
    ++notes.hints;
  } else {
    notes.solutionSeen = true;
  }
  run_.setNotes(std::move(notes));
  scrollToEndSoon(task_);
}

void LessonSheet::refresh() {
  using State = lessons::Outcome::State;
  const lessons::Sitting::Review& review = *run_.review();
  bool firstFault = true;
  for (size_t i = 0; i < goals_.size(); ++i) {
    const lessons::Outcome& outcome = review.verdict.outcomes[i];
    const bool failed = outcome.state == State::Failed;
    const bool isQuestion = std::holds_alternative<lessons::Question>(lesson_.checks[i].rule);
    // Only the next goal is explained in full, and nothing is before the student has tried.
    const bool stressed = failed && (isQuestion ? outcome.advised : std::exchange(firstFault, false));
    QString feedback = stressed ? toQString(feedbackOn(lesson_.checks[i], outcome, courseLanguage()))
                                : showText(outcome.wrong);
    if (isQuestion ? !stressed : !review.begun) feedback.clear();
    if (outcome.state == State::Answered) feedback = tr("Your teacher will mark this answer.");
    goals_[i].feedback->setText(feedback);
    goals_[i].feedback->setRole(stressed ? Role::Warning : Role::Dim);
    goals_[i].feedback->setVisible(!feedback.isEmpty());
    goals_[i].mark->setIcon(
        failed ? icon("circle")
               : icon("check-circle-fill", outcome.state == State::Passed ? Role::Good : Role::Dim));
    goals_[i].mark->setAccessibleName(failed ? tr("Not met") : tr("Met"));
  }
  tally_->setText(tr("%1 of %2").arg(review.verdict.met()).arg(goals_.size()));
  refreshPrediction();
  refreshHelp();
  followNextGoal();
}

/// A goal below the fold would otherwise look like a lesson that will not pass.
void LessonSheet::followNextGoal() {
  const auto& outcomes = run_.review()->verdict.outcomes;
  const size_t next = std::ranges::find(outcomes, lessons::Outcome::State::Failed, &lessons::Outcome::state) -
                      outcomes.begin();
  if (std::exchange(nextGoal_, next) == next || next == goals_.size()) return;
  QTimer::singleShot(kLayoutPause, goalsArea_, [area = goalsArea_, mark = goals_[next].mark] {
    constexpr int kGlimpseOfLast = 30;
    area->verticalScrollBar()->setValue(mark->y() - kGlimpseOfLast);
  });
}

void LessonSheet::refreshPrediction() {
  const size_t made = run_.notes().prediction;
  const bool revealed = run_.review()->everPassed;
  const bool open = prediction_ && made == 0 && !revealed;
  start_->setText(open ? tr("Keep my prediction, and start") : tr("Go to the task"));
  start_->setEnabled(!open || prediction_->choice() > 0);
  if (!prediction_) return;
  const size_t answer = lesson_.prediction->answer;
  if (!open) prediction_->lock();
  if (revealed) prediction_->markRight(answer);
  because_->setVisible(revealed);
  if (!revealed) {
    predictionNote_->setText(open ? tr("A wrong guess costs nothing. The task will show what happens.")
                                  : tr("The answer appears here when the task is done."));
  } else {
    predictionNote_->setText(
        made == answer ? tr("You were right.")
                       : tr("The answer is: %1").arg(showText(lesson_.prediction->choices[answer - 1])));
  }
}

void LessonSheet::refreshHelp() {
  const lessons::Notes& notes = run_.notes();
  for (size_t i = 0; i < hints_.size(); ++i) hints_[i]->setVisible(i < notes.hints);
  if (solution_) solution_->setVisible(notes.solutionSeen);
  const bool hintsLeft = notes.hints < hints_.size();
  help_->setText(hintsLeft ? tr("Hint %1 of %2").arg(notes.hints + 1).arg(hints_.size())
                           : tr("Show a solution"));
  help_->setToolTip(tr("Your lab report says which help you opened."));
  help_->setVisible(hintsLeft || (solution_ && !notes.solutionSeen));
}

}  // namespace rowscope::ui
