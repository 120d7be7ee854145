#include "shell/shell.h"

#include "model/text.h"
#include "shell/responder.h"
#include "shell/ruby/process.h"

namespace rowscope::shell {
namespace {

/// A line such as `'key',` cannot end a statement, unless its comma is in a comment or is the literal `?,`.
bool continuesList(std::string_view line) {
  return line.ends_with(',') && line.find('#') == std::string_view::npos && !line.ends_with("?,") &&
         !line.ends_with("$,");
}

}  // namespace

Shell::Shell(std::shared_ptr<client::Client> client, Terminal& terminal, Options options)
    : client_(std::move(client)), terminal_(terminal), options_(options) {}

Shell::~Shell() = default;

std::string Shell::prompt() const {
  return fmt::format("hbase:{:03}:{} ", line_, statement_.empty() ? "0>" : "1*");
}

Responder Shell::responderFor(const api::Context& context) {
  return Responder(
      {*client_, terminal_, imports_, pace_, context, statement_, options_.raiseErrors, options_.readsFiles});
}

Shell::Outcome Shell::feed(std::string_view line, const api::Context& context) {
  line = withoutByteOrderMark(line);
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (statement_.empty()) {
    firstLine_ = line_;
    parses_ = 0;
  }
  ++line_;
  if (statement_.empty() && line.find_first_not_of(" \t") == std::string_view::npos) return Outcome::Done;
  if (statement_.size() + line.size() > kMaxStatementBytes)
    return refuseStatement(fmt::format("{} MB", kMaxStatementBytes >> 20));
  (statement_ += line) += '\n';
  if (parses_ > 0 && continuesList(line)) return Outcome::NeedsMore;
  if (++parses_ > kMaxStatementParses) return refuseStatement(fmt::format("{} lines", kMaxStatementParses));

  Responder responder = responderFor(context);
  Outcome outcome = Outcome::Failed;
  if (auto running = ruby_ ? std::move(ruby_) : RubyProcess::start()) {
    ruby_ = *std::move(running);
    const auto end = converse(responder, context);
    outcome = conclude(responder, end, context.stop.stop_requested());
  } else {
    Printer(terminal_).line("ERROR: {}", running.error().message);
  }
  if (outcome != Outcome::NeedsMore) statement_.clear();
  return outcome;
}

Shell::Outcome Shell::refuseStatement(const std::string& limit) {
  Printer(terminal_).line(
      "ERROR: The statement that starts on line {} has more than {}. Is a quote or a block left open?",
      firstLine_, limit);
  statement_.clear();
  exitCode_ = 1;
  return Outcome::Exit;
}

std::optional<Message> Shell::converse(Responder& responder, const api::Context& context) {
  if (!ruby_->send(Say::Evaluate, {Value::string(statement_), Value::number(firstLine_),
                                   Value::boolean(options_.interactive)}))
    return std::nullopt;
  bool interrupted = false;
  while (true) {
    auto message = ruby_->receive(context.stop);
    if (!message || (message->say != Say::Call && message->say != Say::Constant)) return message;
    // A script that rescues the interrupt and carries on is not asked twice.
    if (interrupted || responder.exitCode()) {
      ruby_->send(Say::Abandon);
      continue;
    }
    Value receiver = message->parts[0];
    const std::string& name = message->parts[1].text;
    Answer answer = Raised{"Interrupt", ""};
    if (!context.stop.stop_requested()) {
      answer = message->say == Say::Call ? responder.call(receiver, name, message->parts[2])
                                         : responder.constant(receiver, name);
    }
    if (const auto* raised = std::get_if<Raised>(&answer)) {
      interrupted = raised->className == "Interrupt";
      ruby_->send(Say::Raise, {Value::string(raised->className), Value::string(raised->message)});
    } else if (!ruby_->send(Say::Return,
                            {std::get<Value>(std::move(answer)),
                             receiver.is(Value::Kind::Handle) ? std::move(receiver) : Value()})) {
      return std::nullopt;
    }
  }
}

Shell::Outcome Shell::conclude(Responder& responder, const std::optional<Message>& end, bool stopped) {
  if (!end) ruby_.reset();
  if (const auto code = responder.exitCode()) {
    exitCode_ = *code;
    return Outcome::Exit;
  }
  const Say say = end ? end->say : Say::Abandoned;
  if (say == Say::Incomplete) return Outcome::NeedsMore;
  if (say == Say::Finished) {
    if (!end->parts[0].isNil()) terminal_.write(fmt::format("=> {}\n", inspect(end->parts[0])));
    return responder.commandFailed() ? Outcome::Failed : Outcome::Done;
  }
  if (say == Say::Failed) {
    responder.report({end->parts[0].text, end->parts[1].text});
  } else if (stopped) {
    responder.report({"Interrupt", ""});
  } else {
    responder.report({"SystemError", fmt::format("Ruby gave up on this statement{}",
                                                 end ? "" : ", and its variables are lost")});
  }
  return stopped ? Outcome::Interrupted : Outcome::Failed;
}

Shell::Outcome Shell::finish() {
  if (statement_.empty()) return Outcome::Done;
  const api::Context context;
  responderFor(context).report(
      {"SyntaxError", fmt::format("(hbase):{}: syntax error, unexpected end-of-file", firstLine_)});
  statement_.clear();
  return Outcome::Failed;
}

}  // namespace rowscope::shell
