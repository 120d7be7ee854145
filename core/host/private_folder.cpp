#include "host/private_folder.h"

#include "os/files.h"
#include "os/processes.h"
#include "os/sockets.h"
#include "storage/io/disk_error.h"

namespace rowscope::host {
namespace {

Result<void> makePrivate(const std::filesystem::path& folder) {
  RS_TRY(storage::onDisk("make", folder, os::makePrivateFolder(folder)));
  return checkPrivate(folder);
}

}  // namespace

Result<void> checkPrivate(const std::filesystem::path& folder) {
  RS_LET(const auto status, storage::onDisk("examine", folder, os::statusOf(folder, os::Links::Keep)));
  if (!status.isFolder || !status.isPrivate) {
    return makeError(ErrorCode::AccessDenied, "{} is not a folder that only this user can open",
                     folder.string());
  }
  return {};
}

Result<std::filesystem::path> privateSocketPath(const std::string& name) {
  const auto fits = [&](const std::filesystem::path& folder) {
    return (folder / name).native().size() <= os::kMaxSocketPathLength;
  };
  if (const auto runtime = os::userRuntimeFolder()) {
    const std::filesystem::path folder = *runtime / "rowscope";
    if (fits(folder) && checkPrivate(*runtime) && makePrivate(folder)) return folder / name;
  }
  const std::string own = fmt::format("rowscope-{}", os::userId());
  const std::filesystem::path folder =
      (fits(os::temporaryFolder() / own) ? os::temporaryFolder() : os::systemTemporaryFolder()) / own;
  RS_TRY(makePrivate(folder));
  return folder / name;
}

}  // namespace rowscope::host
