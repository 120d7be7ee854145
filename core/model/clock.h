#pragma once

#include <cstdint>
#include <string>

namespace rowscope {

/// This machine's clock, in milliseconds since 1970.
int64_t wallClockMs();

/// Such as "2024-01-31 10:30:00", in this machine's zone.
std::string localTimeText(int64_t timeMs);

}  // namespace rowscope
