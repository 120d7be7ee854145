#pragma once

#include <QCoreApplication>

#include "ui/families/list_section.h"

namespace rowscope::ui {

class SnapshotsSection : public ListSection<api::Snapshot, api::ListSnapshots> {
  Q_DECLARE_TR_FUNCTIONS(SnapshotsSection)

 public:
  explicit SnapshotsSection(Session& session);

  /// Offers the current table first.
  static void askToTake(Session& session, QWidget* parent);

 private:
  static std::vector<ListColumn<api::Snapshot>> columns();
  void askToClone(const api::Snapshot& snapshot);
  void askToRestore(const api::Snapshot& snapshot);
  void askToDelete(const api::Snapshot& snapshot);
};

}  // namespace rowscope::ui
