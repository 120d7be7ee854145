#include "ui/inside/trace_panel.h"

#include <QGuiApplication>
#include <span>

#include "ui/inside/inside_text.h"
#include "ui/inside/picture_painter.h"
#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

TracePanel::TracePanel(Session& session, Banner& banner)
    : session_(session),
      banner_(banner),
      form_(new RequestForm(session)),
      steps_(named("steps", new NoteList)),
      state_(new StateView(new Card(column({steps_}), 0))),
      previous_(named("previousStep", iconButton("chevron-left", tr("Previous step")))),
      play_(named("play", iconButton("play-fill", tr("Play or stop")))),
      next_(named("nextStep", iconButton("chevron-right", tr("Next step")))),
      position_(named("position", new ElidedLabel({}, TextStyle::Caption, Role::Dim))),
      live_(named("live", button(tr("Back to live")))) {
  steps_->setAccessibleName(tr("The request's steps"));
  setLayout(column({form_, {state_, 1}, row({previous_, play_, next_, {position_, 1}, live_}, 4)}));
  state_->showEmpty("signpost-split", tr("Follow a request"),
                    tr("It really runs. Then step through what the engine did."));

  player_.setInterval(std::chrono::milliseconds(1400));
  connect(&player_, &QTimer::timeout, next_, &QToolButton::click);
  connect(form_, &RequestForm::submitted, this, &TracePanel::submit);
  connect(steps_, &QListWidget::currentRowChanged, this, &TracePanel::showStep);
  connect(previous_, &QToolButton::clicked, this,
          [this] { steps_->setCurrentRow(steps_->currentRow() - 1); });
  connect(next_, &QToolButton::clicked, this, [this] { steps_->setCurrentRow(steps_->currentRow() + 1); });
  connect(play_, &QToolButton::clicked, this, [this] {
    if (!player_.isActive() && (steps_->currentRow() < 0 || !next_->isEnabled())) steps_->setCurrentRow(0);
    setPlaying(!player_.isActive() && next_->isEnabled());
  });
  connect(live_, &QPushButton::clicked, this, &TracePanel::leaveStep);
  showStep(-1);
}

void TracePanel::leaveStep() { steps_->setCurrentRow(-1); }

void TracePanel::submit() {
  if (job_.running()) return;
  const auto action = form_->action();
  if (!action) return banner_.showError(action.error());
  const TableName table = form_->table();
  const auto* mutation = std::get_if<Mutation>(&*action);
  if (!mutation || mutation->kind != Mutation::Kind::Delete || !mutation->cells.empty())
    return run(table, *action);
  const Dialog* dialog = askToConfirm(
      window(),
      {.title =
           tr("Delete the whole row %1 of %2?").arg(showBytes(mutation->row, 60), toQString(table.text())),
       .consequence = tr("The request is real, and hides all the row's cells."),
       .cluster = session_.name(),
       .confirmText = tr("Delete")});
  connect(dialog, &Dialog::accepted, this, [this, table, removal = *action] { run(table, removal); });
}

void TracePanel::run(const TableName& table, const Action& action) {
  banner_.hide();
  steps_->clear();
  showStep(-1);
  state_->showLoading(tr("Running the request…"));
  const auto* get = std::get_if<Get>(&action);
  const script::Request logged = get ? script::Request(script::GetRows{table, {*get}})
                                     : script::WriteRow{table, {std::get<Mutation>(action)}};
  job_.run(
      [client = session_.client(), table, action, asNew = form_->asNewClient()](const api::Context& context) {
        return inside::FollowedRequest::run(*client, table, action, asNew, context);
      },
      [this, logged](Result<inside::FollowedRequest> followed) {
        session_.commandLog().add(tr("Follow a request"), {logged},
                                  followed ? followed->failure : followed.error());
        if (!followed) return state_->showError(followed.error(), {});
        followed_ = *std::move(followed);
        if (followed_.failure) banner_.showError(*followed_.failure);
        showSteps();
      });
}

void TracePanel::showSteps() {
  for (const api::TraceStep& step : followed_.steps) {
    NoteList::Note note{nameOf(step.part), QString::number(steps_->count() + 1), InsideText::step(step),
                        toneOf(step.outcome)};
    if (step.cell) {
      note.heading = tagOf(step) + " · " + InsideText::source(step.file);
      note.text = InsideText::cell(step.cell->cell) + '\n' + note.text;
    }
    steps_->insertNote(steps_->count(), note);
  }
  state_->showContent();
  steps_->setCurrentRow(0);
  steps_->setFocus();
}

void TracePanel::showStep(int index) {
  const int count = steps_->count();
  previous_->setEnabled(index > 0);
  next_->setEnabled(index + 1 < count);
  play_->setEnabled(count > 0);
  live_->setEnabled(index >= 0);
  position_->setText(index < 0 ? QString() : tr("Step %1 of %2").arg(index + 1).arg(count));
  if (index < 0 || index + 1 == count) setPlaying(false);
  if (index < 0) {
    emit stepLeft();
    return;
  }
  // Under a pressed button that would bring another step beneath the pointer.
  if (QGuiApplication::mouseButtons() == Qt::NoButton)
    steps_->scrollToItem(steps_->item(index), QListView::PositionAtCenter);
  const api::TraceStep& current = followed_.steps[index];
  TraceLights lights{.current = InsidePart::of(current), .outcome = current.outcome, .tag = tagOf(current)};
  for (const api::TraceStep& step : std::span(followed_.steps).first(index + 1)) {
    if (!step.cell) lights.visited[InsidePart::of(step)] = step.outcome;
  }
  emit stepShown(followed_.outlineAt(index), lights);
}

void TracePanel::setPlaying(bool playing) {
  play_->setIcon(icon(playing ? "stop-fill" : "play-fill"));
  if (playing) return player_.start();
  player_.stop();
}

QString TracePanel::tagOf(const api::TraceStep& step) {
  using Part = api::TraceStep::Part;
  using Outcome = api::TraceStep::Outcome;
  const bool yes = step.outcome == Outcome::Yes;
  if (step.cell && step.outcome == Outcome::Plain) return tr("Marker");
  if (step.cell) return yes ? tr("Shown") : tr("Hidden");
  if (step.outcome == Outcome::Plain) return nameOf(step.part);
  if (step.part == Part::BlockCache) return yes ? tr("Hit") : tr("Miss");
  if (step.part == Part::BloomFilter) return yes ? tr("Bloom: perhaps") : tr("Bloom: no");
  if (step.part == Part::HFile || step.part == Part::MemStore) return yes ? tr("Searched") : tr("Skipped");
  if (step.part == Part::Wal) return yes ? tr("Synced") : tr("Skipped");
  return nameOf(step.part);
}

QString TracePanel::nameOf(api::TraceStep::Part part) {
  using enum api::TraceStep::Part;
  switch (part) {
    case Client:
      return tr("Client");
    case Meta:
      return tr("Meta lookup");
    case Server:
      return tr("Region server");
    case Region:
      return tr("Region");
    case Wal:
      return QStringLiteral("WAL");
    case MemStore:
      return QStringLiteral("MemStore");
    case HFile:
      return QStringLiteral("HFile");
    case BloomFilter:
      return tr("Bloom filter");
    case BlockCache:
      return tr("Block cache");
    case Merge:
      break;
  }
  return tr("Merging");
}

}  // namespace rowscope::ui
