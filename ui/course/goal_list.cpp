#include "ui/course/goal_list.h"

#include <optional>
#include <utility>

#include "ui/course/choice_list.h"
#include "ui/course/prose.h"
#include "ui/course/scrolling.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

GoalList::GoalList(LessonRun& run, QWidget* action)
    : run_(run), tally_(named("tally", new Label({}, TextStyle::Body, Role::Dim))) {
  QBoxLayout* list = column({}, 8);
  for (size_t i = 0; i < run.lesson().checks.size(); ++i)
    list->addWidget(goals_.emplace_back(makeGoal(i)).row);
  area_ = named("goals", scrollingColumn(list, {0, 2, 12, 0}));
  area_->setAccessibleName(tr("Goals"));
  QBoxLayout* heading = row({new Label(tr("Goals"), TextStyle::Heading), tally_, Stretch{}, action});
  setLayout(column({new Card(column({heading, {area_, 1}}, 4), 10)}));
  connect(&run, &LessonRun::changed, this, &GoalList::refresh);
  refresh();
}

GoalList::Goal GoalList::makeGoal(size_t index) {
  const lessons::Check& check = run_.lesson().checks[index];
  QBoxLayout* words = column({new Prose(showText(check.goal))}, 4);
  if (const auto* question = std::get_if<lessons::Question>(&check.rule)) {
    auto* choices = named("question", new ChoiceList(question->choices));
    const size_t number = index + 1;
    if (const auto answer = run_.notes().answers.find(number); answer != run_.notes().answers.end())
      choices->setChoice(answer->second);
    connect(choices, &ChoiceList::chosen, this, [this, number](size_t choice) {
      run_.changeNotes([&](lessons::Notes& notes) { notes.answers[number] = choice; });
    });
    words->addWidget(choices);
  }
  auto* mark = new IconView(16);
  Label* feedback = named("feedback", hint({}));
  feedback->setTextInteractionFlags(Qt::TextSelectableByMouse);
  feedback->setFocusPolicy(Qt::NoFocus);
  words->addWidget(feedback);
  return {boxed(row({column({mark, Stretch{}}), {words, 1}})), mark, feedback};
}

bool GoalList::isQuestion(size_t index) const {
  return std::holds_alternative<lessons::Question>(run_.lesson().checks[index].rule);
}

// A goal such as "nothing was deleted" earns no tick before anything was done.
bool GoalList::isMet(size_t index) const {
  return run_.review()->verdict.outcomes[index].state != lessons::Outcome::State::Failed &&
         (isQuestion(index) || run_.review()->begun);
}

QString GoalList::feedbackFor(size_t index, bool stressed) const {
  const lessons::Outcome& outcome = run_.review()->verdict.outcomes[index];
  if (outcome.state == lessons::Outcome::State::Answered) return tr("Your teacher will mark this answer.");
  if (stressed) return toQString(feedbackOn(run_.lesson().checks[index], outcome, courseLanguage()));
  return isQuestion(index) || !run_.review()->begun ? QString() : showText(outcome.wrong);
}

void GoalList::refresh() {
  const lessons::Sitting::Review& review = *run_.review();
  int met = 0;
  bool explained = !review.begun;
  std::optional<size_t> next;
  std::optional<size_t> news;
  for (size_t i = 0; i < goals_.size(); ++i) {
    const Goal& goal = goals_[i];
    const lessons::Outcome& outcome = review.verdict.outcomes[i];
    const bool ticked = isMet(i);
    met += ticked ? 1 : 0;
    if (!ticked && !next) next = i;
    // Only wrong answers and the next piece of work are explained in full.
    const bool stressed = !ticked && (isQuestion(i) ? outcome.advised : !std::exchange(explained, true));
    const QString feedback = feedbackFor(i, stressed);
    if (stressed && feedback != goal.feedback->text()) news = i;
    goal.feedback->setText(feedback);
    goal.feedback->setRole(stressed ? Role::Warning : Role::Dim);
    goal.feedback->setVisible(!feedback.isEmpty());
    const Role tone = outcome.state == lessons::Outcome::State::Passed ? Role::Good : Role::Dim;
    goal.mark->setIcon(ticked ? icon("check-circle-fill", tone) : icon("dash-circle-dotted"));
    goal.mark->setAccessibleName(ticked ? tr("Met") : tr("Not met"));
  }
  tally_->setText(tr("%1 of %2").arg(met).arg(goals_.size()));

  // A goal or a reply below the fold would look like a lesson that will not pass.
  if (next && std::exchange(next_, *next) != *next && !news) news = next;
  if (news) reveal(area_, [row = goals_[*news].row] { return row->geometry(); });
}

}  // namespace rowscope::ui
