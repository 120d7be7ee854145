#pragma once

#include <string>
#include <string_view>

#include "model/units.h"

// For events and traces.

namespace rowscope::sandbox {

inline std::string fileNameOf(std::string_view path) { return std::string(path.substr(path.rfind('/') + 1)); }

}  // namespace rowscope::sandbox
