#pragma once

#include "ui/families/schema_editor.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// The current table's schema, and what can be done to the table as a whole.
class TablesSection : public QWidget {
  Q_OBJECT

 public:
  explicit TablesSection(Session& session);

 private:
  void showTable();
  void enable();
  void askToDisable();
  void askToTruncate();
  void askToDrop();

  Session& session_;
  Banner* banner_;
  SchemaEditor* editor_;
  StateView* access_;
  Label* name_;
  Badge* state_;
  QAction* snapshot_;
  QAction* enable_;
  QAction* disable_;
  QAction* truncate_;
  QAction* drop_;
};

}  // namespace rowscope::ui
