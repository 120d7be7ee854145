#include "sandbox/cluster/cluster_state.h"

#include <algorithm>

#include "sandbox/master/assigner.h"

namespace rowscope::sandbox {

ClusterState::ClusterState(Folder folder, storage::FileSystem& files, storage::Clock& clock,
                           storage::Executor& background)
    : folder(std::move(folder)),
      files(files),
      clock(clock),
      background(background),
      catalog(files, this->folder),
      events(clock, timers),
      coordinator([this] { znodesChanged(); }),
      assignments(clock.nowMs()),
      wals(files, this->folder, catalog, events),
      host(*this),
      members(*this) {}

void ClusterState::onMaster(std::string name, std::function<void()> chore) {
  masterThread.post(std::move(name), [this, chore = std::move(chore)] {
    if (hasActiveMaster()) chore();
  });
}

void ClusterState::choreOnMaster(api::BackgroundTask task, std::function<void()> chore) {
  chores->post(masterThread, std::move(task), [this, chore = std::move(chore)] {
    if (hasActiveMaster()) chore();
  });
}

void ClusterState::znodesChanged() {
  const auto registered = coordinator.ownersBelow(kRegionServersZnode);
  const bool regionsAreLost = std::ranges::any_of(assignments.all(), [&](const auto& entry) {
    const Assignment& assignment = entry.second;
    return assignment.server.empty() ? assignment.state == RegionState::Crashed
                                     : std::ranges::count(registered, assignment.server) == 0;
  });
  const auto assign = [this] { assignRegions(*this, everyRegion(*this)); };
  if (regionsAreLost) return choreOnMaster({.kind = api::BackgroundTask::Kind::Recovery}, assign);
  onMaster("look at the znodes", assign);
}

}  // namespace rowscope::sandbox
