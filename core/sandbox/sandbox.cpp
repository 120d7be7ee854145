#include "sandbox/sandbox.h"

#include <algorithm>
#include <thread>

#include "sandbox/cluster/cluster_internals.h"
#include "sandbox/cluster/cluster_locator.h"
#include "sandbox/cluster/cluster_source.h"
#include "sandbox/cluster/cluster_state.h"
#include "sandbox/cluster/lifecycle.h"
#include "sandbox/master/active_master.h"

namespace rowscope::sandbox {
namespace {

/// Stands for a server that is not running. Its name can never run again.
class GoneServer final : public api::RegionServer {
 public:
  explicit GoneServer(ServerName name) : name_(std::move(name)) {}

  ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request>
  void dispatch(const Request& /*request*/, const api::Context& /*context*/,
                api::Done<typename Request::Response> done) {
    done(makeError(ErrorCode::ServerStopped, "The region server {} is not running", name_.text()));
  }

  const ServerName name_;
};

Result<Folder> sandboxFolderAt(const std::filesystem::path& path) {
  if (path.empty()) return Error(ErrorCode::InvalidArgument, "A sandbox needs a folder");
  std::error_code problem;
  const auto root = std::filesystem::absolute(path, problem);
  if (problem) return makeError(ErrorCode::Disk, "Cannot find {}: {}", path.string(), problem.message());
  return Folder{root.has_filename() ? root : root.parent_path()};
}

}  // namespace

struct Sandbox::Parts {
  Parts(Folder folder, Options given)
      : options(std::move(given)),
        executor(options.executor ? options.executor
                                  : std::make_shared<storage::Executor>(
                                        std::clamp(std::thread::hardware_concurrency(), 2U, 4U))),
        state(std::move(folder), options.fileSystem ? *options.fileSystem : storage::localFileSystem(),
              options.clock ? *options.clock : storage::systemClock(), *executor) {}

  const Options options;
  const std::shared_ptr<storage::Executor> executor;
  ClusterState state;
  ClusterLocator locator{state};
  ActiveMaster master{state};
  ClusterInternals internals{state};
  ClusterSource source{state};
};

Result<void> checkFolder(const std::filesystem::path& folder) {
  RS_LET(const Folder found, sandboxFolderAt(folder));
  return found.check(storage::localFileSystem());
}

Result<std::shared_ptr<Sandbox>> Sandbox::open(Options options) {
  if (options.servers < 1 || options.servers > Members::kMaxPerRole) {
    return makeError(ErrorCode::InvalidArgument, "A sandbox has from 1 to {} region servers, not {}",
                     Members::kMaxPerRole, options.servers);
  }
  RS_TRY(Settings().with(options.settings));
  RS_LET(Folder folder, sandboxFolderAt(options.folder));
  std::shared_ptr<Sandbox> sandbox(
      new Sandbox(std::make_unique<Parts>(std::move(folder), std::move(options))));
  Parts& parts = *sandbox->parts_;

  parts.state.masterThread.pause();  // Until the cluster is up, this thread is the master's.
  RS_TRY(startCluster(parts.state, parts.options));
  if (parts.options.replicator) parts.state.replicator = parts.options.replicator(parts.source);
  parts.master.startChores();
  parts.state.masterThread.resume();
  return sandbox;
}

Sandbox::Sandbox(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Sandbox::~Sandbox() {
  parts_->internals.shutDown();
  stopCluster(parts_->state);
}

void Sandbox::waitUntilIdle() {
  ClusterState& state = parts_->state;
  // A flush can ask the master for a split, whose daughters then compact.
  uint64_t posted = 0;
  do {
    posted = state.masterThread.posted();
    state.masterThread.waitUntilIdle();
    state.background.waitUntilIdle();
  } while (posted != state.masterThread.posted());
  if (state.replicator) state.replicator->catchUp();
}

api::Locator& Sandbox::locator() { return parts_->locator; }
api::Master& Sandbox::master() { return parts_->master; }
api::Internals* Sandbox::internals() { return &parts_->internals; }

std::shared_ptr<api::RegionServer> Sandbox::regionServer(const ServerName& name) {
  if (auto server = parts_->state.members.server(name)) return server;
  return std::make_shared<GoneServer>(name);
}

}  // namespace rowscope::sandbox
