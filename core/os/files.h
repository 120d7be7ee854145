#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "os/handle.h"

namespace rowscope::os {

struct FileStatus {
  uint64_t size = 0;
  bool isRegular = false;
  bool isFolder = false;
  bool isPrivate = false;  ///< It belongs to this user, and is closed to all others.
  bool hasName = false;    ///< False once an open file has been removed.
  uint64_t device = 0;     ///< With `number`, it tells the file from every other that exists.
  uint64_t number = 0;
};

enum class Opening : uint8_t {
  Read,        ///< Never waits, not even for a named pipe's writer.
  Update,      ///< Makes the file if it is missing.
  Replace,     ///< Likewise, and empties it.
  Private,     ///< As Update, but a new file is for this user alone, and a link is refused.
  NewPrivate,  ///< For this user alone. It must not exist yet.
};

/// Safe to use from several threads.
class File {
 public:
  static Expected<File> open(const std::string& path, Opening opening);

  /// A new file for this user alone. What makes its name unique is appended to `path`.
  static Expected<File> makeUnique(std::string& path);

  Expected<FileStatus> status() const;

  /// Fills `target`, unless the file ends first.
  Expected<size_t> read(uint64_t offset, std::span<char> target) const;

  [[nodiscard]] std::error_code write(uint64_t offset, std::string_view bytes) const;
  [[nodiscard]] std::error_code truncate(uint64_t size) const;

  /// Returns once the contents and the size would survive a power cut.
  [[nodiscard]] std::error_code syncContents() const;

  /// Likewise, and the permissions and times too.
  [[nodiscard]] std::error_code syncAll() const;

  /// False while another File holds the lock, in any process. It goes when its holder closes or dies.
  Expected<bool> tryLock() const;
  void unlock() const;

 private:
  explicit File(NativeHandle native) : handle_(native) {}

  Handle handle_;
};

enum class Links : uint8_t { Follow, Keep };

Expected<FileStatus> statusOf(const std::string& path, Links links);

/// Returns once the names in a folder would survive a power cut.
[[nodiscard]] std::error_code syncFolder(const std::string& folder);

/// For this user alone. Whatever has the name already stays as it is.
[[nodiscard]] std::error_code makePrivateFolder(const std::string& folder);

/// For this user alone. What makes its name unique is appended to `path`.
[[nodiscard]] std::error_code makeUniqueFolder(std::string& path);

/// How many files and sockets this process may have open.
uint64_t openFileLimit();

/// As far towards `wanted` as the system allows.
void raiseOpenFileLimit(uint64_t wanted);

/// Where the user's programs keep their data and their settings. These folders may not exist yet.
std::filesystem::path userDataFolder();
std::filesystem::path userConfigFolder();

/// Where the user's programs keep their sockets, if the login has such a folder.
std::optional<std::filesystem::path> userRuntimeFolder();

/// The one that the user chose, or else the system's.
std::filesystem::path temporaryFolder();
std::filesystem::path systemTemporaryFolder();

/// A name under which the standard input can be opened.
std::filesystem::path standardInputPath();

}  // namespace rowscope::os
