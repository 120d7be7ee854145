#pragma once

#include "client/client.h"

namespace rowscope::lessons {

enum class OnError : uint8_t {
  Stop,     ///< The result is then the shell's error, with the line.
  CarryOn,  ///< As a student at the keyboard would.
};

/// Runs a lesson's script in a shell that can read no file, and returns the end of what it printed. It is
/// stopped after a minute, or at the context's deadline.
Result<std::string> runScript(std::shared_ptr<client::Client> client, std::string_view script,
                              OnError onError, const api::Context& context = {});

}  // namespace rowscope::lessons
