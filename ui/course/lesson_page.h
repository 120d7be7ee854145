#pragma once

#include "ui/console/console_pane.h"
#include "ui/course/cell_map.h"
#include "ui/course/lesson_sheet.h"
#include "ui/frame/page.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// One lesson: its text and goals, beside a picture of its sandbox and a shell.
class LessonPage : public Page {
  Q_OBJECT

 public:
  LessonPage(Session& session, LessonRun& run);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void makeActions();
  void makeBody();
  void refresh();
  void showPicture();
  void showOutcome();
  void openNext();

  Session& session_;
  LessonRun& run_;
  QBoxLayout* body_;
  Banner* banner_;
  StateView* state_;
  QPushButton* undo_;
  QPushButton* reset_;
  QPushButton* program_;
  LessonSheet* sheet_ = nullptr;
  ConsolePane* shell_ = nullptr;
  CellMap* map_ = nullptr;
  std::optional<std::pair<bool, bool>> announced_;  ///< Whether it was saved, and whether it passed.
};

}  // namespace rowscope::ui
