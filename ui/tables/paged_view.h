#pragma once

#include "ui/tables/rows_model.h"
#include "ui/widgets/table_view.h"

namespace rowscope::ui {

/// A view of a RowsModel's window. Scrolling asks for more, and what is in view stays put as pages come and
/// go.
class PagedView : public TableView {
  Q_OBJECT

 public:
  /// What an item stands for.
  struct Spot {
    RowPtr row;
    std::optional<browse::Column> column;
    const browse::CellPreview* cell = nullptr;  ///< Within `row`.
    bool isVersion = false;  ///< Whether it stands for that one version, not for its column.
  };

  virtual Spot spotAt(const QModelIndex& index) const = 0;

  /// The item for a row and a column, or one near it.
  virtual QModelIndex indexNear(BytesView key, const browse::Column& column) const = 0;

  /// Nothing if there is no such item.
  std::optional<Spot> currentSpot() const;
  std::optional<Bytes> topKey() const;

  /// Puts the cursor there, once the next rows have arrived if some are being read.
  void moveTo(Bytes key, browse::Column column);

 protected:
  explicit PagedView(RowsModel& rows) : rows_(rows) {}

  /// Call once, with the rows or a model that follows them.
  void showModel(QAbstractItemModel& model);
  RowsModel& rows() const { return rows_; }

  void keyPressEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void showEvent(QShowEvent* event) override;

 private:
  void followStatus();
  void keepPlace(int first, int shift);
  void fetchAhead();

  RowsModel& rows_;
  int lastTop_ = 0;
  std::optional<std::pair<Bytes, browse::Column>> wantedCursor_;
  bool revealCursor_ = false;
};

}  // namespace rowscope::ui
