#pragma once

#include <QComboBox>

#include "browse/filter_rules.h"
#include "ui/tables/open_table.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// A filter as a list of rules, whose values are typed through their columns' decoders.
class FilterBuilder : public QWidget {
  Q_OBJECT

 public:
  explicit FilterBuilder(OpenTable& table);

  void setRules(const browse::Rules& rules);

  /// In the filter language.
  Result<Bytes> text() const;

 signals:
  /// By the user.
  void edited();
  void runWanted();

 private:
  class RuleRow;

  RuleRow* addRow(const browse::Rule& rule);
  Result<browse::Rules> rules() const;
  void fitRows();

  OpenTable& table_;
  QComboBox* join_;
  Label* advice_;
  QBoxLayout* list_;
  QScrollArea* scroller_;
  std::vector<RuleRow*> rows_;
};

}  // namespace rowscope::ui
