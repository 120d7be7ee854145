#pragma once

#include <cerrno>
#include <fstream>

#include "model/result.h"

namespace rowscope::transfer {

/// A file with no name in $TMPDIR, which goes when it is closed.
Result<std::fstream> openScratchFile();

Error scratchFileError(std::error_code reason = {errno, std::generic_category()});

}  // namespace rowscope::transfer
