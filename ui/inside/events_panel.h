#pragma once

#include <QPushButton>

#include "ui/inside/inside_model.h"
#include "ui/inside/note_list.h"
#include "ui/inside/part.h"

namespace rowscope::ui {

/// What the sandbox has done and why, the latest first.
class EventsPanel : public QWidget {
  Q_OBJECT

 public:
  EventsPanel(Session& session, const InsideModel& model);

 signals:
  void pointedAt(const rowscope::ui::InsidePart& part);

 private:
  void addEvents(int count);
  const Event* currentEvent() const;
  void explain();

  Session& session_;
  const InsideModel& model_;
  NoteList* list_;
  QPushButton* explain_;
};

}  // namespace rowscope::ui
