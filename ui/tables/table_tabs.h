#pragma once

#include <QStackedWidget>
#include <QTabBar>

#include <map>

#include "model/table_name.h"

namespace rowscope::ui {

class Session;
class TableBrowser;

/// The tables that are open, each with its own query, place and staged changes. The one in front is the
/// session's current table.
class TableTabs : public QWidget {
  Q_OBJECT

 public:
  /// Opening one more closes the one that was used longest ago, unless all have staged changes.
  static constexpr int kMaxTabs = 10;

  explicit TableTabs(Session& session);

  /// That of the current table, which this opens if need be. Null if there is no table.
  TableBrowser* current();

  /// Words for each table that has staged changes.
  QStringList stagedWork() const;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Tab {
    TableBrowser* browser = nullptr;  ///< Made when the tab is first shown.
    uint64_t lastShown = 0;
  };

  TableName nameAt(int index) const;
  int indexOf(const TableName& name) const;
  size_t stagedIn(const TableName& name) const;
  void add(const TableName& name);
  void makeRoom();
  void askToClose(int index);
  void remove(const TableName& name);
  void followSession();
  void restore();
  void refreshTabs();

  Session& session_;
  QTabBar* bar_;
  QStackedWidget* stack_;
  std::map<TableName, Tab> tabs_;
  uint64_t showings_ = 0;
  bool restored_ = false;
  bool mayChooseTable_;  ///< Whether the user has had no chance to choose one yet.
};

}  // namespace rowscope::ui
