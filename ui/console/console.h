#pragma once

#include <QObject>
#include <QStringList>
#include <QTextDocument>
#include <QTimer>

#include "ui/console/result_table.h"
#include "ui/session/job.h"

namespace rowscope::ui {

class Session;
class ShellWorker;

/// A session's one shell, with its transcript and history. It outlives the page that shows it.
class Console : public QObject {
  Q_OBJECT

 public:
  enum class State : uint8_t { Ready, Running, Asking };

  /// Made on first use, once the cluster has opened.
  static Console& of(Session& session);
  ~Console() override;

  /// These start only while it is Ready.
  void run(const QString& lines);
  void runFile(const QString& path);

  void answer(const QString& text);

  /// Interrupts what runs, and drops the lines after it and a statement that was left open.
  void stop();
  void setWidth(int columns);

  /// Notes in the transcript that the tables were changed by other means, and has the pages follow.
  void reportChange(const QString& remark);

  State state() const { return state_; }
  const QString& prompt() const { return prompt_; }
  QTextDocument& transcript() { return *transcript_; }
  const QStringList& history() const { return history_; }

  /// Null until a get or a scan has run.
  std::shared_ptr<const ResultTable> result() const { return result_; }

 signals:
  void stateChanged();
  void resultChanged();

 private:
  explicit Console(Session& session);
  void start(std::function<void(ShellWorker&, const api::Context&)> work);
  void append(const QString& text);
  void drain();
  void setState(State state);
  void refreshPages();

  Session& session_;
  std::shared_ptr<ShellWorker> worker_;
  QTextDocument* transcript_;
  QString prompt_;
  QStringList history_;
  std::shared_ptr<const ResultTable> result_;
  State state_ = State::Ready;
  std::stop_source interrupt_;
  QTimer drainTimer_;
  QTimer refreshTimer_;
  Job job_;
};

}  // namespace rowscope::ui
