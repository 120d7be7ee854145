#pragma once

#include <memory>
#include <stop_token>

#include "model/result.h"
#include "os/processes.h"
#include "shell/ruby/channel.h"

namespace rowscope::shell {

/// The rowscope-ruby program, running as a child. It holds no client and no file, only a socket to us.
class RubyProcess {
 public:
  static Result<std::unique_ptr<RubyProcess>> start();

  bool send(Say say, std::vector<Value> parts = {}) const {
    return sendMessage(child_.channel(), say, std::move(parts));
  }

  /// Once a stop is requested, tells Ruby to abandon its statement. Nothing if the process has ended.
  std::optional<Message> receive(const std::stop_token& stop) const;

 private:
  explicit RubyProcess(os::Child child) : child_(std::move(child)) {}

  os::Child child_;
};

}  // namespace rowscope::shell
