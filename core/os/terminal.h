#pragma once

#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace rowscope::os {

bool isTerminal(std::FILE* stream);

/// Zeros if the standard output is no terminal.
struct TerminalSize {
  size_t columns = 0;
  size_t lines = 0;
};

TerminalSize terminalSize();

/// While it lives, the terminal hands keys over as they are pressed, and does not show them.
class RawKeys {
 public:
  RawKeys();
  ~RawKeys();

  /// Empty if no key is pressed within `patience`. Nothing if the terminal has gone.
  static std::optional<std::string> read(std::chrono::milliseconds patience);

 private:
  struct Mode;

  std::unique_ptr<Mode> before_;
};

/// From now on Ctrl-C, or a request to terminate, calls `handler` on a thread of its own and does not end the
/// program. It is given the exit code that stands for such an end. Call this before any thread starts.
void handleInterrupts(std::function<void(int exitCode)> handler);

}  // namespace rowscope::os
