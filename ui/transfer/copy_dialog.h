#pragma once

#include <QCheckBox>

#include "ui/transfer/transfer_dialog.h"

namespace rowscope::ui {

/// Copies a table to another name, another cluster or another row key.
class CopyDialog : public TransferDialog {
  Q_OBJECT

 public:
  /// What the form starts with, as for `--key` and `--splits`.
  struct Design {
    std::string recipe;
    std::string splits;
  };

  CopyDialog(Session& session, TableName table, QWidget* parent, const Design& design = {});

 protected:
  Result<Task> task() const override;

 private:
  void listClusters();
  void chooseCluster();

  const TableName from_;
  std::optional<std::string> target_;  ///< Nothing for this cluster.
  QComboBox* cluster_;
  QLineEdit* address_;
  QLineEdit* table_;
  QLineEdit* key_;
  QLineEdit* splits_;
  QCheckBox* append_;
  Job profilesJob_;
};

}  // namespace rowscope::ui
