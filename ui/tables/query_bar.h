#pragma once

#include <QComboBox>
#include <QSpinBox>

#include "browse/row_query.h"
#include "ui/tables/completing_edit.h"
#include "ui/tables/filter_builder.h"

namespace rowscope::ui {

/// The form of a query: its keys and its filter, and below them on demand its columns, times, versions and
/// the filter's rules.
class QueryBar : public QWidget {
  Q_OBJECT

 public:
  explicit QueryBar(OpenTable& table);

  Result<browse::RowQuery> query() const;
  void setQuery(const browse::RowQuery& query);

  /// The arguments of the filter that is being typed, if any.
  QString usage() const;

  /// As an icon before the Run button.
  void addMenu(QMenu* menu, const char* iconName);

 signals:
  void edited();
  void runWanted();

 private:
  QWidget* makeOptions();
  Result<std::vector<Bytes>> keys() const;
  void showKeys(const std::vector<Bytes>& keys);
  void followWay();
  void followKeyDecoder();
  void showRules();
  void followRules();
  void markOptions();

  OpenTable& table_;
  recipe::Decoder keyDecoder_;  ///< The one that the keys were typed for.
  QComboBox* way_;
  QLineEdit* keys_;
  QLineEdit* stop_;
  CompletingEdit* filter_;
  CompletingEdit* columns_;
  QLineEdit* since_;
  QLineEdit* before_;
  QSpinBox* versions_;
  FilterBuilder* builder_;
  std::optional<Error> ruleMistake_;
  QAction* options_ = nullptr;
  QBoxLayout* tools_ = nullptr;
};

}  // namespace rowscope::ui
