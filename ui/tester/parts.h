#pragma once

#include <QScrollArea>

#include "model/table_name.h"
#include "ui/widgets/controls.h"

// Small pieces that the tester's views share.

namespace rowscope::ui {

class Session;

/// Scrolls a layout that is built anew for each result, and keeps its place meanwhile.
class RebuiltArea : public QScrollArea {
  Q_OBJECT

 public:
  RebuiltArea();
  void rebuild(QLayout* content);
};

/// A submenu of the cluster's tables, greyed out if it has none.
void addTableMenu(QMenu& menu, const QString& title, const Session& session,
                  const std::function<void(const TableName&)>& chosen);

}  // namespace rowscope::ui
