#pragma once

#include <optional>

#include "os/handle.h"
#include "shell/ruby/value.h"

// The conversation between the shell and its Ruby process. The shell sends Evaluate. Ruby then sends any
// number of Call and Constant, each answered by Return, Raise or Abandon, and ends with one of the last four.

namespace rowscope::shell {

enum class Say : uint8_t {
  Evaluate,    ///< source, its first line's number, whether to keep variables through an interrupt
  Return,      ///< value, and the receiver's new state if the call changed it
  Raise,       ///< class, message
  Abandon,     ///< Give the statement up at once.
  Call,        ///< receiver, method, arguments: a method that Ruby itself lacks
  Constant,    ///< owner, name: a constant that Ruby itself lacks
  Incomplete,  ///< The statement goes on in the next line.
  Finished,    ///< value
  Failed,      ///< class, message
  Abandoned,   ///< The statement was given up, and the variables are as they were before it.
};

struct Message {
  Say say = Say::Finished;
  Value parts;  ///< An array.
};

constexpr size_t kMaxMessageBytes = 64 << 20;
constexpr int kMaxValueDepth = 256;

/// False if the message is too large or the other side has gone.
bool sendMessage(os::NativeHandle socket, Say say, std::vector<Value> parts = {});

/// Whether a message, or the end, arrives within a fraction of a millisecond. It does not sleep meanwhile:
/// in a loop of puts, waking the two processes would take as long as syncing the WAL.
bool arrivesShortly(os::NativeHandle socket);

/// Blocks. Nothing if the other side has gone or sent something malformed.
std::optional<Message> receiveMessage(os::NativeHandle socket);

}  // namespace rowscope::shell
