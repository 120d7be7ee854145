#pragma once

#include <QComboBox>

#include "monitor/snapshot.h"

namespace rowscope::ui {

/// Chooses one of the tables that a snapshot has regions of, or all user tables.
class TableChoice : public QComboBox {
  Q_OBJECT

 public:
  TableChoice();

  /// Emits nothing. The chosen table stays listed while it is offline, as it is during a truncate.
  void list(const monitor::Snapshot& snapshot);

  /// Nothing is all user tables.
  std::optional<TableName> table() const;
  void choose(const TableName& table);
};

}  // namespace rowscope::ui
