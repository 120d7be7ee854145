#include "ui/frame/traffic_panel.h"

#include "ui/session/sample_traffic.h"
#include "ui/theme/icons.h"
#include "ui/traffic/traffic_dialog.h"

namespace rowscope::ui {

TrafficPanel::TrafficPanel()
    : kind_(named("trafficKind", new ElidedLabel({}, TextStyle::Caption, Role::Dim))),
      state_(named("trafficState", new Badge)),
      progress_(new QProgressBar),
      toggle_(named("traffic", button({}))) {
  progress_->setFixedHeight(6);
  progress_->setTextVisible(false);
  auto* settings = named("trafficSettings", iconButton("sliders", tr("Choose the traffic…")));
  setLayout(column({row({{kind_, 1}, state_}, 4), progress_, row({{toggle_, 1}, settings}, 4)}, 6));
  layout()->setContentsMargins(2, 0, 2, 8);
  const auto choose = [this] { (new TrafficDialog(*session_, window()))->open(); };
  connect(settings, &QToolButton::clicked, this, choose);
  connect(toggle_, &QPushButton::clicked, this, [this, choose] {
    SampleTraffic& traffic = session_->sampleTraffic();
    if (traffic.state() != SampleTraffic::State::Idle) return traffic.stop();
    traffic.isOffered() ? traffic.start() : choose();
  });
}

void TrafficPanel::setSession(Session& session) {
  if (session_) {
    session_->disconnect(this);
    session_->sampleTraffic().disconnect(this);
  }
  session_ = &session;
  connect(&session, &Session::catalogChanged, this, &TrafficPanel::refresh);
  connect(&session.sampleTraffic(), &SampleTraffic::changed, this, &TrafficPanel::refresh);
  refresh();
}

void TrafficPanel::refresh() {
  const SampleTraffic& traffic = session_->sampleTraffic();
  const auto present = [this](const QString& state, Role role, const QString& action, const char* iconName) {
    state_->setText(state);
    state_->setRole(role);
    toggle_->setText(action);
    toggle_->setIcon(icon(iconName));
  };
  setVisible(session_->catalog() && traffic.isPossible());
  kind_->setText(TrafficDialog::titleOf(traffic.settings().pattern));
  progress_->setVisible(traffic.state() == SampleTraffic::State::Loading);
  progress_->setValue(qRound(traffic.loadedShare() * 100));
  switch (traffic.state()) {
    case SampleTraffic::State::Idle:
      if (!traffic.isOffered()) return present(tr("Off"), Role::Dim, tr("Traffic…"), "play-fill");
      return present(tr("Off"), Role::Dim, traffic.hasTable() ? tr("Start traffic") : tr("Load and start"),
                     "play-fill");
    case SampleTraffic::State::Loading:
      return present(tr("Loading"), Role::Accent, tr("Cancel"), "x-lg");
    case SampleTraffic::State::Running:
      return present(tr("Running"), Role::Good, tr("Stop traffic"), "stop-fill");
  }
}

}  // namespace rowscope::ui
