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

Result<void> writeInPlace(const fs::path& path, BytesView contents) {
  if (std::ofstream(path, std::ios::binary).write(contents.data(), std::ssize(contents)).flush()) return {};
  return cannot("write", path);
}

Result<void> replaceByDraft(const fs::path& target, const fs::path& draft, BytesView contents) {
  storage::FileSystem& disk = storage::localFileSystem();
  RS_LET(const auto file, disk.open(draft, storage::OpenMode::Replace));
  RS_TRY(file->write(0, contents));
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
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) return writeInPlace(path, contents);
  // Renaming over it would not ask whether the file may be written.
  if (fs::exists(old) && !std::ofstream(path, std::ios::app)) return cannot("write", path);

  const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
  const fs::path draft = target.parent_path() / fmt::format(".rowscope-{:08x}", std::random_device()());
  if (!std::ofstream(draft)) return cannot("write", path);
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  const Result<void> saved = replaceByDraft(target, draft, contents);
  if (saved) return {};
  fs::remove(draft, ignored);
  return saved.error().during(fmt::format("Cannot write {}", path.string()));
}

}  // namespace rowscope::files
