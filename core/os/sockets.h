#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

#include "os/handle.h"

// What Asio does not do, or not from a second thread. A peer that has gone is an error, and never a signal.

namespace rowscope::os {

/// Of a socket that has a file's name.
constexpr size_t kMaxSocketPathLength = 107;

/// "localhost" if it has none.
std::string machineName();

void keepFromChildren(NativeHandle socket);

/// The next connection of a listener that does not block, or nothing to accept for now (see isPassing()).
/// Asio's own accept would let a child process inherit the connection.
Expected<Handle> accept(NativeHandle listener);

/// Whether the same call may succeed once the socket is ready again.
bool isPassing(std::error_code error);

/// Sends as much of `first` and then `rest` as the socket takes at once, which may be nothing.
Expected<size_t> sendWhatFits(NativeHandle socket, std::string_view first,
                              std::span<const std::string_view> rest);

/// The peer reads the end, and can still send.
void stopSending(NativeHandle socket);

/// These two block. False if the peer has gone.
bool sendAll(NativeHandle socket, std::string_view bytes);
bool receiveAll(NativeHandle socket, std::span<char> target);

/// Whether bytes, or the end, arrive within `patience` on any of these sockets or pipes.
bool waitForInput(std::span<const NativeHandle> sources, std::chrono::milliseconds patience);
bool waitForInput(NativeHandle source, std::chrono::milliseconds patience);

}  // namespace rowscope::os
