#pragma once

#include <fstream>

#include "model/result.h"

namespace rowscope::transfer {

/// A file with no name in $TMPDIR, which goes when it is closed.
Result<std::fstream> openScratchFile();

/// With the system's reason.
Error scratchFileError();

}  // namespace rowscope::transfer
