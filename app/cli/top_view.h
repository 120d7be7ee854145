#pragma once

#include "cli/watching.h"

namespace rowscope::cli {

/// Which table `top` shows, and how.
struct TopView {
  /// In the view's order. They point into the snapshot.
  std::vector<monitor::RollUp> rowsOf(const monitor::Snapshot& snapshot) const;
  std::vector<monitor::Figure> columns() const;

  void print(const monitor::Snapshot& snapshot, size_t mostRows, bool withCursor) const;
  void printAsJson(const monitor::Snapshot& snapshot, size_t mostRows) const;

  /// Changes the view as a key asks.
  void press(std::string_view key, const monitor::Snapshot& snapshot);

  monitor::Level level = monitor::Level::Region;
  monitor::Scope scope;
  std::vector<monitor::Figure> fields;  ///< Empty: the level's main ones.
  monitor::Figure sort = monitor::Figure::RequestRate;
  bool ascending = false;
  size_t cursor = 0;
};

/// In the order of monitor::Level.
constexpr std::array<std::string_view, 7> kLevelNames = {"cluster", "server", "namespace", "table",
                                                         "region",  "user",   "client"};

}  // namespace rowscope::cli
