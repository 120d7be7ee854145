#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "model/mutation.h"
#include "model/table_name.h"

namespace rowscope::ui {

class Session;

/// A get, a put or a delete of one row.
class RequestForm : public QWidget {
  Q_OBJECT

 public:
  explicit RequestForm(Session& session);

  TableName table() const;
  Result<Action> action() const;
  bool asNewClient() const { return newClient_->isChecked(); }

  void fillGet(const TableName& table, BytesView row, int versions);

 signals:
  void submitted();

 private:
  enum Verb : uint8_t { GetVerb, PutVerb, DeleteVerb };

  void listTables();
  void showFields();
  Result<Action> get(BytesView family, std::optional<BytesView> qualifier) const;

  Session& session_;
  QComboBox* verb_;
  QComboBox* table_;
  QLineEdit* row_;
  QLineEdit* column_;
  QLineEdit* value_;
  QLineEdit* timestamp_;
  QLineEdit* filter_;
  QSpinBox* versions_;
  QCheckBox* newClient_;
  QPushButton* run_;
};

}  // namespace rowscope::ui
