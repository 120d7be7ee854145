#include <CLI/CLI.hpp>

#include <array>
#include <iostream>

#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/line_editor.h"
#include "files/user_file.h"
#include "os/terminal.h"
#include "shell/shell.h"
#include "transfer/csv_reader.h"

namespace rowscope::cli {
namespace {

using Outcome = shell::Shell::Outcome;

struct ShellArguments {
  std::string file;
  bool stopOnError = false;
};

class StandardTerminal final : public shell::Terminal {
 public:
  void write(std::string_view text) override { std::fwrite(text.data(), 1, text.size(), stdout); }

  size_t width() override { return onTerminal_ ? os::terminalSize().columns : 0; }

  std::optional<std::string> readAnswer() override {
    std::fflush(stdout);
    std::string line;
    return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
  }

 private:
  bool onTerminal_ = os::isTerminal(stdout);
};

/// Stops once the line is too long for the shell, since a file may have no line ends.
bool readScriptLine(std::istream& script, std::string& line) {
  line.clear();
  std::array<char, 1024> piece{};
  while (line.size() <= shell::Shell::kMaxStatementBytes + piece.size()) {
    script.getline(piece.data(), piece.size());
    const bool endsInNewline = script.good();
    line.append(piece.data(), script.gcount() - (endsInNewline ? 1 : 0));
    if (endsInNewline) break;
    if (script.eof() || script.bad()) return !script.bad() && !line.empty();
    script.clear();
  }
  return true;
}

Result<Exit> runScript(shell::Shell& shell, std::istream& script, bool stopOnError) {
  std::string line;
  for (endOnInterrupt(); readScriptLine(script, line); endOnInterrupt()) {
    const Outcome outcome = shell.feed(line, {.stop = watchForInterrupt()});
    // A program at the other end of the pipes may wait for this output before it sends more.
    std::fflush(stdout);
    if (outcome == Outcome::Exit) return static_cast<Exit>(shell.exitCode());
    if (outcome == Outcome::Interrupted || (outcome == Outcome::Failed && stopOnError)) return Exit::Failed;
  }
  if (script.bad()) return Error(ErrorCode::Disk, "The script could not be read to its end");
  return shell.finish() == Outcome::Failed && stopOnError ? Exit::Failed : Exit::Done;
}

Exit runAtKeyboard(shell::Shell& shell, const connect::Connection& connection, bool stopOnError) {
  fmt::print("Rowscope's HBase shell, on {}{}.\nhelp lists the commands, Tab completes, and exit leaves.\n",
             connection.name, connection.readOnly ? " (read-only)" : "");
  LineEditor editor([&](std::string_view line) { return shell::complete(*connection.client, line); });
  while (true) {
    endOnInterrupt();
    const auto input = editor.read(shell.prompt());
    if (input.kind == LineEditor::Input::Kind::End) return Exit::Done;
    if (input.kind == LineEditor::Input::Kind::Interrupted) {
      shell.discardOpenStatement();
      continue;
    }
    editor.remember(input.line);
    const Outcome outcome = shell.feed(input.line, {.stop = watchForInterrupt()});
    if (outcome == Outcome::Exit) return static_cast<Exit>(shell.exitCode());
    if (outcome == Outcome::Failed && stopOnError) return Exit::Failed;
  }
}

Result<Exit> runShell(const ShellArguments& arguments, const Invocation& invocation) {
  std::ifstream file;
  const bool fromFile = !arguments.file.empty() && arguments.file != "-";
  if (fromFile) {
    RS_LET(file, files::openInput(arguments.file));
  }
  RS_LET(const auto connection, invocation.connect());
  const bool interactive = !fromFile && os::isTerminal(stdin);
  StandardTerminal terminal;
  shell::Shell shell(connection.client, terminal,
                     {.interactive = interactive, .raiseErrors = arguments.stopOnError});
  if (interactive) return runAtKeyboard(shell, connection, arguments.stopOnError);
  return runScript(shell, fromFile ? file : std::cin, arguments.stopOnError);
}

}  // namespace

void addShellCommand(CLI::App& app) {
  auto arguments = std::make_shared<ShellArguments>();
  auto& command = addCommand(app, "shell", "The HBase shell: at the keyboard, or on a file or a pipe",
                             arguments, runShell);
  command.add_option("FILE", arguments->file, "A script to run");
  command.add_flag("-n,--noninteractive", arguments->stopOnError, "Stop at the first error, with exit 1");
}

}  // namespace rowscope::cli
