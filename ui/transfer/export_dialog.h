#pragma once

#include <QCheckBox>

#include "model/query.h"
#include "ui/transfer/transfer_dialog.h"

namespace rowscope::ui {

class ExportDialog : public TransferDialog {
  Q_OBJECT

 public:
  /// With a `query`, the user chooses between its rows and the whole table.
  ExportDialog(Session& session, TableName table, std::optional<Scan> query, QWidget* parent);

 protected:
  Result<Task> task() const override;
  bool mayStart() override;

 private:
  void followFormat();

  const TableName table_;
  const std::optional<Scan> query_;
  QLineEdit* file_;
  QComboBox* format_;
  QCheckBox* onlyQuery_;
  QCheckBox* forExcel_;
  Label* about_;
  Job existsJob_;
};

}  // namespace rowscope::ui
