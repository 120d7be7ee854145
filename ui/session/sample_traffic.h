#pragma once

#include <QObject>

#include "ui/session/job.h"
#include "workload/traffic.h"

namespace rowscope::ui {

class Session;

/// Runs traffic to try things with. It goes on while other pages or clusters are in view.
class SampleTraffic : public QObject {
  Q_OBJECT

 public:
  enum class State : uint8_t { Idle, Loading, Running };

  explicit SampleTraffic(Session& session) : session_(session) {}

  bool isPossible() const;

  /// Whether one click may start it: on a sandbox, or where the user has set it up. It is never an invitation
  /// to write to production.
  bool isOffered() const;

  /// Whether its table is there.
  bool hasTable() const;

  /// The last that were started.
  const workload::Traffic& settings() const { return settings_; }

  /// Makes and fills the traffic's own table first if need be. It replaces any that is running.
  void start(workload::Traffic settings);
  void start() { start(settings_); }
  void stop();

  State state() const { return state_; }
  double loadedShare() const { return loadedShare_; }

 signals:
  void changed();
  void failed(const rowscope::Error& error);

 private:
  void follow(const workload::TrafficCounts& counts);
  void setState(State state);

  Session& session_;
  workload::Traffic settings_;
  bool setUp_ = false;
  State state_ = State::Idle;
  double loadedShare_ = 0;
  Job job_;
};

}  // namespace rowscope::ui
