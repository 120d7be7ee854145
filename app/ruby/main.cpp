// rowscope-ruby: the process in which the shell's Ruby runs. Only the shell starts it.

#include "os/processes.h"
#include "ruby/abandon.h"
#include "ruby/interpreter.h"

namespace rowscope::ruby {
namespace {

using shell::Say;
using shell::Value;

constexpr uint64_t kMostMemoryBytes = 1 << 30;

void serve() {
  os::limitHelper(kMostMemoryBytes);
  watchForAbandonment();
  Interpreter interpreter;
  while (const auto request = shell::receiveMessage(os::kParentSocket)) {
    std::optional<os::Standby> standby;
    if (request->parts[2].truthy() && standby.emplace().tookOver()) {
      shell::sendMessage(os::kParentSocket, Say::Abandoned);
      continue;
    }
    auto answer = interpreter.evaluate(request->parts[0].text, static_cast<int>(request->parts[1].integer));
    if (!shell::sendMessage(os::kParentSocket, answer.say, std::move(answer.parts.items))) {
      shell::sendMessage(os::kParentSocket, Say::Failed,
                         {Value::string("RangeError"), Value::string("the result is too large to show")});
    }
  }
}

}  // namespace
}  // namespace rowscope::ruby

int main() { rowscope::ruby::serve(); }
