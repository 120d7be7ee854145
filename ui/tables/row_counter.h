#pragma once

#include "browse/count.h"
#include "ui/tables/open_table.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Counts the query's rows when the user asks, and never otherwise.
class RowCounter : public QWidget {
  Q_OBJECT

 public:
  explicit RowCounter(OpenTable& table);

  /// Drops a count of other rows. With no selection there is nothing to count.
  void setSelection(std::optional<browse::Selection> selection);

 signals:
  void failed(const rowscope::Error& error);

 private:
  void startOrStop();
  void showState(const QString& result);

  OpenTable& table_;
  std::optional<browse::Selection> selection_;
  uint64_t counted_ = 0;
  Label* result_;
  QPushButton* button_;
  QAction* action_;
  Job job_;
};

}  // namespace rowscope::ui
