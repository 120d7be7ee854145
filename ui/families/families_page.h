#pragma once

#include "ui/frame/page.h"

namespace rowscope::ui {

class Session;

/// Schemas, snapshots, namespaces and replication peers, a tab for each.
class FamiliesPage : public Page {
  Q_OBJECT

 public:
  explicit FamiliesPage(Session& session);

  QString unsavedWork() const override;
};

}  // namespace rowscope::ui
