#pragma once

#include <QComboBox>

#include "ui/tables/open_table.h"
#include "ui/widgets/dialog.h"

namespace rowscope::ui {

/// Stages a new cell, which may begin a new row, or a new version of a cell.
class CellDialog : public Dialog {
  Q_OBJECT

 public:
  /// Tells the stored cell that the user has seen for a row and a column, or null.
  using FindSeen = std::function<const browse::CellPreview*(BytesView row, const browse::Column& column)>;

  /// Fills in what `start` has. With a version, the timestamp is asked for.
  CellDialog(OpenTable& table, const browse::ChangeTarget& start, FindSeen findSeen, QWidget* parent);

 signals:
  void staged(const rowscope::browse::ChangeTarget& target);

 private:
  browse::Column typedColumn() const;
  recipe::Decoder decoder() const;
  Result<void> stage();

  OpenTable& table_;
  FindSeen findSeen_;
  QLineEdit* key_;
  QComboBox* family_;
  QLineEdit* qualifier_;
  QLineEdit* value_;
  QComboBox* decoder_;
  QLineEdit* timestamp_;
};

}  // namespace rowscope::ui
