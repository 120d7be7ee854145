#pragma once

#include <string_view>

#include "model/phrase.h"

namespace rowscope::sandbox {

/// For each name in settings_table.h. They stand apart from it because lupdate does not read macros.
Phrase meaningOfSetting(std::string_view name);

}  // namespace rowscope::sandbox
