#include "ui/console/shell_worker.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <utility>

#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

ShellWorker::ShellWorker(std::shared_ptr<client::Client> client, bool readsFiles)
    : client_(std::move(client)), readsFiles_(readsFiles) {
  startShell();
}

void ShellWorker::startShell() {
  shell::Terminal& terminal = *this;
  shell_ = std::make_unique<shell::Shell>(
      client_, terminal, shell::Shell::Options{.interactive = true, .readsFiles = readsFiles_});
}

void ShellWorker::runLines(std::string_view text, const api::Context& context) {
  stop_ = context.stop;
  while (!stop_.stop_requested()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    output_.writeLine(shell_->prompt().append(line.substr(0, line.find_last_not_of('\r') + 1)));
    const auto outcome = shell_->feed(line, context);
    progressed_ = true;
    if (outcome == shell::Shell::Outcome::Exit) {
      startShell();
      return output_.writeLine(
          tr("The shell has exited. This is a fresh one, without variables.").toStdString());
    }
    if (text.empty()) break;
  }
  if (!stop_.stop_requested()) return;
  shell_->discardOpenStatement();
  if (!text.empty()) output_.writeLine(tr("The remaining lines were not run.").toStdString());
}

void ShellWorker::runFile(const QString& path, const api::Context& context) {
  const auto refuse = [&](const QString& reason) {
    output_.writeLine("ERROR: " + tr("Cannot run %1: %2").arg(path, reason).toStdString());
  };
  // Opening a pipe could wait for ever.
  if (const QFileInfo info(path); info.exists() && !info.isFile())
    return refuse(tr("it is not a regular file"));
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return refuse(file.errorString());
  if (file.size() > kMaxScriptBytes)
    return refuse(tr("it is larger than %1; use rowscope-cli shell").arg(showSize(kMaxScriptBytes)));
  const QByteArray script = file.read(file.size());
  if (file.error() != QFile::NoError) return refuse(file.errorString());
  if (script.contains('\0')) return refuse(tr("it is not UTF-8 text"));

  shell_->discardOpenStatement();
  runLines({script.constData(), static_cast<size_t>(script.size())}, context);
  shell_->finish();
}

ShellWorker::Ending ShellWorker::conclude() { return {shell_->prompt(), std::exchange(result_, nullptr)}; }

// Hints are Rowscope's own words. All else stays as HBase's shell has it, to match books and searches.
void ShellWorker::write(std::string_view text) {
  constexpr std::string_view kHint = "Hint: ";
  if (!text.starts_with(kHint) || !text.ends_with('\n')) return output_.write(text);
  const std::string advice(text.substr(kHint.size(), text.size() - kHint.size() - 1));
  output_.write((hintMark() + showMessageOf({ErrorCode::Failed, advice}) + u'\n').toStdString());
}

std::optional<std::string> ShellWorker::readAnswer() {
  std::unique_lock lock(mutex_);
  asking_ = true;
  answered_.wait(lock, stop_, [this] { return !asking_; });
  asking_ = false;
  if (answer_) output_.writeLine(*answer_);
  return std::exchange(answer_, std::nullopt);
}

bool ShellWorker::asking() const {
  const std::scoped_lock lock(mutex_);
  return asking_;
}

void ShellWorker::answer(std::string text) {
  const std::scoped_lock lock(mutex_);
  if (!std::exchange(asking_, false)) return;
  answer_ = std::move(text);
  answered_.notify_one();
}

}  // namespace rowscope::ui
