#pragma once

#include <QAction>

#include <functional>

#include "model/query.h"

namespace rowscope::ui {

class Session;

/// Import…, Export… and Copy table…, which open their dialogs on the session's current table and enable
/// themselves. They are added to `page`, and named importFile, exportTable and copyTable.
/// `query` gives the rows in view, if they are fewer than the table's, so that Export can offer just those.
QList<QAction*> addTransferActions(Session& session, QWidget* page,
                                   const std::function<std::optional<Scan>()>& query = {});

}  // namespace rowscope::ui
