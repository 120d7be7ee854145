#include "ui/monitor/scrubber.h"

#include <QFileInfo>
#include <QMenu>

#include "monitor/history.h"
#include "ui/monitor/monitor_page.h"
#include "ui/monitor/time_track.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

Scrubber::Scrubber(MonitorPage& page)
    : page_(page),
      play_(named("play", iconButton("pause-fill", {}))),
      state_(named("timeState", new Badge)),
      moment_(named("moment", new Label({}, TextStyle::Mono))),
      period_(named("period", button({}, "clock-history"))),
      recordings_(named("recordings", button(tr("Recording"), "record-circle"))) {
  Timeline& timeline = page.timeline();
  period_->setMenu(new QMenu(this));
  period_->setToolTip(tr("The period that charts and the heat map show"));
  period_->setMinimumWidth(period_->fontMetrics().horizontalAdvance(QStringLiteral("00.0 min")) + 60);
  recordings_->setMenu(new QMenu(this));
  state_->setAlignment(Qt::AlignCenter);
  // The track must not shift under the pointer when a drag ends the live view.
  state_->setMinimumWidth(
      std::max(fontMetrics().horizontalAdvance(tr("Live")), fontMetrics().horizontalAdvance(tr("Past"))) +
      20);
  setLayout(row({play_, state_, {new TimeTrack(timeline), 1}, moment_, period_, recordings_}));

  connect(play_, &QToolButton::clicked, this, [&timeline] {
    if (timeline.inRecording()) return timeline.closeRecording();
    timeline.isLive() ? timeline.goTo(timeline.momentMs()) : timeline.goLive();
  });
  connect(period_->menu(), &QMenu::aboutToShow, this, &Scrubber::offerPeriods);
  connect(recordings_->menu(), &QMenu::aboutToShow, this, &Scrubber::offerRecordings);
  connect(&timeline, &Timeline::moved, this, &Scrubber::follow);
  connect(&timeline, &Timeline::recordingRefused, this, [this](const Error& error) {
    if (isVisible()) page_.banner().showError(error);
  });
}

void Scrubber::showEvent(QShowEvent* /*event*/) { follow(); }

void Scrubber::follow() {
  if (!isVisible()) return;
  const Timeline& timeline = page_.timeline();
  const auto present = [this](const QString& state, Role role, const QString& action, const char* iconName) {
    if (state_->text() == state) return;
    state_->setText(state);
    state_->setRole(role);
    play_->setIcon(icon(iconName, Role::Text));
    play_->setToolTip(action);
    play_->setAccessibleName(action);
  };
  if (timeline.inRecording()) {
    present(fontMetrics().elidedText(QFileInfo(timeline.recordingPath()).fileName(), Qt::ElideMiddle, 160),
            Role::Accent, tr("Close the recording"), "x-lg");
  } else if (timeline.isLive()) {
    present(tr("Live"), Role::Good, tr("Pause"), "pause-fill");
  } else {
    present(tr("Past"), Role::Warning, tr("Go live"), "skip-end-fill");
  }
  moment_->setText(timeline.span().toMs > 0 ? TimeAxis::clock(timeline.momentMs()) : QString());
  period_->setText(TimeAxis::duration(timeline.window().widthMs()));
  if (const auto trouble = page_.session().historyTrouble(); trouble && !std::exchange(warned_, true))
    page_.banner().showMessage(Role::Warning, tr("This cluster's history is not being kept"),
                               showMessageOf(*trouble));
}

void Scrubber::offerPeriods() {
  QMenu& menu = *period_->menu();
  Timeline& timeline = page_.timeline();
  menu.clear();
  for (const int64_t minutes : {1, 2, 10, 60, 6 * 60, 24 * 60, 7 * 24 * 60}) {
    const int64_t widthMs = minutes * 60'000;
    menu.addAction(TimeAxis::duration(widthMs), this, [&timeline, widthMs] { timeline.setWidth(widthMs); });
  }
  menu.addSeparator();
  menu.addAction(tr("All %1 of history").arg(TimeAxis::duration(timeline.span().widthMs())), this,
                 [&timeline] { timeline.setWindow(timeline.span()); });
}

void Scrubber::offerRecordings() {
  QMenu& menu = *recordings_->menu();
  Timeline& timeline = page_.timeline();
  const QString filter = tr("Recordings (*.rowscope);;All files (*)");
  menu.clear();
  menu.addAction(icon("folder2-open"), tr("Open a recording…"), this, [this, &timeline, filter] {
    chooseFile(this, tr("Open a recording"), filter, {},
               [&timeline](const QString& path) { timeline.openRecording(path); });
  });
  if (timeline.inRecording()) {
    menu.addAction(icon("x-lg"), tr("Close the recording"), &timeline, &Timeline::closeRecording);
    return;
  }
  menu.addAction(icon("download"), tr("Save this history as a recording…"), this, [this, filter] {
    chooseFile(this, tr("Save a recording"), filter, QStringLiteral("cluster.rowscope"),
               [this](const QString& path) { saveRecording(path); });
  });
}

void Scrubber::saveRecording(const QString& path) {
  page_.banner().save(
      path, [history = page_.timeline().history()](const std::string& file, const api::Context& /*context*/) {
        return history->saveAs(file);
      });
}

}  // namespace rowscope::ui
