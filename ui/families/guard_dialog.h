#pragma once

#include <QCheckBox>

#include "ui/session/command_log.h"
#include "ui/widgets/dialog.h"

namespace rowscope::ui {

/// A step that deletes a table's data.
struct DestructiveStep {
  QString title;
  QString consequence;
  QString confirmText;  ///< Also its name in the command log.
  TableName table;
  CommandLog::Plan plan;
  QWidget* detail = nullptr;  ///< Shown below the consequence.
};

/// Names the cluster, waits for the table's name to be typed, and takes a snapshot first unless the user
/// declines. If the snapshot fails, nothing is deleted. Show it with open().
class GuardDialog : public Dialog {
  Q_OBJECT

 public:
  GuardDialog(Session& session, QWidget* parent, const DestructiveStep& step);

  /// Such as `orders-20240131-103000`.
  static QString snapshotNameFor(const TableName& table);
};

}  // namespace rowscope::ui
