#pragma once

#include <QProcess>
#include <QRegularExpression>

#include "support/programs.h"

namespace rowscope::testing {

/// A running `rowscope-cli serve`. It is killed at the end unless it was stopped.
class ServeProcess {
 public:
  /// Every port that `arguments` leaves out is a free one. Waits for the first line, or the program's end.
  explicit ServeProcess(const std::string& cluster, QStringList arguments = {}) {
    for (const char* flag : {"--zk-port", "--thrift-port", "--grpc-port"}) {
      if (!arguments.contains(flag)) arguments << flag << "0";
    }
    process_.start(QString::fromStdString(builtProgram("rowscope-cli")),
                   QStringList{"--cluster", QString::fromStdString(cluster), "serve"} + arguments);
    while (!process_.canReadLine() && process_.waitForReadyRead(kPatienceMs)) {
    }
    ready_ = process_.readLine();
  }

  ~ServeProcess() {
    process_.kill();
    process_.waitForFinished(kPatienceMs);
  }

  std::string readyLine() const { return ready_.toStdString(); }

  /// What follows `name=` in that line, or nothing.
  std::string door(const char* name) const {
    return QRegularExpression(QString(" %1=(\\S+)").arg(name)).match(ready_).captured(1).toStdString();
  }

  int processId() const { return static_cast<int>(process_.processId()); }

  /// Sends SIGTERM if it still runs. `out` is what followed the first line.
  ProgramOutput stop() {
    process_.terminate();
    process_.waitForFinished(kPatienceMs);
    const bool exited =
        process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit;
    return {exited ? process_.exitCode() : -1, process_.readAllStandardOutput().toStdString(),
            process_.readAllStandardError().toStdString()};
  }

 private:
  static constexpr int kPatienceMs = 120'000;

  QProcess process_;
  QString ready_;
};

}  // namespace rowscope::testing
