#pragma once

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "api/master.h"
#include "ui/widgets/dialog.h"

namespace rowscope::ui {

class Session;

class CreateTableDialog : public Dialog {
  Q_OBJECT

 public:
  CreateTableDialog(Session& session, QWidget* parent);

 private:
  TableName tableName() const;
  Result<std::vector<Bytes>> splits() const;
  void previewSplits();
  void previewFamilies();
  void loadSplitFile(const QString& path);
  TableSchema schema() const;
  Result<api::CreateTable> request() const;

  Session& session_;
  QLineEdit* name_;
  QLineEdit* families_;
  QComboBox* method_;
  QSpinBox* regions_;
  QPlainTextEdit* keys_;
  QLineEdit* firstPoint_;
  QLineEdit* lastPoint_;
  Label* preview_;
  Label* cost_;
  Job fileJob_;
};

}  // namespace rowscope::ui
