#include "ui/course/prediction_card.h"

#include "ui/course/prose.h"

namespace rowscope::ui {

PredictionCard::PredictionCard(LessonRun& run)
    : run_(run),
      choices_(named("prediction", new ChoiceList(run.lesson().prediction->choices))),
      note_(named("predictionNote", hint({}))),
      because_(named("because", new Prose(showText(run.lesson().prediction->because)))) {
  auto* ask = new Prose(showText(run.lesson().prediction->ask));
  setLayout(column({new Card(
      column({new Label(tr("Predict"), TextStyle::Heading), ask, choices_, note_, because_}), 12)}));
  connect(choices_, &ChoiceList::chosen, this, &PredictionCard::chosen);
  connect(&run, &LessonRun::changed, this, &PredictionCard::refresh);
  refresh();
}

bool PredictionCard::isOpen() const { return run_.notes().prediction == 0 && !run_.review()->everPassed; }

void PredictionCard::refresh() {
  const bool explained = run_.review()->everPassed;
  because_->setVisible(explained);
  if (isOpen()) return note_->setText(tr("A wrong guess costs nothing. The task will show what happens."));
  const size_t made = run_.notes().prediction;
  choices_->setChoice(made);
  choices_->lock();
  if (!explained) return note_->setText(tr("The answer appears when the task is done."));
  const auto& prediction = *run_.lesson().prediction;
  choices_->markRight(prediction.answer);
  note_->setText(made == prediction.answer
                     ? tr("You were right.")
                     : tr("The answer is: %1").arg(showText(prediction.choices[prediction.answer - 1])));
}

}  // namespace rowscope::ui
