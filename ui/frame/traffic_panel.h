#pragma once

#include <QPointer>
#include <QProgressBar>

#include "ui/session/session.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Starts, stops and chooses traffic, from every page.
class TrafficPanel : public QWidget {
  Q_OBJECT

 public:
  TrafficPanel();

  void setSession(Session& session);

 private:
  void refresh();

  QPointer<Session> session_;
  Label* kind_;
  Badge* state_;
  QProgressBar* progress_;
  QPushButton* toggle_;
};

}  // namespace rowscope::ui
