#include "cli/interrupt.h"

#include <cstdlib>
#include <mutex>

#include "os/terminal.h"

namespace rowscope::cli {
namespace {

class SignalWatch {
 public:
  SignalWatch() {
    os::handleInterrupts([this](int exitCode) {
      const std::lock_guard lock(mutex_);
      if (!source_.request_stop()) std::_Exit(exitCode);
    });
  }

  std::stop_token freshToken() {
    const std::lock_guard lock(mutex_);
    source_ = std::stop_source();
    return source_.get_token();
  }

  void spendToken() {
    const std::lock_guard lock(mutex_);
    source_ = std::stop_source(std::nostopstate);
  }

 private:
  std::mutex mutex_;
  std::stop_source source_;
};

SignalWatch& signalWatch() {
  // Never destroyed: its thread runs until the program ends.
  static auto* const kWatch = new SignalWatch;
  return *kWatch;
}

}  // namespace

std::stop_token watchForInterrupt() { return signalWatch().freshToken(); }

void endOnInterrupt() { signalWatch().spendToken(); }

}  // namespace rowscope::cli
