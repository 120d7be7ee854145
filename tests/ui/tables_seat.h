#pragma once

#include <QApplication>
#include <QMenu>

#include "desktop.h"
#include "support/programs.h"
#include "ui/session/command_log.h"
#include "ui/tables/review_dialog.h"
#include "ui/tables/table_browser.h"

namespace rowscope::testing {

/// The Tables page of a window, and a hand that can reach its cluster behind its back.
class TablesSeat {
 public:
  explicit TablesSeat(const std::string& address = "temp:") : desktop(address) { desktop.open("tables"); }
  TablesSeat(const TablesSeat&) = delete;
  TablesSeat& operator=(const TablesSeat&) = delete;
  ~TablesSeat();

  static Bytes numbered(int row) { return fmt::format("row{:05}", row); }
  static std::vector<Mutation> numberedRows(int count);

  /// Makes a table, and waits until its first page is shown.
  void browse(const std::vector<Mutation>& rows, const std::vector<Bytes>& splits = {});
  void settle();

  ui::TableBrowser& tab() { return shown<ui::TableBrowser>(desktop.window()); }
  ui::RowsGrid& grid() { return shown<ui::RowsGrid>(tab()); }
  ui::RowsModel& model() { return *tab().table().findChild<ui::RowsModel*>(); }
  ui::ReviewDialog& review() { return shown<ui::ReviewDialog>(tab()); }
  QMenu& menu() { return shown<QMenu>(tab()); }

  QString label(const char* name) { return shown<QLabel>(tab(), name).text(); }
  QString report() { return tab().findChild<ui::Banner*>("rowsBanner")->text(); }
  QString state() { return shown<ui::StateView>(tab(), "rowsState").text(); }
  Bytes topKey() { return model().loading() ? "(loading)" : grid().topKey().value_or(""); }

  /// The keys in the grid once it has loaded, with a space after each.
  std::string keys();

  /// Cells with `,` between them and lines with `|`, of the given columns or of all.
  static QString textOf(const QAbstractItemView& view, const QList<int>& columns = {});

  /// Clicks the entry of the open menu that has this name or this text.
  void choose(const QString& entry);

  /// Presses keys on the widget that has the focus.
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void typeInPlace(int row, int column, const QString& text, bool append = false);

  /// Opens the review, applies it, and waits for the rows to be read again.
  void apply();
  void confirmReview();

  void write(const Mutation& mutation);
  Bytes stored(const Bytes& row, BytesView family, BytesView qualifier);
  const script::Requests& lastLogged() { return *desktop.session().commandLog().entries().back().requests; }

  Desktop desktop;
  TableName table;

 private:
  std::vector<TableName> made_;
};

}  // namespace rowscope::testing
