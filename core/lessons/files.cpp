#include "lessons/files.h"

#include <algorithm>

#include "files/user_file.h"
#include "model/units.h"
#include "storage/io/file_system.h"

namespace rowscope::lessons {

Result<std::vector<std::filesystem::path>> filesIn(const std::filesystem::path& folder,
                                                   std::string_view extension, int depth) {
  std::vector<std::filesystem::path> files;
  std::error_code failure;
  if (std::filesystem::is_regular_file(folder, failure)) return std::vector{folder};
  for (std::filesystem::recursive_directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    const std::string name = entry->path().filename();
    const bool hidden = name.starts_with('.');
    if (hidden || entry.depth() == depth) entry.disable_recursion_pending();
    if (!hidden && name.ends_with(extension)) files.push_back(entry->path());
  }
  if (failure) return makeError(ErrorCode::Disk, "Cannot list {}: {}", folder.string(), failure.message());
  std::ranges::sort(files);
  return files;
}

Result<Bytes> readSmallFile(const std::filesystem::path& path, size_t mostBytes) {
  std::error_code failure;
  const auto status = std::filesystem::symlink_status(path, failure);
  if (failure) return makeError(ErrorCode::Disk, "Cannot read {}: {}", path.string(), failure.message());
  if (!std::filesystem::is_regular_file(status))
    return makeError(ErrorCode::InvalidArgument, "{} is not a plain file", path.filename().string());
  if (std::filesystem::file_size(path, failure) > mostBytes) {
    return makeError(ErrorCode::InvalidArgument, "{} is larger than {}", path.filename().string(),
                     sizeText(mostBytes));
  }
  return storage::localFileSystem().readAll(path);
}

Result<void> saveFile(const std::filesystem::path& path, BytesView contents) {
  RS_TRY(storage::localFileSystem().createFolders(storage::parentFolder(path)));
  return files::save(path, contents);
}

}  // namespace rowscope::lessons
