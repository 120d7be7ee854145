#pragma once

#include <memory>

#include "client/client.h"
#include "shell/commands/write_pace.h"
#include "shell/java/names.h"
#include "shell/terminal.h"

namespace rowscope::shell {

class Responder;
class RubyProcess;
struct Message;

/// The HBase shell. Ruby runs in a child process and sends commands here as data, so a script can do only
/// what the client allows, and can be stopped whatever it is doing. For one thread at a time.
class Shell {
 public:
  struct Options {
    bool interactive = false;  ///< Keeps variables through an interrupt, which costs a fork per statement.
    bool raiseErrors = false;  ///< A failed command raises a Ruby exception, as with the stock shell's -n.
    bool readsFiles = true;    ///< Whether a script may name a SPLITS_FILE.
  };

  enum class Outcome : uint8_t { Done, NeedsMore, Failed, Interrupted, Exit };

  /// A statement past these ends the script as `exit 1` does: the rest of it must not run by itself.
  static constexpr size_t kMaxStatementBytes = 16 << 20;
  /// Ruby parses an open statement anew for each line, which takes quadratic time.
  static constexpr int kMaxStatementParses = 5000;

  Shell(std::shared_ptr<client::Client> client, Terminal& terminal, Options options);
  ~Shell();

  /// Takes one line, and runs the statement once it is complete. The context's stop interrupts it.
  Outcome feed(std::string_view line, const api::Context& context = {});

  /// At the end of the input: reports a statement that was left open.
  Outcome finish();

  /// Drops the lines of a statement that was left open.
  void discardOpenStatement() { statement_.clear(); }

  /// Such as `hbase:001:0> `.
  std::string prompt() const;

  /// What the script gave to `exit`.
  int exitCode() const { return exitCode_; }

 private:
  Outcome refuseStatement(const std::string& limit);
  Responder responderFor(const api::Context& context);
  std::optional<Message> converse(Responder& responder, const api::Context& context);
  Outcome conclude(Responder& responder, const std::optional<Message>& end, bool stopped);

  std::shared_ptr<client::Client> client_;
  Terminal& terminal_;
  Options options_;
  std::unique_ptr<RubyProcess> ruby_;
  JavaImports imports_;
  WritePace pace_;
  std::string statement_;
  int line_ = 1;
  int firstLine_ = 1;
  int parses_ = 0;
  int exitCode_ = 0;
};

}  // namespace rowscope::shell
