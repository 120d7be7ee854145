#include "ui/serving/serving_switch.h"

#include "ui/serving/serving_dialog.h"

namespace rowscope::ui {

ServingSwitch::ServingSwitch()
    : open_(named("serving", button(tr("Serve clients…"), "plug", ButtonKind::Quiet))),
      state_(named("servingState", new Badge)) {
  open_->setFocusPolicy(Qt::TabFocus);
  open_->setToolTip(tr("Open the sandbox to Java, Python and other HBase clients"));
  setLayout(row({open_, Stretch{}, state_}, 0));
  layout()->setContentsMargins(0, 0, 2, 0);
  connect(open_, &QPushButton::clicked, this, [this] { (new ServingDialog(*session_, window()))->open(); });
}

void ServingSwitch::setSession(Session& session) {
  if (session_) {
    session_->disconnect(this);
    Serving::of(*session_).disconnect(this);
  }
  session_ = &session;
  connect(&session, &Session::stateChanged, this, &ServingSwitch::refresh);
  connect(&Serving::of(session), &Serving::changed, this, &ServingSwitch::refresh);
  refresh();
}

void ServingSwitch::refresh() {
  const auto client = session_->client();
  // A lesson serves its own sandbox.
  setVisible(client && client->hasInternals() && !client->readOnly() && !session_->isGuest());
  const bool on = Serving::of(*session_).addresses() != nullptr;
  state_->setText(on ? tr("On") : tr("Off"));
  state_->setRole(on ? Role::Good : Role::Dim);
}

}  // namespace rowscope::ui
