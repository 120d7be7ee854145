#include "lessons/lab/run_script.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <thread>

#include "client/attempts.h"
#include "shell/shell.h"

namespace rowscope::lessons {
namespace {

class KeptOutput final : public shell::Terminal {
 public:
  void write(std::string_view more) override {
    constexpr size_t kKept = 256 << 10;
    text += more;
    if (text.size() > 2 * kKept) text.erase(0, text.size() - kKept);
  }
  std::optional<std::string> readAnswer() override { return "y"; }

  std::string text;
};

/// What follows the shell's last `ERROR:`, or Ruby's last traceback.
std::string lastComplaintIn(const std::string& output) {
  size_t start = 0;
  for (const std::string_view mark : {"ERROR: ", "(most recent call last):"}) {
    if (const size_t at = output.rfind(mark); at != std::string::npos)
      start = std::max(start, at + mark.size());
  }
  return std::string(absl::StripAsciiWhitespace(output.substr(start)));
}

}  // namespace

Result<std::string> runScript(std::shared_ptr<client::Client> client, std::string_view script,
                              OnError onError, const api::Context& context) {
  using Outcome = shell::Shell::Outcome;
  // Only a stop ends Ruby that is in a loop, so a thread turns the deadline into one.
  std::stop_source interrupt;
  const std::stop_callback cancelled(context.stop, [&] { interrupt.request_stop(); });
  const std::jthread alarm(
      [&interrupt, deadline = context.within(std::chrono::minutes(1)).deadline](const std::stop_token& over) {
        client::sleepUntil(deadline, {.stop = over});
        interrupt.request_stop();
      });

  KeptOutput output;
  shell::Shell shell(std::move(client), output,
                     {.raiseErrors = onError == OnError::Stop, .readsFiles = false});
  int number = 0;
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(std::string(script), '\n'))) {
    ++number;
    const Outcome outcome = shell.feed(line, {.stop = interrupt.get_token()});
    if (context.stop.stop_requested()) return Error(ErrorCode::Cancelled, "Cancelled");
    if (interrupt.stop_requested())
      return makeError(ErrorCode::Timeout, "line {} of the script took too long", number);
    if ((outcome == Outcome::Failed || shell.exitCode() != 0) && onError == OnError::Stop)
      return makeError(ErrorCode::Failed, "line {} of the script: {}", number, lastComplaintIn(output.text));
    if (outcome == Outcome::Exit) break;
  }
  if (shell.finish() == Outcome::Failed)
    return Error(ErrorCode::Failed, "the script ends in the middle of a statement");
  return std::move(output.text);
}

}  // namespace rowscope::lessons
