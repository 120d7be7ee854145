#pragma once

#include "ui/tables/query_bar.h"

namespace rowscope::ui {

/// Says what the query in the bar would read, or what is wrong with it, and offers a narrower range.
class PlanLine : public QWidget {
  Q_OBJECT

 public:
  PlanLine(OpenTable& table, QueryBar& bar);

 private:
  void refresh();
  void say(const QString& text, Role role);

  OpenTable& table_;
  QueryBar& bar_;
  Label* text_;
  QPushButton* narrow_;
  std::optional<browse::RowQuery> narrower_;
};

}  // namespace rowscope::ui
