#include "files/user_file.h"

#include <cerrno>
#include <random>

#include "model/units.h"
#include "storage/io/file_system.h"

namespace rowscope::files {
namespace {

namespace fs = std::filesystem;

Error cannot(std::string_view verb, const fs::path& path, int cause = errno) {
  return makeError(ErrorCode::Disk, "Cannot {} {}: {}", verb, path.string(),
                   std::generic_category().message(cause));
}

/// `path` is `shownAs`, or its draft.
Result<void> writeInPlace(const fs::path& path, const fs::path& shownAs, const WriteContents& write) {
  std::ofstream file(path, std::ios::binary);
  if (!file) return cannot("write", shownAs);
  RS_TRY(write(file));
  if (!file.flush()) return cannot("write", shownAs);
  return {};
}

Result<void> moveIntoPlace(const fs::path& draft, const fs::path& target) {
  storage::FileSystem& disk = storage::localFileSystem();
  RS_LET(const auto file, disk.open(draft, storage::OpenMode::OpenOrCreate));
  RS_TRY(file->sync());
  RS_TRY(disk.rename(draft, target));
  return disk.syncFolder(storage::parentFolder(target));
}

}  // namespace

Result<std::ifstream> openInput(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return cannot("read", path, EISDIR);
  std::ifstream file(path, std::ios::binary);
  if (!file) return cannot("read", path);
  return file;
}

Result<Bytes> readWhole(const fs::path& path, size_t mostBytes) {
  RS_LET(auto file, openInput(path));
  Bytes contents;
  for (Bytes piece(64 << 10, '\0'); file && contents.size() <= mostBytes;)
    contents.append(piece, 0, file.read(piece.data(), std::ssize(piece)).gcount());
  if (file.bad()) return cannot("read", path);
  if (contents.size() <= mostBytes) return contents;
  return makeError(ErrorCode::InvalidArgument, "{} is larger than {}", path.string(), sizeText(mostBytes));
}

Result<void> save(const fs::path& path, BytesView contents) {
  return saveStream(path, [contents](std::ostream& file) {
    file << contents;
    return Result<void>();
  });
}

Result<void> saveStream(const fs::path& path, const WriteContents& write) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) return writeInPlace(path, path, write);
  // Renaming over it would not ask whether the file may be written.
  if (fs::exists(old) && !std::ofstream(path, std::ios::app)) return cannot("write", path);

  const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
  const fs::path draft = target.parent_path() / fmt::format(".rowscope-{:08x}", std::random_device()());
  if (!std::ofstream(draft)) return cannot("write", path);
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  Result<void> saved = writeInPlace(draft, path, write);
  if (const auto moved = saved ? moveIntoPlace(draft, target) : Result<void>(); !moved)
    saved = moved.error().during(fmt::format("Cannot write {}", path.string()));
  if (!saved) fs::remove(draft, ignored);
  return saved;
}

}  // namespace rowscope::files
