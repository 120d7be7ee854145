#pragma once

#include <QCheckBox>

#include "browse/catalog.h"
#include "ui/tables/cell_inspector.h"
#include "ui/tables/cells_view.h"
#include "ui/tables/column_pager.h"
#include "ui/tables/jump_bar.h"
#include "ui/tables/query_bar.h"
#include "ui/tables/row_counter.h"
#include "ui/tables/rows_grid.h"

namespace rowscope::ui {

/// One table's tab: its query, its rows in three views, and its staged changes.
/// table_browser.cpp lays it out and reads; cell_commands.cpp has what can be done to the selected cells.
class TableBrowser : public QWidget {
  Q_OBJECT

 public:
  TableBrowser(Session& session, const TableName& name);
  ~TableBrowser() override;

  OpenTable& table() const { return *table_; }
  void runQuery(const browse::RowQuery& query);

  /// The rows that the last query chose, unless those are all.
  std::optional<Scan> scanInView() const;
  void askToAddCell(const browse::ChangeTarget& start = {});

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* makeViewBar();
  QWidget* makeRowsCard();
  void makeReadCommands();
  void connectParts();
  PagedView& view() const;
  void showView(bool cells);
  void followTable();
  void followSample();
  void runTyped();
  browse::Selection selectionInView() const;
  void read(browse::Side side, Bytes key);
  void logScanFrom(const QString& action, const Bytes& key);
  void jumpTo(const Bytes& key);
  void jumpToEnd();
  void reload();
  void showStatus();
  void showNoRows();
  void showError(const Error& error) { banner_->showError(error); }

  void makeCellCommands();
  void followCursor();
  void openCell(const PagedView::Spot& spot);
  void deleteCells();
  void deleteRows();
  void revertCells();
  void stage(std::vector<browse::Change> changes);
  void chooseDecoder(const std::optional<browse::Column>& column, QPoint below);
  void review();

  std::unique_ptr<OpenTable> table_;
  RowsModel* rows_;
  std::optional<browse::TableEntry> entry_;  ///< As it was at the last read.
  browse::RowQuery query_;                   ///< The one that was run last, and its selection.
  browse::Selection selection_;
  bool stale_ = true;
  uint64_t writesWhenEmpty_ = 0;
  size_t regionsSampled_ = 0;
  QueryBar* queryBar_;
  JumpBar* jumpBar_;
  RowsGrid* grid_;
  CellsView* cells_;
  QStackedWidget* views_;
  StateView* state_;
  ColumnPager* columns_;
  CellInspector* inspector_;
  RowCounter* counter_;
  Banner* banner_;
  Label* status_;
  QCheckBox* raw_;
  QPushButton* earlier_;
  QPushButton* stop_;
  QPushButton* gridButton_;
  QPushButton* cellsButton_;
  QPushButton* inspect_;
  std::vector<QAction*> writingCommands_;
};

}  // namespace rowscope::ui
