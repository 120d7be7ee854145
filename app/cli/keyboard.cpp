#include "cli/keyboard.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdio>

namespace rowscope::cli {

bool Keyboard::isAvailable() { return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO); }

Keyboard::Keyboard() {
  tcgetattr(STDIN_FILENO, &before_);
  termios raw = before_;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  raw.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  std::fputs("\x1B[?1049h\x1B[?25l\x1B[?7l", stdout);  // The other screen, with no cursor and no wrapping.
}

Keyboard::~Keyboard() {
  std::fputs("\x1B[?7h\x1B[?25h\x1B[?1049l", stdout);
  std::fflush(stdout);
  tcsetattr(STDIN_FILENO, TCSANOW, &before_);
}

std::string Keyboard::nextKey(api::Deadline deadline, const api::Context& context) {
  constexpr int kPollMs = 100;
  while (pending_.empty() && api::SteadyClock::now() < deadline && !context.stop.stop_requested()) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    if (poll(&input, 1, kPollMs) <= 0) continue;
    std::array<char, 64> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count <= 0) return "q";
    pending_.assign(bytes.data(), count);
  }
  const std::string key = pending_.substr(0, pending_.starts_with("\x1B[") ? 3 : 1);
  pending_.erase(0, key.size());
  return key;
}

size_t Keyboard::screenLines() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : 24;
}

}  // namespace rowscope::cli
