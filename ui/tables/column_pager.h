#pragma once

#include "ui/tables/rows_model.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Moves through the columns of wide rows. It is hidden while all columns are loaded.
class ColumnPager : public QWidget {
  Q_OBJECT

 public:
  explicit ColumnPager(RowsModel& rows);

  /// Where the loaded columns begin.
  browse::Column first() const { return starts_.empty() ? browse::Column{} : starts_.back(); }
  void moveTo(browse::Column column);

  /// HBase reads a row's columns forwards only, so this returns to where the last move began.
  void moveBack(bool smoothly);
  void reset() { starts_.clear(); }

 signals:
  /// `smoothly` if what is in view should stay there.
  void moved(bool smoothly);

 private:
  void followRows();

  RowsModel& rows_;
  std::vector<browse::Column> starts_;
  Label* text_;
  QAction* back_;
  QAction* forward_;
};

}  // namespace rowscope::ui
