#include "host/salvage.h"

#include "api/internals.h"
#include "client/client.h"
#include "host/folder_lock.h"
#include "sandbox/catalog/folder.h"
#include "sandbox/sandbox.h"

namespace rowscope::host {

Result<std::vector<std::string>> salvage(const std::filesystem::path& folder, const api::Context& context) {
  RS_LET(const bool exists, storage::localFileSystem().exists(sandbox::Folder{folder}.catalog()));
  if (!exists) return makeError(ErrorCode::InvalidArgument, "There is no sandbox in {}", folder.string());
  RS_LET(const auto lock, FolderLock::open(folder));
  RS_LET(const bool acquired, lock->tryAcquire());
  if (!acquired) {
    return makeError(ErrorCode::Failed, "Another program has {} open. Close it first.", folder.string());
  }
  RS_LET(auto opened, sandbox::Sandbox::open({.folder = folder, .salvage = true}));
  RS_LET(const auto events, client::Client(std::move(opened)).call(api::ReadEvents(), context));
  std::vector<std::string> losses;
  for (const Event& event : events) {
    if (event.kind == Event::Kind::Fault && event.region.empty()) losses.push_back(event.what.text());
  }
  return losses;
}

}  // namespace rowscope::host
