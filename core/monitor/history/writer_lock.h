#pragma once

#include <filesystem>
#include <memory>

#include "model/result.h"
#include "os/files.h"

namespace rowscope::monitor {

/// Makes its holder the only writer of a history. It is a file beside it, since closing a second descriptor
/// of the history itself would drop SQLite's own locks.
class WriterLock {
 public:
  static Result<std::unique_ptr<WriterLock>> take(const std::filesystem::path& history);

  WriterLock(std::string path, os::File file) : path_(std::move(path)), file_(std::move(file)) {}
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;
  ~WriterLock();

 private:
  std::string path_;
  os::File file_;
};

/// Makes an empty file for its owner's eyes only, since a history holds row keys. One that exists stays.
Result<void> makePrivateFile(const std::filesystem::path& file);

}  // namespace rowscope::monitor
