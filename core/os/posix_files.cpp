// files.h, sockets.h and text.h on Linux.

#include <fcntl.h>
#include <fnmatch.h>
#include <poll.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "os/files.h"
#include "os/sockets.h"
#include "os/text.h"

namespace rowscope::os {
namespace {

constexpr std::string_view kUniqueEnding = "XXXXXX";

std::error_code errorUnless(bool succeeded) {
  return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

tl::unexpected<std::error_code> lastFailure() { return tl::unexpected(errorUnless(false)); }

int flagsOf(Opening opening) {
  switch (opening) {
    case Opening::Read:
      return O_RDONLY | O_NONBLOCK;
    case Opening::Update:
      return O_RDWR | O_CREAT;
    case Opening::Replace:
      return O_RDWR | O_CREAT | O_TRUNC;
    case Opening::Private:
      return O_RDWR | O_CREAT | O_NOFOLLOW;
    case Opening::NewPrivate:
      break;
  }
  return O_WRONLY | O_CREAT | O_EXCL;
}

FileStatus plainStatus(const struct stat& status) {
  return {.size = static_cast<uint64_t>(status.st_size),
          .isRegular = S_ISREG(status.st_mode),
          .isFolder = S_ISDIR(status.st_mode),
          .isPrivate = status.st_uid == geteuid() && (status.st_mode & 077) == 0,
          .hasName = status.st_nlink > 0,
          .device = status.st_dev,
          .number = status.st_ino};
}

/// Repeats a read or a write until `size` bytes have moved or one moves none.
template <class Move>
Expected<size_t> moveAll(size_t size, const Move& move) {
  size_t done = 0;
  while (done < size) {
    const ssize_t count = move(done);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return lastFailure();
    done += std::max<ssize_t>(count, 0);
  }
  return done;
}

/// The XDG specification has relative paths ignored.
std::optional<std::filesystem::path> folderNamedBy(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || value[0] != '/') return std::nullopt;
  return value;
}

std::filesystem::path xdgFolder(const char* variable, const char* belowHome) {
  if (auto chosen = folderNamedBy(variable)) return *std::move(chosen);
  if (const char* home = std::getenv("HOME"); home && *home) return std::filesystem::path(home) / belowHome;
  const passwd* account = getpwuid(getuid());
  return std::filesystem::path(account ? account->pw_dir : ".") / belowHome;
}

}  // namespace

Handle::~Handle() {
  if (native_ != kNone) close(native_);
}

Expected<File> File::open(const std::string& path, Opening opening) {
  const bool isPrivate = opening == Opening::Private || opening == Opening::NewPrivate;
  const int native = ::open(path.c_str(), flagsOf(opening) | O_CLOEXEC, isPrivate ? 0600 : 0666);
  if (native < 0) return lastFailure();
  return File(native);
}

Expected<File> File::makeUnique(std::string& path) {
  const int native = mkostemp(path.append(kUniqueEnding).data(), O_CLOEXEC);
  if (native < 0) return lastFailure();
  return File(native);
}

Expected<FileStatus> File::status() const {
  struct stat status{};
  if (fstat(handle_.native(), &status) != 0) return lastFailure();
  return plainStatus(status);
}

Expected<size_t> File::read(uint64_t offset, std::span<char> target) const {
  return moveAll(target.size(), [&](size_t done) {
    return pread(handle_.native(), &target[done], target.size() - done, static_cast<off_t>(offset + done));
  });
}

std::error_code File::write(uint64_t offset, std::string_view bytes) const {
  const auto written = moveAll(bytes.size(), [&](size_t done) {
    return pwrite(handle_.native(), &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
  });
  if (!written) return written.error();
  return *written == bytes.size() ? std::error_code() : std::make_error_code(std::errc::io_error);
}

std::error_code File::truncate(uint64_t size) const {
  return errorUnless(ftruncate(handle_.native(), static_cast<off_t>(size)) == 0);
}

std::error_code File::syncContents() const { return errorUnless(fdatasync(handle_.native()) == 0); }

std::error_code File::syncAll() const { return errorUnless(fsync(handle_.native()) == 0); }

Expected<bool> File::tryLock() const {
  if (flock(handle_.native(), LOCK_EX | LOCK_NB) == 0) return true;
  if (errno == EWOULDBLOCK) return false;
  return lastFailure();
}

void File::unlock() const { flock(handle_.native(), LOCK_UN); }

Expected<FileStatus> statusOf(const std::string& path, Links links) {
  struct stat status{};
  if ((links == Links::Follow ? stat : lstat)(path.c_str(), &status) != 0) return lastFailure();
  return plainStatus(status);
}

std::error_code syncFolder(const std::string& folder) {
  const Handle handle(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // EINVAL: some network and shared-folder file systems have no such thing.
  return errorUnless(handle.native() >= 0 && (fsync(handle.native()) == 0 || errno == EINVAL));
}

std::error_code makePrivateFolder(const std::string& folder) {
  return errorUnless(mkdir(folder.c_str(), 0700) == 0 || errno == EEXIST);
}

std::error_code makeUniqueFolder(std::string& path) {
  return errorUnless(mkdtemp(path.append(kUniqueEnding).data()) != nullptr);
}

uint64_t openFileLimit() {
  rlimit limit{.rlim_cur = 1024};
  getrlimit(RLIMIT_NOFILE, &limit);
  return limit.rlim_cur;
}

void raiseOpenFileLimit(uint64_t wanted) {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, wanted));
  setrlimit(RLIMIT_NOFILE, &limit);
}

std::filesystem::path userDataFolder() { return xdgFolder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path userConfigFolder() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }

std::optional<std::filesystem::path> userRuntimeFolder() { return folderNamedBy("XDG_RUNTIME_DIR"); }

std::filesystem::path temporaryFolder() { return folderNamedBy("TMPDIR").value_or(systemTemporaryFolder()); }

std::filesystem::path systemTemporaryFolder() { return "/tmp"; }

std::filesystem::path standardInputPath() { return "/dev/stdin"; }

std::string machineName() {
  std::array<char, 256> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "localhost";
}

void keepFromChildren(NativeHandle socket) { fcntl(socket, F_SETFD, FD_CLOEXEC); }

Expected<Handle> accept(NativeHandle listener) {
  const int native = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC);
  if (native < 0) return lastFailure();
  return Handle(native);
}

bool isPassing(std::error_code error) {
  return error.value() == EAGAIN || error.value() == ECONNABORTED || error.value() == EINTR;
}

Expected<size_t> sendWhatFits(NativeHandle socket, std::string_view first,
                              std::span<const std::string_view> rest) {
  constexpr size_t kMostParts = 64;
  std::array<iovec, kMostParts> parts;
  const msghdr message{.msg_iov = parts.data(), .msg_iovlen = std::min(1 + rest.size(), parts.size())};
  for (size_t i = 0; i < message.msg_iovlen; ++i) {
    const std::string_view part = i == 0 ? first : rest[i - 1];
    parts[i] = {const_cast<char*>(part.data()), part.size()};
  }
  const ssize_t count = sendmsg(socket, &message, MSG_NOSIGNAL | MSG_DONTWAIT);
  if (count < 0 && errno != EAGAIN && errno != EINTR) return lastFailure();
  return std::max<ssize_t>(count, 0);
}

void stopSending(NativeHandle socket) { shutdown(socket, SHUT_WR); }

bool sendAll(NativeHandle socket, std::string_view bytes) {
  return bytes.size() == moveAll(bytes.size(), [&](size_t done) {
           return send(socket, &bytes[done], bytes.size() - done, MSG_NOSIGNAL);
         });
}

bool receiveAll(NativeHandle socket, std::span<char> target) {
  return target.size() == moveAll(target.size(), [&](size_t done) {
           return recv(socket, &target[done], target.size() - done, 0);
         });
}

bool waitForInput(std::span<const NativeHandle> sources, std::chrono::milliseconds patience) {
  std::vector<pollfd> watched;
  for (const NativeHandle source : sources) watched.push_back({.fd = source, .events = POLLIN});
  return poll(watched.data(), watched.size(), static_cast<int>(patience.count())) > 0;
}

bool waitForInput(NativeHandle source, std::chrono::milliseconds patience) {
  return waitForInput({&source, 1}, patience);
}

bool containsBytes(std::string_view text, std::string_view part) {
  return part.empty() ||
         (!text.empty() && memmem(text.data(), text.size(), part.data(), part.size()) != nullptr);
}

bool fitsWildcards(const std::string& pattern, const std::string& text) {
  return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

std::tm calendarTime(std::time_t seconds, bool utc) {
  std::tm time{};
  (utc ? gmtime_r : localtime_r)(&seconds, &time);
  return time;
}

const char* parseTime(const char* text, const std::string& pattern, std::tm& time) {
  return strptime(text, pattern.c_str(), &time);
}

}  // namespace rowscope::os
