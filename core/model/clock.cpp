#include "model/clock.h"

#include <fmt/chrono.h>

#include <chrono>

namespace rowscope {

int64_t wallClockMs() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

std::string localTimeText(int64_t timeMs) { return fmt::format("{:%F %T}", fmt::localtime(timeMs / 1000)); }

}  // namespace rowscope
