#include "cli/keyboard.h"

#include <cstdio>

namespace rowscope::cli {

bool Keyboard::isAvailable() { return os::isTerminal(stdin) && os::isTerminal(stdout); }

Keyboard::Keyboard() {
  std::fputs("\x1B[?1049h\x1B[?25l\x1B[?7l", stdout);  // The other screen, with no cursor and no wrapping.
}

Keyboard::~Keyboard() {
  std::fputs("\x1B[?7h\x1B[?25h\x1B[?1049l", stdout);
  std::fflush(stdout);
}

std::string Keyboard::nextKey(api::Deadline deadline, const api::Context& context) {
  constexpr std::chrono::milliseconds kLookEvery(100);
  while (pending_.empty() && api::SteadyClock::now() < deadline && !context.stop.stop_requested()) {
    pending_ = os::RawKeys::read(kLookEvery).value_or("q");
  }
  const std::string key = pending_.substr(0, pending_.starts_with("\x1B[") ? 3 : 1);
  pending_.erase(0, key.size());
  return key;
}

size_t Keyboard::screenLines() {
  const size_t lines = os::terminalSize().lines;
  return lines > 0 ? lines : 24;
}

}  // namespace rowscope::cli
