#pragma once

#include <filesystem>
#include <string>

#include "model/result.h"

namespace rowscope::host {

/// Fails unless `folder` is a real folder, not a link, that belongs to this user and is closed to all others.
Result<void> checkPrivate(const std::filesystem::path& folder);

/// A path for a socket that only this user can open. It lies in $XDG_RUNTIME_DIR/rowscope or, where that is
/// missing, not private or too long, in rowscope-UID under the temporary folder.
Result<std::filesystem::path> privateSocketPath(const std::string& name);

}  // namespace rowscope::host
