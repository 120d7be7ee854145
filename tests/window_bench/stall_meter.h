#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <ctime>
#include <utility>

namespace rowscope::bench {

inline double elapsedMs(const QElapsedTimer& clock) {
  return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// The longest time that this thread has been away from its event loop since the meter was made.
class StallMeter {
 public:
  StallMeter() {
    pulse_.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse_, &QTimer::timeout, &pulse_, [this] {
      const double cpuMs = threadCpuMs();
      longestMs_ = std::max(longestMs_, elapsedMs(sinceBeat_));
      longestCpuMs_ = std::max(longestCpuMs_, cpuMs - std::exchange(beatCpuMs_, cpuMs));
      sinceBeat_.start();
    });
    sinceBeat_.start();
    pulse_.start(1);
  }

  double longestMs() const { return longestMs_; }

  /// Only the thread's own work, without its waits for a core.
  double longestCpuMs() const { return longestCpuMs_; }

 private:
  static double threadCpuMs() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
  }

  QTimer pulse_;
  QElapsedTimer sinceBeat_;
  double beatCpuMs_ = threadCpuMs();
  double longestMs_ = 0;
  double longestCpuMs_ = 0;
};

}  // namespace rowscope::bench
