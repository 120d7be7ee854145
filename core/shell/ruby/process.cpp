#include "shell/ruby/process.h"

#include <filesystem>

#include "os/sockets.h"

namespace rowscope::shell {

Result<std::unique_ptr<RubyProcess>> RubyProcess::start() {
  const std::filesystem::path program = os::programPath().replace_filename("rowscope-ruby");
  auto child = os::Child::startHelper(program);
  if (!child) {
    return makeError(ErrorCode::Failed, "Cannot start the shell's Ruby, {}: {}", program.string(),
                     child.error().message());
  }
  return std::unique_ptr<RubyProcess>(new RubyProcess(*std::move(child)));
}

std::optional<Message> RubyProcess::receive(const std::stop_token& stop) const {
  constexpr std::chrono::milliseconds kCheckEvery(50);
  const os::NativeHandle socket = child_.channel();
  if (arrivesShortly(socket)) return receiveMessage(socket);
  while (!os::waitForInput(socket, kCheckEvery)) {
    if (stop.stop_requested()) child_.interruptHelper();
  }
  return receiveMessage(socket);
}

}  // namespace rowscope::shell
