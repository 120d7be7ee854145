#pragma once

#include <QCheckBox>

#include "transfer/import.h"
#include "ui/transfer/transfer_dialog.h"

namespace rowscope::ui {

class ImportDialog : public TransferDialog {
  Q_OBJECT

 public:
  /// With no `table`, the file's name is offered.
  ImportDialog(Session& session, const TableName& table, QWidget* parent);

 protected:
  Result<Task> task() const override;
  void previewed(const Sample& sample) override;

 private:
  bool isMapped() const;
  bool hasHeader() const;
  void followFile();
  void followFormat();

  /// Also adds the flags that say the same.
  Result<transfer::Import> readForm(std::vector<std::string>& arguments) const;

  QLineEdit* file_;
  QComboBox* format_;
  QComboBox* separator_;
  QComboBox* encoding_;
  QLineEdit* table_;
  QLineEdit* family_;
  QLineEdit* splits_;
  QLineEdit* key_;
  QLineEdit* columns_;
  QCheckBox* lastWins_;
  QCheckBox* skipEmpty_;
  QWidget* headerOptions_;
  QWidget* mappingOptions_;
  bool namesTable_;        ///< After the file.
  std::string chosenKey_;  ///< By the preview, while the user has typed none.
};

}  // namespace rowscope::ui
