#pragma once

#include <QComboBox>
#include <QScrollArea>

#include "ui/inside/inside_model.h"
#include "ui/inside/picture.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// The picture of a session's sandbox, which keeps itself up to date while it is shown, and opens its parts.
/// The session must be open, and have Internals.
class LivePicture : public QWidget {
  Q_OBJECT

 public:
  explicit LivePicture(Session& session);

  InsideModel& model() { return model_; }
  InsidePicture& picture() { return *picture_; }

  /// Shows a moment of a trace instead, until goLive().
  void freeze(const api::ClusterOutline& outline, const TraceLights& lights);
  void goLive();

 signals:
  void drawn();

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void showLive();
  void draw(const api::ClusterOutline& outline);
  void listTables();
  void describeSelection();
  void open(const InsidePart& part);

  Session& session_;
  InsideModel model_;
  InsidePicture* picture_;
  QScrollArea* scroller_;
  StateView* state_;
  QComboBox* table_;
  Badge* clock_;
  Badge* paused_;
  Label* status_;
  Label* name_;
  Label* purpose_;
  QPushButton* open_;
  bool frozen_ = false;
};

}  // namespace rowscope::ui
