#include "host/host.h"

#include <system_error>
#include <thread>

#include "api/internals.h"
#include "client/client.h"
#include "host/attached_cluster.h"
#include "host/owner_search.h"

namespace rowscope::host {
namespace {

constexpr auto kFirstLookInterval = std::chrono::milliseconds(10);

Result<std::shared_ptr<FolderLock>> openFolder(const std::filesystem::path& folder) {
  if (folder.empty()) return Error(ErrorCode::InvalidArgument, "The sandbox's folder has no name");
  // Before anything is made, so that a folder of other things stays untouched.
  RS_TRY(sandbox::checkFolder(folder));
  std::error_code failure;
  const std::filesystem::path absolute = std::filesystem::absolute(folder, failure);
  if (!failure) std::filesystem::create_directories(absolute, failure);
  if (failure) return makeError(ErrorCode::Disk, "Cannot make {}: {}", folder.string(), failure.message());
  return FolderLock::open(absolute);
}

}  // namespace

Result<std::shared_ptr<api::Cluster>> open(const std::filesystem::path& folder, Options options,
                                           const api::Context& context) {
  RS_LET(auto lock, openFolder(folder));
  const Attributes settings = options.sandbox.settings;
  OwnerSearch search(std::move(lock), std::move(options));
  RS_LET(Route route, search.look());
  while (!route.cluster) {
    RS_TRY(context.check());
    std::this_thread::sleep_for(kFirstLookInterval);
    RS_LET(route, search.look());
  }
  if (route.owned) return route.cluster;

  search.forgetSettings();
  auto cluster = followOwner(std::move(search), std::move(route.cluster));
  if (!settings.empty())
    RS_TRY(client::Client(cluster).call(api::ChangeSettings{.values = settings}, context));
  return cluster;
}

}  // namespace rowscope::host
