#include "sandbox/cluster/members.h"

#include <algorithm>

#include "sandbox/cluster/cluster_state.h"

namespace rowscope::sandbox {

// HBase's own ports. They only name the members: none listens.
constexpr int kFirstMasterPort = 16000;
constexpr int kFirstServerPort = 16020;

void Members::reserveStartCode(int64_t startCode) {
  const std::lock_guard change(changeMutex_);
  lastStartCode_ = std::max(lastStartCode_, startCode);
}

Result<ServerName> Members::add(api::Role role, const Phrase& reason) {
  const std::lock_guard change(changeMutex_);
  const bool isMaster = role == api::Role::Master;
  const int first = isMaster ? kFirstMasterPort : kFirstServerPort;
  for (int port = first; port < first + kMaxPerRole; ++port) {
    if (!members_.contains(port)) return start(role, port, reason);
  }
  return makeError(ErrorCode::InvalidArgument, "A sandbox has at most {} {}", kMaxPerRole,
                   isMaster ? "masters" : "region servers");
}

Result<Members::Member> Members::find(const ServerName& name) const {
  const auto found = members_.find(name.port);
  if (found != members_.end() && found->second.name == name) return found->second;
  return makeError(ErrorCode::InvalidArgument, "The sandbox has no server {}", name.text());
}

Result<ServerName> Members::restart(const ServerName& name) {
  const std::lock_guard change(changeMutex_);
  RS_LET(const Member member, find(name));
  if (member.alive) return makeError(ErrorCode::InvalidArgument, "{} is running: kill it first", name.text());
  return start(member.role, name.port, Phrase::tr("it was restarted"));
}

Result<ServerName> Members::start(api::Role role, int port, const Phrase& reason) {
  lastStartCode_ = std::max(lastStartCode_ + 1, state_.clock.nowMs());
  ServerName name{"localhost", port, lastStartCode_};
  const bool isMaster = role == api::Role::Master;
  Member member{role, name, true};
  if (!isMaster) {
    RS_LET(member.server,
           RegionServer::start({name, state_.folder.walsOf(name), settings(), state_.host, state_.files,
                                state_.clock, state_.background, state_.chores}));
  }
  {
    const std::lock_guard lock(mutex_);
    members_[port] = std::move(member);
  }
  state_.events.record(
      {.kind = Event::Kind::ServerStarted,
       .server = name,
       .what = isMaster ? Phrase::tr("a master started") : Phrase::tr("a region server started"),
       .reason = reason});
  state_.coordinator.createEphemeral(
      childZnode(isMaster ? kBackupMastersZnode : kRegionServersZnode, name.text()), name);
  if (isMaster) elect(Phrase::tr("no master was active"));
  return name;
}

void Members::elect(const Phrase& reason) {
  for (const ServerName& candidate : state_.coordinator.ownersBelow(kBackupMastersZnode)) {
    if (!state_.coordinator.createEphemeral(kMasterZnode, candidate)) continue;
    state_.coordinator.remove(childZnode(kBackupMastersZnode, candidate.text()));
    state_.events.record({.kind = Event::Kind::Election,
                          .server = candidate,
                          .what = Phrase::tr("created {0} and became the active master", kMasterZnode),
                          .reason = reason});
  }
}

Result<void> Members::kill(const ServerName& name) {
  const std::lock_guard change(changeMutex_);
  RS_LET(const Member member, find(name));
  if (!member.alive) return makeError(ErrorCode::InvalidArgument, "{} is already dead", name.text());
  const auto wal =
      member.server ? member.server->outline({.mostRegions = 0}).wal : std::vector<api::FileOutline>();
  // Its WAL is fenced before anyone can learn of its death, so that recovery reads all that it acknowledged.
  if (member.server) member.server->kill();
  {
    const std::lock_guard lock(mutex_);
    members_[name.port] = {member.role, name, false, nullptr, wal};
  }
  state_.events.record(
      {.kind = Event::Kind::ServerDied,
       .server = name,
       .what = member.server ? Phrase::tr("a region server died") : Phrase::tr("a master died"),
       .reason = Phrase::tr("it was killed")});
  if (member.server) state_.wals.adopt(name);
  state_.coordinator.endSession(name);
  if (!member.server) elect(Phrase::tr("the znode of {0} vanished with its session", name.text()));
  return {};
}

std::vector<ServerName> Members::stopAll() {
  const std::lock_guard change(changeMutex_);
  std::vector<ServerName> names;
  for (const auto& running : servers()) {
    running->kill();
    names.push_back(running->name());
  }
  const std::lock_guard lock(mutex_);
  members_.clear();
  return names;
}

std::shared_ptr<RegionServer> Members::server(const ServerName& name) const {
  const std::lock_guard lock(mutex_);
  const auto found = members_.find(name.port);
  return found != members_.end() && found->second.name == name ? found->second.server : nullptr;
}

std::vector<std::shared_ptr<RegionServer>> Members::servers() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::shared_ptr<RegionServer>> running;
  for (const auto& [port, member] : members_) {
    if (member.server) running.push_back(member.server);
  }
  return running;
}

std::vector<ServerName> Members::deadServers() const {
  const std::lock_guard lock(mutex_);
  std::vector<ServerName> names;
  for (const auto& [port, member] : members_) {
    if (!member.alive && member.role == api::Role::RegionServer) names.push_back(member.name);
  }
  return names;
}

void Members::outline(const api::OutlineCluster& request, api::ClusterOutline& cluster) const {
  std::unique_lock lock(mutex_);
  const std::map<int, Member> members = members_;
  lock.unlock();
  const auto active = state_.coordinator.owner(kMasterZnode);
  for (const auto& [port, member] : members) {
    if (member.role == api::Role::Master) {
      cluster.masters.push_back({member.name, member.alive, member.name == active});
    } else if (member.server) {
      cluster.servers.push_back(member.server->outline(request));
    } else {
      cluster.servers.push_back({.name = member.name, .wal = member.lastWal});
      const std::string folder = state_.folder.walsOf(member.name);
      std::erase_if(cluster.servers.back().wal, [&](const api::FileOutline& file) {
        return !state_.files.exists(folder + '/' + file.name).value_or(true);
      });
    }
  }
}

Settings Members::settings() const {
  const std::lock_guard lock(mutex_);
  return settings_;
}

void Members::applySettings(const Settings& settings) {
  const std::lock_guard change(changeMutex_);
  {
    const std::lock_guard lock(mutex_);
    settings_ = settings;
  }
  for (const auto& running : servers()) running->applySettings(settings);
}

}  // namespace rowscope::sandbox
