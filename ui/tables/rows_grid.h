#pragma once

#include "ui/tables/paged_view.h"

namespace rowscope::ui {

/// The logical view: rows with their keys held at the left, and their columns grouped by family.
class RowsGrid : public PagedView {
  Q_OBJECT

 public:
  explicit RowsGrid(RowsModel& model);

  Spot spotAt(const QModelIndex& index) const override;
  QModelIndex indexNear(BytesView key, const browse::Column& column) const override;

  /// Puts this column at the left once the next rows have arrived. Otherwise the one that is there stays.
  void showNextFrom(browse::Column column) { leftColumn_ = std::move(column); }

 signals:
  /// Scrolling has reached a side of the columns that are loaded, and there are more.
  void laterColumnsWanted(const rowscope::browse::Column& from);
  void earlierColumnsWanted();

  /// A heading was clicked. No column is the key's.
  void decoderWanted(const std::optional<rowscope::browse::Column>& column, QPoint below);

 protected:
  void updateGeometries() override;
  void keyPressEvent(QKeyEvent* event) override;
  void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

 private:
  void followReset();
  void fitKeys();
  void fitColumns(int first, int last);
  void slideColumns(bool later);

  QAbstractButton* corner_;
  std::optional<browse::Column> leftColumn_;
  bool editRefused_ = false;
};

}  // namespace rowscope::ui
