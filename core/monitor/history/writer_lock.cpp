#include "monitor/history/writer_lock.h"

namespace rowscope::monitor {
namespace {

Error cannotWrite(const std::filesystem::path& file, std::error_code reason) {
  return makeError(ErrorCode::Disk, "Cannot write {}: {}", file.string(), reason.message());
}

}  // namespace

Result<std::unique_ptr<WriterLock>> WriterLock::take(const std::filesystem::path& history) {
  const std::string path = history.string() + "-lock";
  auto file = os::File::open(path, os::Opening::Private);
  if (!file) return cannotWrite(history, file.error());
  // A lock on a file that its last holder has just removed locks nothing.
  if (file->tryLock().value_or(false) && file->status().value_or(os::FileStatus()).hasName)
    return std::make_unique<WriterLock>(path, *std::move(file));
  return makeError(ErrorCode::Failed, "{} is being recorded into already", history.string());
}

WriterLock::~WriterLock() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

Result<void> makePrivateFile(const std::filesystem::path& file) {
  const auto made = os::File::open(file, os::Opening::NewPrivate);
  if (!made && made.error() != std::errc::file_exists) return cannotWrite(file, made.error());
  return {};
}

}  // namespace rowscope::monitor
