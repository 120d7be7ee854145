#pragma once

#include <functional>
#include <memory>

#include "sandbox/catalog/catalog.h"
#include "sandbox/cluster/assignments.h"
#include "sandbox/cluster/cluster_host.h"
#include "sandbox/cluster/coordinator.h"
#include "sandbox/cluster/event_log.h"
#include "sandbox/cluster/members.h"
#include "sandbox/cluster/wal_archive.h"
#include "sandbox/replicator.h"
#include "sandbox/server/background_work.h"
#include "sandbox/watch/procedure_log.h"
#include "storage/io/clock.h"
#include "storage/io/executor.h"

namespace rowscope::sandbox {

/// The parts of a running sandbox. Each guards itself, and the master's procedures work on them all.
struct ClusterState {
  ClusterState(Folder folder, storage::FileSystem& files, storage::Clock& clock,
               storage::Executor& background);

  /// Nothing is assigned, split or recovered while there is none.
  bool hasActiveMaster() const { return coordinator.owner(kMasterZnode).has_value(); }

  /// Runs a chore of the master's after those before it, if a master is active then.
  void onMaster(std::string name, std::function<void()> chore);

  /// The same for one that can be paused and stepped.
  void choreOnMaster(api::BackgroundTask task, std::function<void()> chore);

  const Folder folder;
  storage::FileSystem& files;
  storage::ShiftedClock clock;
  storage::Executor& background;  ///< The servers' flushes and compactions.
  const std::shared_ptr<BackgroundWork> chores = std::make_shared<BackgroundWork>();
  storage::Executor timers{1};

  Catalog catalog;
  EventLog events;
  ProcedureLog procedures{clock};
  Coordinator coordinator;
  Assignments assignments;
  WalArchive wals;
  ClusterHost host;
  Members members;
  std::unique_ptr<Replicator> replicator;  ///< Null if this sandbox was opened without one.

  bool running = false;  ///< False while the sandbox opens.

  // For the master's thread alone.
  int metaPort = 0;  ///< Where hbase:meta, which has no record in the catalog, was last moved to.

  /// Procedures run one at a time, so none needs to lock a table or a region.
  storage::Executor masterThread{1};

 private:
  void znodesChanged();
};

}  // namespace rowscope::sandbox
