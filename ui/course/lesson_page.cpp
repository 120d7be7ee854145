#include "ui/course/lesson_page.h"

#include <QKeyEvent>

#include "ui/course/scrolling.h"
#include "ui/serving/serving_dialog.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

LessonPage::LessonPage(Session& session, LessonRun& run)
    : Page(QStringLiteral("%1. %2").arg(run.index() + 1).arg(showText(run.lesson().title)),
           tr("Every page of this tab shows the lesson's own sandbox.")),
      session_(session),
      run_(run),
      body_(column({})),
      banner_(named("lessonBanner", new Banner)),
      state_(named("lessonState", new StateView(boxed(body_)))),
      undo_(named("undo", button(tr("Undo"), "arrow-90deg-left"))),
      reset_(named("reset", button(tr("Reset"), "arrow-counterclockwise"))),
      program_(named("program", button(tr("Connect a program"), "plug"))) {
  // A teacher's title may be of any length.
  findChild<Label*>()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  makeActions();
  setBody(column({banner_, {state_, 1}}));
  connect(&session, &Session::stateChanged, this, &LessonPage::refresh);
  connect(&run, &LessonRun::changed, this, &LessonPage::refresh);
  connect(&run, &LessonRun::failed, this, [this](const Error& error) { banner_->showError(error); });
  refresh();
}

void LessonPage::makeActions() {
  auto* all = named("allLessons", button(tr("All lessons"), "grid"));
  undo_->setToolTip(tr("Take back the last command or loop that changed anything"));
  reset_->setToolTip(
      tr("Put the sandbox back to the lesson's start. A lesson that you have passed stays passed."));
  program_->setToolTip(tr("Let your Java or Python program work on this lesson's sandbox"));
  all->setToolTip(tr("Close the lesson. Your work is kept."));
  for (QPushButton* action : {undo_, reset_, program_, all}) {
    action->setFocusPolicy(Qt::TabFocus);
    addToHeader(action);
  }
  connect(undo_, &QPushButton::clicked, this, [this] { run_.goBack(LessonRun::Back::OneStep); });
  connect(reset_, &QPushButton::clicked, this, [this] { run_.goBack(LessonRun::Back::ToStart); });
  connect(program_, &QPushButton::clicked, this, [this] { (new ServingDialog(session_, this))->open(); });
  connect(all, &QPushButton::clicked, &session_, &Session::closeWanted);
}

void LessonPage::makeBody() {
  Label* invitation =
      named("invitation",
            hint(run_.review()->begun
                     ? tr("The sandbox is as you left it. Go on with a command below, or press Reset.")
                     : tr("This is the HBase shell. Type a command below, or click one in the lesson.")));
  invitation->setAlignment(Qt::AlignCenter);
  shell_ = new ConsolePane(session_, invitation);
  shell_->printUnpadded();
  sheet_ = new LessonSheet(run_);
  map_ = new CellMap;
  QScrollArea* picture = named("picture", scrollingColumn(column({map_}), {}));
  picture->setAccessibleName(map_->accessibleName());

  auto* halves = named("sheetAndWork", new QSplitter);
  halves->addWidget(sheet_);
  halves->addWidget(
      named("pictureAndShell", new FittedSplitter({new Card(column({picture}), 0), picture}, {shell_}, 52)));
  halves->setSizes({4300, 5700});
  halves->setChildrenCollapsible(false);
  body_->addWidget(halves);
  connect(map_, &CellMap::cellsArrived, this,
          [this, picture] { reveal(picture, [map = map_] { return map->freshPart(); }); });
  connect(sheet_, &LessonSheet::commandChosen, shell_, &ConsolePane::offer);
  connect(sheet_, &QTabWidget::currentChanged, this, [this](int step) {
    showPicture();
    if (step == LessonSheet::kTaskStep) shell_->setFocus();
  });
  state_->showContent();
  shell_->setFocus();
}

// After a click on the text or on an answer, the student goes on typing commands.
void LessonPage::keyPressEvent(QKeyEvent* event) { shell_ ? shell_->takeTyping(event) : event->ignore(); }

void LessonPage::refresh() {
  const lessons::Sitting::Review* review = run_.review();
  program_->setEnabled(review != nullptr);
  undo_->setEnabled(review && review->begun);
  reset_->setEnabled(review && review->begun);
  if (!review && session_.state() == Session::State::Failed) {
    return state_->showError(session_.failure(), [this] { session_.open(); },
                             {tr("Start the lesson afresh"), [this] { run_.openAfresh(); }});
  }
  if (!review) return state_->showLoading(tr("Setting the lesson up…"));
  if (!shell_) makeBody();
  showPicture();
  showOutcome();
}

void LessonPage::showPicture() {
  const lessons::Sitting::Review& review = *run_.review();
  std::optional<lessons::Picture> picture = review.picture;
  // The cells of the set-up would give the answer away.
  if (picture && sheet_->isPredicting() && !review.begun) picture->samples.clear();
  map_->setPictures(std::move(picture), review.peerPicture);
  if (!review.begun) map_->clearHighlight();
}

void LessonPage::showOutcome() {
  const lessons::Sitting::Review& review = *run_.review();
  const std::pair news(!review.notSaved, review.everPassed);
  if (std::exchange(announced_, news) == news) return;
  if (review.notSaved)
    return banner_->showMessage(Role::Danger, tr("Your work is not being saved"),
                                showMessageOf(*review.notSaved));
  if (!review.everPassed) return banner_->hide();
  const bool isLast = run_.index() + 1 == run_.course()->lessons.size();
  banner_->showMessage(Role::Good, tr("Lesson passed"), tr("It stays passed, so feel free to experiment."),
                       {isLast ? tr("All lessons") : tr("Next lesson"), [this] { openNext(); }});
}

void LessonPage::openNext() {
  if (run_.index() + 1 < run_.course()->lessons.size())
    LessonRun::open(session_, run_.course(), run_.index() + 1);
  emit session_.closeWanted();
}

}  // namespace rowscope::ui
