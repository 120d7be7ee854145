#pragma once

#include <QPointer>

#include "ui/session/session.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Says from every page whether the sandbox in view is served, and leads to the dialog that switches it.
class ServingSwitch : public QWidget {
  Q_OBJECT

 public:
  ServingSwitch();

  void setSession(Session& session);

 private:
  void refresh();

  QPointer<Session> session_;
  QPushButton* open_;
  Badge* state_;
};

}  // namespace rowscope::ui
