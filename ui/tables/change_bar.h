#pragma once

#include "ui/tables/open_table.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Tells how many changes are staged, and offers to undo, discard or review them. Hidden while there are
/// none.
class ChangeBar : public QWidget {
  Q_OBJECT

 public:
  /// The commands go to `owner`, so that Undo still works after the last change is gone.
  ChangeBar(OpenTable& table, QWidget& owner);

 signals:
  void reviewWanted();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void refresh();

  OpenTable& table_;
  Label* count_;
  QAction* undo_;
  QAction* redo_;
  QAction* discard_;
};

}  // namespace rowscope::ui
