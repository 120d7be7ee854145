#pragma once

#include <string>

#include "api/call.h"
#include "os/terminal.h"

namespace rowscope::cli {

/// While it lives, the terminal shows a screen of its own and hands keys over one by one.
class Keyboard {
 public:
  static bool isAvailable();

  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// A character or an escape sequence. Empty at the deadline or a stop; "q" if the terminal is gone.
  std::string nextKey(api::Deadline deadline, const api::Context& context);

  static size_t screenLines();

 private:
  os::RawKeys keys_;
  std::string pending_;
};

}  // namespace rowscope::cli
