#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/handle.h"

namespace rowscope::os {

using ProcessId = int;

ProcessId processId();

/// As after Ctrl-Z, or in a debugger.
bool isStopped(ProcessId process);

/// Of the program that is running.
std::filesystem::path programPath();

uint32_t userId();
std::optional<std::string> userName();

/// None if this machine has no such user.
std::vector<std::string> groupsOf(const std::string& user);

/// A process that this one started, with a channel to it. Destroying it ends the process.
class Child {
 public:
  struct Ending {
    int exitCode = 0;
    std::string output;
  };

  /// Runs a program that has nothing open but a socket to us, which it finds as kParentSocket. A terminal's
  /// Ctrl-C does not reach it.
  static Expected<Child> startHelper(const std::filesystem::path& program);

  /// Runs `job` in a copy of this process, which has only the calling thread, can open no file or socket, may
  /// take `memoryBytes` more, and dies with us. The channel is a pipe that brings the job's output.
  static Expected<Child> startConfinedCopy(uint64_t memoryBytes, const std::function<Ending()>& job);

  Child(Child&& other) noexcept;
  ~Child();

  NativeHandle channel() const { return channel_.native(); }

  /// Appends what a confined copy has written, without waiting. True once there will be no more.
  bool collectOutput(std::string& output) const;

  /// See watchParent().
  void interruptHelper() const;

  /// Waits for the end. Nothing if the process crashed.
  std::optional<int> awaitExitCode();

 private:
  Child(ProcessId process, bool leadsGroup, Handle channel)
      : process_(process), leadsGroup_(leadsGroup), channel_(std::move(channel)) {}

  ProcessId process_;  ///< 0 once it has been waited for.
  bool leadsGroup_;
  Handle channel_;
};

// The rest is for a helper's own use.

constexpr NativeHandle kParentSocket = 3;

/// From now on this process can take no more memory than that, and can write to no file.
void limitHelper(uint64_t memoryBytes);

/// `onInterrupt` runs when the parent asks for it, and `onGone` within a second of work once the parent has
/// gone. Both break into the thread at any point, so they may only read a flag or exit.
void watchParent(void (*onInterrupt)(), void (*onGone)());

/// A copy of this process as it is now, which sleeps unless the original ends while this object lives.
class Standby {
 public:
  /// Returns in the original at once, and in the copy only if it must take over.
  Standby();
  Standby(const Standby&) = delete;
  Standby& operator=(const Standby&) = delete;
  ~Standby();

  bool tookOver() const { return copy_ == 0; }

 private:
  ProcessId copy_ = -1;
  Handle lifeline_;
};

}  // namespace rowscope::os
