#include "transfer/scratch_file.h"

#include <filesystem>

#include "os/files.h"

namespace rowscope::transfer {

Result<std::fstream> openScratchFile() {
  std::error_code failure;
  std::string path = std::filesystem::temp_directory_path(failure) / "rowscope-";
  if (failure)
    return makeError(ErrorCode::Disk, "There is no folder for temporary files: {}", failure.message());
  if (const auto made = os::File::makeUnique(path); !made) return scratchFileError(made.error());
  std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
  const Result<void> opened = file ? Result<void>() : scratchFileError();
  std::filesystem::remove(path, failure);
  RS_TRY(opened);
  return file;
}

Error scratchFileError(std::error_code reason) {
  return makeError(ErrorCode::Disk, "Cannot use a temporary file: {}", reason.message());
}

}  // namespace rowscope::transfer
