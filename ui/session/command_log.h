#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <memory>

#include "client/client.h"
#include "script/request.h"

namespace rowscope::ui {

class Session;

/// The requests behind the user's actions on one cluster, oldest first. It is kept in memory only.
class CommandLog : public QObject {
  Q_OBJECT

 public:
  static constexpr size_t kMaxEntries = 500;
  static constexpr size_t kMaxBytes = 64 << 20;

  using Work = std::function<Result<void>(const api::Context&)>;

  /// Works out the steps from the cluster as it is when they run. It captures values only; see Job.
  using Plan = std::function<Result<script::Requests>(client::Client&, const api::Context&)>;

  struct Entry {
    uint64_t number = 0;
    int64_t timeMs = 0;
    QString action;
    std::shared_ptr<const script::Requests> requests;
    std::optional<Error> failure;
  };

  explicit CommandLog(Session& session) : session_(session) {}

  /// For requests that the caller makes itself. `action` is short, and in the user's language.
  void add(const QString& action, script::Requests requests, std::optional<Error> failure = {});

  /// Work for a Dialog or a Banner, which runs the requests and logs those that it sent.
  Work perform(const QString& action, script::Requests requests);
  Work perform(const QString& action, Plan plan);

  /// `work`, logged as `requests` when it ends.
  Work logged(const QString& action, script::Requests requests, Work work);

  const std::deque<Entry>& entries() const { return entries_; }
  void clear();

 signals:
  void changed();

 private:
  /// add(), for any thread. It does nothing once the log is gone.
  std::function<void(script::Requests, const Result<void>&)> recorder(const QString& action);

  Session& session_;
  std::deque<Entry> entries_;
  size_t bytes_ = 0;
  uint64_t added_ = 0;
};

}  // namespace rowscope::ui
