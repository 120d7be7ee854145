#include "browse/value_file.h"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "model/mutation.h"
#include "model/units.h"

namespace rowscope::browse {
namespace {

Error fileFailure(std::string_view verb, const std::filesystem::path& file, std::error_code cause) {
  return makeError(ErrorCode::Disk, "Cannot {} {}: {}", verb, file.string(), cause.message());
}

}  // namespace

Result<Bytes> readValueFile(const std::filesystem::path& file) {
  std::error_code failure;
  const auto size = std::filesystem::file_size(file, failure);
  if (failure) return fileFailure("read", file, failure);
  if (size > kDefaultMaxCellSize) {
    return makeError(ErrorCode::InvalidArgument, "{} has {}, and a cell holds {} at most", file.string(),
                     sizeText(size), sizeText(kDefaultMaxCellSize));
  }
  Bytes value(size, '\0');
  if (std::ifstream(file, std::ios::binary).read(value.data(), std::ssize(value))) return value;
  return fileFailure("read", file, {errno, std::generic_category()});
}

Result<void> writeValueFile(const std::filesystem::path& file, BytesView value) {
  if (std::ofstream(file, std::ios::binary).write(value.data(), std::ssize(value)).flush()) return {};
  return fileFailure("write", file, {errno, std::generic_category()});
}

}  // namespace rowscope::browse
