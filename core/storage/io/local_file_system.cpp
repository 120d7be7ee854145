
#include <algorithm>
#include <filesystem>

#include "os/files.h"
#include "storage/io/disk_error.h"
#include "storage/io/file_system.h"
#include "storage/io/open_file_cache.h"

namespace rowscope::storage {
namespace {

Result<uint64_t> sizeOfRegularFile(const os::File& file, const std::string& path) {
  RS_LET(const os::FileStatus status, onDisk("examine", path, file.status()));
  if (!status.isRegular) return makeError(ErrorCode::Disk, "{} is not a regular file", path);
  return status.size;
}

class LocalReadFile final : public ReadFile {
 public:
  LocalReadFile(std::string path, OpenFileCache& openFiles) : path_(std::move(path)), openFiles_(openFiles) {}
  ~LocalReadFile() override { openFiles_.forget(*this); }

  const std::string& path() const override { return path_; }

  Result<uint64_t> size() const override {
    RS_LET(const auto file, openFiles_.borrow(*this));
    return sizeOfRegularFile(*file, path_);
  }

  Result<size_t> read(uint64_t offset, std::span<char> target) const override {
    RS_LET(const auto file, openFiles_.borrow(*this));
    return onDisk("read", path_, file->read(offset, target));
  }

 private:
  std::string path_;
  OpenFileCache& openFiles_;
};

class LocalFile final : public File {
 public:
  LocalFile(std::string path, os::File file) : path_(std::move(path)), file_(std::move(file)) {}

  const std::string& path() const override { return path_; }
  Result<uint64_t> size() const override { return sizeOfRegularFile(file_, path_); }

  Result<size_t> read(uint64_t offset, std::span<char> target) const override {
    return onDisk("read", path_, file_.read(offset, target));
  }

  Result<void> write(uint64_t offset, BytesView bytes) override {
    return onDisk("write", path_, file_.write(offset, bytes));
  }

  Result<void> truncate(uint64_t size) override { return onDisk("truncate", path_, file_.truncate(size)); }

  Result<void> sync() override { return onDisk("sync", path_, file_.syncContents()); }

 private:
  std::string path_;
  os::File file_;
};

class LocalFileSystem final : public FileSystem {
 public:
  Result<std::unique_ptr<ReadFile>> openForReading(const std::string& path) override {
    std::unique_ptr<ReadFile> file = std::make_unique<LocalReadFile>(path, openFiles_);
    RS_TRY(file->size());
    return file;
  }

  Result<std::unique_ptr<File>> open(const std::string& path, OpenMode mode) override {
    const auto opening = mode == OpenMode::Replace ? os::Opening::Replace : os::Opening::Update;
    RS_LET(auto file, onDisk("open", path, os::File::open(path, opening)));
    return std::make_unique<LocalFile>(path, std::move(file));
  }

  Result<bool> exists(const std::string& path) override {
    std::error_code failure;
    const bool found = std::filesystem::exists(path, failure);
    RS_TRY(onDisk("examine", path, failure));
    return found;
  }

  Result<std::vector<FolderEntry>> list(const std::string& folder) override {
    std::vector<FolderEntry> entries;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
      // Links are not followed, so that removeTree() cannot leave its folder.
      const auto found = os::statusOf(entry->path(), os::Links::Keep);
      if (!found && found.error() == std::errc::no_such_file_or_directory) continue;
      RS_LET(const os::FileStatus status, onDisk("examine", entry->path(), found));
      entries.push_back({entry->path().filename(), status.isFolder, status.isFolder ? 0 : status.size});
    }
    RS_TRY(onDisk("list", folder, failure));
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
  }

  Result<void> createFolders(const std::string& folder) override {
    // A second caller must not find a folder whose name the first has yet to sync.
    const std::lock_guard lock(creating_);
    return createMissing(folder);
  }

  Result<void> syncFolder(const std::string& folder) override {
    return onDisk("sync", folder, os::syncFolder(folder));
  }

  Result<void> rename(const std::string& from, const std::string& to) override {
    std::error_code failure;
    std::filesystem::rename(from, to, failure);
    return onDisk("rename", from, failure);
  }

  Result<void> remove(const std::string& path) override {
    std::error_code failure;
    std::filesystem::remove(path, failure);
    return onDisk("remove", path, failure);
  }

 private:
  Result<void> createMissing(const std::string& folder) {
    if (const auto status = os::statusOf(folder, os::Links::Follow)) {
      if (status->isFolder) return {};
      return makeError(ErrorCode::Disk, "{} is not a folder", folder);
    }
    const std::string parent = parentFolder(folder);
    if (parent != folder) RS_TRY(createMissing(parent));
    std::error_code failure;
    std::filesystem::create_directory(folder, failure);
    RS_TRY(onDisk("create", folder, failure));
    return syncFolder(parent);
  }

  OpenFileCache openFiles_{std::clamp<uint64_t>(os::openFileLimit() / 4, 1, 4096)};
  std::mutex creating_;
};

}  // namespace

FileSystem& localFileSystem() {
  // Never destroyed: files that other statics hold may outlive any static here.
  static auto* const files = new LocalFileSystem;
  return *files;
}

}  // namespace rowscope::storage
