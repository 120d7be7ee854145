#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "model/result.h"
#include "os/files.h"
#include "os/processes.h"

namespace rowscope::host {

/// What the owner of a folder tells those who come after it. With neither a socket nor a failure, it is busy
/// starting or closing.
struct OwnerRecord {
  os::ProcessId process = 0;
  std::string socket;
  std::string failure;  ///< Why it has no socket.

  bool operator==(const OwnerRecord&) const = default;
};

/// The file `lock` in a sandbox's folder. The kernel releases it when its holder dies, however that happens.
class FolderLock {
 public:
  /// Makes the file if it is missing, and does not lock it yet.
  static Result<std::shared_ptr<FolderLock>> open(const std::filesystem::path& folder);

  /// False while someone else holds it. On success the record names this process.
  Result<bool> tryAcquire();
  void release() const;

  /// Empty if there is none yet. A record of a newer format is an error.
  Result<OwnerRecord> record() const;

  /// For the holder.
  Result<void> publish(const std::string& socket, const std::string& failure) const;

  const std::filesystem::path& folder() const { return folder_; }

  /// A file name that no other folder has, not even a copy of this one, while the lock is open.
  const std::string& socketName() const { return socketName_; }

 private:
  FolderLock(std::filesystem::path folder, os::File file, std::string socketName);

  std::filesystem::path folder_;
  os::File file_;
  std::string socketName_;
};

constexpr std::string_view kLockFileName = "lock";

}  // namespace rowscope::host
