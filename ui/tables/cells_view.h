#pragma once

#include "ui/tables/paged_view.h"

namespace rowscope::ui {

class CellLines;

/// The physical view: a line for each cell, with its whole key, in the order in which cells are stored.
/// A wide row ends in a line that leads to its further cells.
class CellsView : public PagedView {
  Q_OBJECT

 public:
  explicit CellsView(RowsModel& rows);

  Spot spotAt(const QModelIndex& index) const override;
  QModelIndex indexNear(BytesView key, const browse::Column& column) const override;

 private:
  CellLines* lines_;
};

}  // namespace rowscope::ui
