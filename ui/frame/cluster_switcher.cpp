#include "ui/frame/cluster_switcher.h"

#include <QPainter>
#include <QRegularExpression>

#include "ui/theme/icons.h"

namespace rowscope::ui {

ClusterSwitcher::ClusterSwitcher()
    : mark_(new IconView(16)),
      name_(new ElidedLabel({}, TextStyle::Strong)),
      state_(named("state", new ElidedLabel({}, TextStyle::Caption, Role::Dim))),
      readOnly_(named("readOnlyBadge", new Badge(tr("Read-only"), Role::Warning))) {
  auto* chevron = new IconView(12);
  chevron->setIcon(ui::icon("chevron-expand"));
  state_->setMinimumHeight(readOnly_->sizeHint().height());
  setLayout(column({row({mark_, {name_, 1}, chevron}, 6), row({{state_, 1}, readOnly_}, 4)}, 3));
  layout()->setContentsMargins(10, 9, 9, 7);
  setAttribute(Qt::WA_Hover);
  setFocusPolicy(Qt::TabFocus);
  setAccessibleName(tr("Switch cluster"));
}

void ClusterSwitcher::setSession(Session& session) {
  if (session_) session_->disconnect(this);
  session_ = &session;
  connect(&session, &Session::stateChanged, this, &ClusterSwitcher::refresh);
  refresh();
}

void ClusterSwitcher::refresh() {
  const connect::Connection& connection = session_->connection();
  mark_->setIcon(profileIcon(connection.colour));
  // The line below says what kind of cluster it is.
  name_->setText(session_->name().remove(QRegularExpression(QStringLiteral("^(hbase://|grpc://|sandbox:)"))));
  setToolTip(plainToolTip(QString::fromStdString(connection.address)));
  readOnly_->setVisible(connection.readOnly);
  const Session::State state = session_->state();
  state_->setRole(state == Session::State::Failed || state == Session::State::Lost ? Role::Danger
                                                                                   : Role::Dim);
  switch (state) {
    case Session::State::Opening:
      return state_->setText(tr("Opening…"));
    case Session::State::Failed:
      return state_->setText(tr("Not connected"));
    case Session::State::Lost:
      return state_->setText(session_->failure().code == ErrorCode::MasterNotRunning ? tr("No master")
                                                                                     : tr("Reconnecting…"));
    case Session::State::Live:
      if (connection.kind == connect::AddressKind::HBase)
        return state_->setText(QStringLiteral("Apache HBase"));
      return state_->setText(connection.kind == connect::AddressKind::Grpc ? tr("Over gRPC")
                                                                           : tr("Built-in cluster"));
  }
}

void ClusterSwitcher::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const Role edge = underMouse() ? Role::Outline : Role::Line;
  paintPanel(painter, rect(), color(Role::Surface), color(hasFocus() ? Role::Accent : edge), kRadius + 2);
}

}  // namespace rowscope::ui
