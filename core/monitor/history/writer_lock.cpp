#include "monitor/history/writer_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rowscope::monitor {
namespace {

Error cannotWrite(const std::filesystem::path& file) {
  return makeError(ErrorCode::Disk, "Cannot write {}: {}", file.string(),
                   std::generic_category().message(errno));
}

}  // namespace

Result<std::unique_ptr<WriterLock>> WriterLock::take(const std::filesystem::path& history) {
  const std::string path = history.string() + "-lock";
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return cannotWrite(history);
  // A lock on a file that its last holder has just removed locks nothing.
  struct stat status{};
  if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0 && ::fstat(descriptor, &status) == 0 && status.st_nlink > 0)
    return std::make_unique<WriterLock>(path, descriptor);
  ::close(descriptor);
  return makeError(ErrorCode::Failed, "{} is being recorded into already", history.string());
}

WriterLock::~WriterLock() {
  ::unlink(path_.c_str());
  ::close(descriptor_);
}

Result<void> makePrivateFile(const std::filesystem::path& file) {
  const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return errno == EEXIST ? Result<void>() : cannotWrite(file);
  ::close(descriptor);
  return {};
}

}  // namespace rowscope::monitor
