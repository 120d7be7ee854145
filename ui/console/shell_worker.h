#pragma once

#include <QCoreApplication>

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>

#include "shell/shell.h"
#include "ui/console/output_queue.h"
#include "ui/console/result_table.h"

namespace rowscope::ui {

/// A shell, and the terminal that it talks to.
class ShellWorker : private shell::Terminal {
  Q_DECLARE_TR_FUNCTIONS(ShellWorker)

 public:
  static constexpr qint64 kMaxScriptBytes = 64 << 20;

  struct Ending {
    std::string prompt;
    std::shared_ptr<const ResultTable> result;  ///< Of the last get or scan, if there was one.
  };

  /// What the shell's hints start with, in the user's language.
  static QString hintMark() { return tr("Hint: "); }

  /// `readsFiles` is as in shell::Shell::Options.
  ShellWorker(std::shared_ptr<client::Client> client, bool readsFiles);

  // For one thread at a time. Running blocks, and a stop also drops a statement that was left open.
  void runLines(std::string_view text, const api::Context& context);
  void runFile(const QString& path, const api::Context& context);
  void discardOpenStatement() { shell_->discardOpenStatement(); }
  Ending conclude();

  // For any thread.
  OutputQueue& output() { return output_; }
  void setWidth(size_t columns) { width_ = columns; }
  bool asking() const;
  void answer(std::string text);

  /// Whether a line has been run since the last call.
  bool takeProgress() { return progressed_.exchange(false); }

 private:
  void startShell();

  void write(std::string_view text) override;
  size_t width() override { return width_; }
  std::optional<std::string> readAnswer() override;
  void resultStarted() override { result_ = std::make_shared<ResultTable>(); }
  void rowFound(const Row& row) override { result_->add(row); }

  std::shared_ptr<client::Client> client_;
  bool readsFiles_;
  std::unique_ptr<shell::Shell> shell_;
  std::shared_ptr<ResultTable> result_;
  std::stop_token stop_;
  OutputQueue output_;
  std::atomic<size_t> width_ = 0;
  std::atomic<bool> progressed_ = false;

  mutable std::mutex mutex_;  ///< Guards the question and its answer.
  std::condition_variable_any answered_;
  bool asking_ = false;
  std::optional<std::string> answer_;
};

}  // namespace rowscope::ui
