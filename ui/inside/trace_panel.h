#pragma once

#include <QTimer>

#include "inside/followed_request.h"
#include "ui/inside/note_list.h"
#include "ui/inside/picture.h"
#include "ui/inside/request_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// Runs a request with a trace, and then steps through it.
class TracePanel : public QWidget {
  Q_OBJECT

 public:
  TracePanel(Session& session, Banner& banner);

  RequestForm& form() { return *form_; }

  /// Lets go of the current step, so that the picture can be live again.
  void leaveStep();

 signals:
  void stepShown(const rowscope::api::ClusterOutline& outline, const rowscope::ui::TraceLights& lights);
  void stepLeft();

 private:
  void submit();
  void run(const TableName& table, const Action& action);
  void showSteps();
  void showStep(int index);
  void setPlaying(bool playing);
  static QString tagOf(const api::TraceStep& step);
  static QString nameOf(api::TraceStep::Part part);

  Session& session_;
  Banner& banner_;
  RequestForm* form_;
  NoteList* steps_;
  StateView* state_;
  QToolButton* previous_;
  QToolButton* play_;
  QToolButton* next_;
  Label* position_;
  QPushButton* live_;
  inside::FollowedRequest followed_;
  QTimer player_;
  Job job_;
};

}  // namespace rowscope::ui
