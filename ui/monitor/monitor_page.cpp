#include "ui/monitor/monitor_page.h"

#include "ui/monitor/scrubber.h"
#include "ui/session/sample_traffic.h"
#include "ui/session/session.h"
#include "ui/session/table_notes.h"
#include "ui/tester/study_model.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

MonitorPage::MonitorPage(Session& session, const QString& title, const QString& subtitle)
    : Page(title, subtitle),
      session_(session),
      timeline_(Timeline::of(session)),
      keys_(TableNotes::of(session)),
      banner_(named("banner", new Banner)),
      content_(column({})),
      state_(named("pageState", new StateView(boxed(content_)))) {
  setBody(column({{state_, 1}, banner_, new Scrubber(*this)}, 10));
  state_->showLoading(tr("Asking the master…"));
  connect(&timeline_, &Timeline::snapshotChanged, this, &MonitorPage::reload);
  connect(&TableNotes::of(session), &TableNotes::keyDecodersChanged, this, &MonitorPage::reload);
  connect(&session.sampleTraffic(), &SampleTraffic::changed, this, &MonitorPage::reload);
  connect(&session, &Session::stateChanged, this, &MonitorPage::reload);
}

void MonitorPage::setContent(QLayout* content) { content_->addLayout(content); }

void MonitorPage::showEvent(QShowEvent* /*event*/) { reload(); }

void MonitorPage::reload() {
  if (!isVisible()) return;
  if (const auto snapshot = timeline_.snapshot()) {
    shown_ = snapshot;
    refresh(snapshot);
    emit refreshed();
    return state_->showContent();
  }
  if (timeline_.failure()) return state_->showError(*timeline_.failure(), {});
  if (!timeline_.isLive()) return state_->showLoading(tr("Reading the history…"));
  if (session_.state() == Session::State::Lost) return state_->showError(session_.failure(), {});
  state_->showLoading(tr("Asking the master…"));
}

QString MonitorPage::whyNoChange() const {
  if (timeline_.inRecording()) return tr("A recording cannot be changed.");
  if (!timeline_.isLive()) return tr("This is the past. Go live to make changes.");
  return session_.readOnly() ? tr("This connection is read-only.") : QString();
}

NextStep MonitorPage::offerTraffic() const {
  SampleTraffic& traffic = session_.sampleTraffic();
  if (!canChange() || !traffic.isOffered() || traffic.state() != SampleTraffic::State::Idle) return {};
  return {tr("Start traffic"), [&traffic] { traffic.start(); }};
}

bool MonitorPage::canReach(const TableName& table) const {
  return !timeline_.inRecording() && session_.table(table) != nullptr;
}

void MonitorPage::showRows(const TableName& table, const Bytes& start, const Bytes& stop) const {
  session_.setCurrentTable(table);
  emit session_.pageWanted(QStringLiteral("tables"));
  emit session_.rowsWanted(start, stop);
}

void MonitorPage::testKeys(const TableName& table, const Bytes& start, const Bytes& stop) const {
  const bool whole = start.empty() && stop.empty();
  StudyModel::of(session_).openTable(
      table, start, stop,
      toQString(table.text()) + (whole ? QString() : ' ' + keys_.range(table, start, stop)));
  emit session_.pageWanted(QStringLiteral("tester"));
}

}  // namespace rowscope::ui
