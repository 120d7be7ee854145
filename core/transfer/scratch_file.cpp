#include "transfer/scratch_file.h"

#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <filesystem>

namespace rowscope::transfer {

Result<std::fstream> openScratchFile() {
  std::error_code failure;
  std::string path = std::filesystem::temp_directory_path(failure) / "rowscope-XXXXXX";
  if (failure)
    return makeError(ErrorCode::Disk, "There is no folder for temporary files: {}", failure.message());
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) return scratchFileError();
  std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
  unlink(path.c_str());
  close(descriptor);
  if (!file) return scratchFileError();
  return file;
}

Error scratchFileError() {
  return makeError(ErrorCode::Disk, "Cannot use a temporary file: {}", std::strerror(errno));
}

}  // namespace rowscope::transfer
