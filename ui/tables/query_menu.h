#pragma once

#include <QMenu>

#include "browse/row_query.h"
#include "ui/tables/open_table.h"

namespace rowscope::ui {

/// A table's saved queries, and those that were run last.
class QueryMenu : public QMenu {
  Q_OBJECT

 public:
  static constexpr size_t kHistory = 20;

  QueryMenu(OpenTable& table, std::function<Result<browse::RowQuery>()> typed, QWidget* parent);

  static void addToHistory(OpenTable& table, const browse::RowQuery& query);
  void askToSave();

 signals:
  void chosen(const rowscope::browse::RowQuery& query);

 private:
  void fill();
  void addQuery(const QString& name, std::string_view saved);

  OpenTable& table_;
  std::function<Result<browse::RowQuery>()> typed_;
  QMenu* forget_;
};

}  // namespace rowscope::ui
