#include <system_error>

#include "host/folder_lock.h"
#include "host/host.h"
#include "host/private_folder.h"
#include "os/files.h"
#include "storage/io/disk_error.h"

namespace rowscope::host {
namespace {

constexpr std::string_view kTemporaryPrefix = "rowscope-temp-";

/// Nobody attaches to it, so it has no socket. It holds its lock only to show that it is in use.
struct TemporarySandbox {
  ~TemporarySandbox() {
    sandbox.reset();
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }

  std::filesystem::path folder;
  std::shared_ptr<FolderLock> lock;
  std::shared_ptr<api::Cluster> sandbox;
};

/// Its owner wrote a record, and has since died without cleaning up.
void removeIfAbandoned(const std::filesystem::path& folder) {
  std::error_code failure;
  if (!checkPrivate(folder) || !std::filesystem::exists(folder / kLockFileName, failure)) return;
  const auto lock = FolderLock::open(folder);
  if (!lock || (*lock)->record().value_or(OwnerRecord{}).process == 0) return;
  if ((*lock)->tryAcquire().value_or(false)) std::filesystem::remove_all(folder, failure);
}

void removeAbandoned() {
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(os::temporaryFolder(), failure), end;
       !failure && entry != end; entry.increment(failure)) {
    if (entry->path().filename().native().starts_with(kTemporaryPrefix)) removeIfAbandoned(entry->path());
  }
}

}  // namespace

Result<std::shared_ptr<api::Cluster>> openTemporary(Options options) {
  removeAbandoned();
  std::string folder = os::temporaryFolder() / kTemporaryPrefix;
  RS_TRY(storage::onDisk("make a folder in", os::temporaryFolder(), os::makeUniqueFolder(folder)));
  const auto temporary = std::make_shared<TemporarySandbox>();
  temporary->folder = folder;
  RS_LET(temporary->lock, FolderLock::open(temporary->folder));
  RS_TRY(temporary->lock->tryAcquire());
  RS_TRY(temporary->lock->publish({}, "it is a temporary one"));
  options.sandbox.folder = temporary->folder;
  RS_LET(temporary->sandbox, sandbox::Sandbox::open(std::move(options.sandbox)));
  return std::shared_ptr<api::Cluster>(temporary, temporary->sandbox.get());
}

}  // namespace rowscope::host
