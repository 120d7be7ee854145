#pragma once

#include <QTableView>

#include "ui/theme/theme.h"

namespace rowscope::ui {

/// What a model can tell a TableView beyond Qt's own roles.
enum ItemRole : uint16_t {
  BarRole = Qt::UserRole,  ///< A double from 0 to 1: a bar of that length under the text.
  ToneRole,                ///< A Role, as an int: the text's colour.
  SeriesRole,              ///< An int: a dot of that series' colour before the text.
  WidthRole,  ///< Header data, an int: the column's least width. Spare room is shared in proportion.
};

/// A table with faint row lines, a hover tint, in-cell bars, and long text cut in the middle.
/// Copying puts the selection on the clipboard. Put it in a Card with no padding.
class TableView : public QTableView {
  Q_OBJECT

 public:
  TableView();

  /// A click on a header sorts, and a third one restores the model's own order.
  void allowSorting();

  int hoveredRow() const { return hoveredRow_; }
  void copySelection() const;

 protected:
  bool viewportEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  void fitColumns();

 private:
  int hoveredRow_ = -1;
};

}  // namespace rowscope::ui
