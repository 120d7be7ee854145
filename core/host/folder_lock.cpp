#include "host/folder_lock.h"

#include <array>
#include <vector>

#include "model/bytes.h"
#include "model/numbers.h"
#include "storage/io/disk_error.h"

namespace rowscope::host {
namespace {

// The record is four lines: the heading with the format's version, the process, the socket and the failure.
constexpr std::string_view kRecordHeading = "rowscope-owner ";
constexpr int kRecordVersion = 1;
constexpr size_t kRecordLines = 4;

std::vector<std::string_view> wholeLines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  return lines;
}

/// A power cut can leave zeros where the record was.
bool holdsRecordOrNothing(const os::File& file) {
  std::array<char, kRecordHeading.size()> start{};
  const auto size = file.read(0, start);
  return size && (start.front() == 0 || kRecordHeading.starts_with(std::string_view{start.data(), *size}));
}

std::string socketNameFor(const os::FileStatus& file) {
  return fmt::format("{:x}-{:x}.sock", file.device, file.number);
}

}  // namespace

Result<std::shared_ptr<FolderLock>> FolderLock::open(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / kLockFileName;
  RS_LET(auto file, storage::onDisk("open", path, os::File::open(path, os::Opening::Private)));
  RS_LET(const auto status, storage::onDisk("examine", path, file.status()));
  if (!status.isRegular || !holdsRecordOrNothing(file)) {
    return makeError(ErrorCode::InvalidArgument,
                     "{} is not a sandbox's lock. Move it away, or name another folder", path.string());
  }
  return std::shared_ptr<FolderLock>(new FolderLock(folder, std::move(file), socketNameFor(status)));
}

FolderLock::FolderLock(std::filesystem::path folder, os::File file, std::string socketName)
    : folder_(std::move(folder)), file_(std::move(file)), socketName_(std::move(socketName)) {}

Result<bool> FolderLock::tryAcquire() {
  const std::filesystem::path path = folder_ / kLockFileName;
  RS_LET(const bool locked, storage::onDisk("lock", path, file_.tryLock()));
  if (!locked) return false;
  // A lock on a file that has lost its name keeps nobody out.
  const auto named = os::statusOf(path, os::Links::Follow);
  if (!named || socketNameFor(*named) != socketName_) {
    release();
    return makeError(ErrorCode::Disk, "The sandbox folder {} was removed or replaced while it was open",
                     folder_.string());
  }
  // A full disk must not keep the user from the data, so this may fail.
  (void)publish({}, {});
  return true;
}

void FolderLock::release() const { file_.unlock(); }

Result<OwnerRecord> FolderLock::record() const {
  std::array<char, 4096> buffer{};
  RS_LET(const size_t size, storage::onDisk("read", folder_ / kLockFileName, file_.read(0, buffer)));
  const auto lines = wholeLines({buffer.data(), size});
  if (lines.empty() || !lines[0].starts_with(kRecordHeading)) return OwnerRecord{};
  if (parseInteger<int>(lines[0].substr(kRecordHeading.size())) > kRecordVersion) {
    return makeError(ErrorCode::NewerFormat, "A newer Rowscope has the sandbox in {} open", folder_.string());
  }
  if (lines.size() < kRecordLines) return OwnerRecord{};
  return OwnerRecord{parseInteger<os::ProcessId>(lines[1]).value_or(0), unescapeBytes(lines[2]),
                     unescapeBytes(lines[3])};
}

Result<void> FolderLock::publish(const std::string& socket, const std::string& failure) const {
  const std::string text = fmt::format("{}{}\n{}\n{}\n{}\n", kRecordHeading, kRecordVersion, os::processId(),
                                       escapeBytes(socket), escapeBytes(failure));
  // Emptied first, so that a reader sees too few lines rather than a mix of two records.
  const std::error_code notEmptied = file_.truncate(0);
  return storage::onDisk("write", folder_ / kLockFileName, notEmptied ? notEmptied : file_.write(0, text));
}

}  // namespace rowscope::host
