#include "storage/io/memory_file_system.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "model/units.h"

namespace rowscope::storage {
namespace {

struct MemoryDisk {
  std::mutex mutex;
  uint64_t capacity = 0;
  uint64_t used = 0;
};

/// A file's contents outlive its name for as long as it is open, but count against the disk no longer.
struct MemoryContents {
  Bytes bytes;
  bool named = true;
};

class MemoryFile final : public File {
 public:
  MemoryFile(MemoryDisk& disk, std::string path, std::shared_ptr<MemoryContents> contents)
      : disk_(disk), path_(std::move(path)), contents_(std::move(contents)) {}

  const std::string& path() const override { return path_; }

  Result<uint64_t> size() const override {
    const std::lock_guard lock(disk_.mutex);
    return contents_->bytes.size();
  }

  Result<size_t> read(uint64_t offset, std::span<char> target) const override {
    const std::lock_guard lock(disk_.mutex);
    const Bytes& bytes = contents_->bytes;
    return offset < bytes.size() ? bytes.copy(target.data(), target.size(), offset) : 0;
  }

  Result<void> write(uint64_t offset, BytesView bytes) override {
    const std::lock_guard lock(disk_.mutex);
    RS_TRY(resize(std::max<uint64_t>(contents_->bytes.size(), offset + bytes.size())));
    bytes.copy(contents_->bytes.data() + offset, bytes.size());
    return {};
  }

  Result<void> truncate(uint64_t size) override {
    const std::lock_guard lock(disk_.mutex);
    return resize(size);
  }

  Result<void> sync() override { return {}; }

 private:
  Result<void> resize(uint64_t size) {
    const uint64_t used = disk_.used - (contents_->named ? contents_->bytes.size() : 0) + size;
    if (used > disk_.capacity) {
      return makeError(ErrorCode::Disk, "Cannot write {}: the files in memory may take only {}", path_,
                       sizeText(disk_.capacity));
    }
    if (contents_->named) disk_.used = used;
    contents_->bytes.resize(size);
    return {};
  }

  MemoryDisk& disk_;
  const std::string path_;
  const std::shared_ptr<MemoryContents> contents_;
};

class MemoryFileSystem final : public FileSystem {
 public:
  explicit MemoryFileSystem(uint64_t capacity) { disk_.capacity = capacity; }

  Result<std::unique_ptr<ReadFile>> openForReading(const std::string& path) override {
    const std::lock_guard lock(disk_.mutex);
    const auto found = files_.find(path);
    if (found == files_.end()) return missing(path);
    return std::unique_ptr<ReadFile>(std::make_unique<MemoryFile>(disk_, path, found->second));
  }

  Result<std::unique_ptr<File>> open(const std::string& path, OpenMode mode) override {
    const std::lock_guard lock(disk_.mutex);
    if (!folders_.contains(parentFolder(path))) return missing(parentFolder(path));
    if (mode == OpenMode::Replace) unlink(path);
    auto& contents = files_[path];
    if (!contents) contents = std::make_shared<MemoryContents>();
    return std::unique_ptr<File>(std::make_unique<MemoryFile>(disk_, path, contents));
  }

  Result<bool> exists(const std::string& path) override {
    const std::lock_guard lock(disk_.mutex);
    return files_.contains(path) || folders_.contains(path);
  }

  Result<std::vector<FolderEntry>> list(const std::string& folder) override {
    const std::lock_guard lock(disk_.mutex);
    if (!folders_.contains(folder)) return missing(folder);
    return entriesOf(folder);
  }

  Result<void> createFolders(const std::string& folder) override {
    const std::lock_guard lock(disk_.mutex);
    for (std::string path = folder; folders_.insert(path).second;) path = parentFolder(path);
    return {};
  }

  Result<void> syncFolder(const std::string& /*folder*/) override { return {}; }

  Result<void> rename(const std::string& from, const std::string& to) override {
    const std::lock_guard lock(disk_.mutex);
    if (!folders_.contains(parentFolder(to))) return missing(parentFolder(to));
    auto moved = files_.extract(from);
    if (!moved) return missing(from);
    unlink(to);
    files_[to] = std::move(moved.mapped());
    return {};
  }

  Result<void> remove(const std::string& path) override {
    const std::lock_guard lock(disk_.mutex);
    if (folders_.contains(path) && !entriesOf(path).empty())
      return makeError(ErrorCode::Disk, "Cannot remove {}: the folder is not empty", path);
    folders_.erase(path);
    unlink(path);
    return {};
  }

 private:
  static Error missing(const std::string& path) {
    return makeError(ErrorCode::Disk, "Cannot find {} among the files in memory", path);
  }

  std::vector<FolderEntry> entriesOf(const std::string& folder) const {
    const auto nameOf = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
    std::vector<FolderEntry> entries;
    for (const auto& [path, contents] : files_) {
      if (parentFolder(path) == folder) entries.push_back({nameOf(path), false, contents->bytes.size()});
    }
    for (const std::string& path : folders_) {
      if (path != folder && parentFolder(path) == folder) entries.push_back({nameOf(path), true});
    }
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
  }

  void unlink(const std::string& path) {
    const auto node = files_.extract(path);
    if (!node) return;
    node.mapped()->named = false;
    disk_.used -= node.mapped()->bytes.size();
  }

  MemoryDisk disk_;
  std::map<std::string, std::shared_ptr<MemoryContents>> files_;
  std::set<std::string> folders_;
};

}  // namespace

std::shared_ptr<FileSystem> makeMemoryFileSystem(uint64_t capacity) {
  return std::make_shared<MemoryFileSystem>(capacity);
}

}  // namespace rowscope::storage
