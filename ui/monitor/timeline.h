#pragma once

#include <QObject>

#include <memory>
#include <optional>

#include "monitor/heat_map.h"
#include "monitor/snapshot.h"
#include "ui/monitor/latest_job.h"
#include "ui/monitor/time_axis.h"

namespace rowscope::monitor {
class History;
}

namespace rowscope::ui {

class Session;

/// What the monitoring pages agree on: whose history they show, which period of it, and which moment.
class Timeline : public QObject {
  Q_OBJECT

 public:
  static constexpr int64_t kNarrowestMs = 10'000;
  static constexpr int64_t kUsualWidthMs = 120'000;
  static constexpr int64_t kWidestMs = int64_t{40} * 24 * 3'600'000;

  /// It belongs to the session, so that it outlives the pages.
  static Timeline& of(Session& session);

  /// The cluster's own or a recording. Null until the cluster has opened. Its calls block.
  std::shared_ptr<const monitor::History> history() const;

  /// The cluster at the moment. Null until it is known, or if there is a failure().
  const std::shared_ptr<const monitor::Snapshot>& snapshot() const { return snapshot_; }
  const std::optional<Error>& failure() const { return failure_; }

  /// From the first sample to the last.
  TimeWindow span() const { return span_; }
  TimeWindow window() const;
  int64_t momentMs() const { return pinnedMs_.value_or(window().toMs); }

  /// Whether it moves on with each sample.
  bool isLive() const { return !recording_ && !endMs_; }

  /// The moment, unless it is simply the window's end.
  std::optional<int64_t> pinnedMs() const { return pinnedMs_; }

  /// Moves the window only as far as it must.
  void goTo(int64_t timeMs);
  void goLive();

  /// Kept within the history. A window that reaches its end is live again, unless a moment in it was chosen.
  void setWindow(TimeWindow window);

  /// Around the moment.
  void setWidth(int64_t widthMs);

  void openRecording(const QString& path);
  void closeRecording();
  bool inRecording() const { return recording_ != nullptr; }
  const QString& recordingPath() const { return recordingPath_; }

 signals:
  /// The window or the moment changed. The snapshot follows.
  void moved();
  void snapshotChanged();

  /// A recording was opened or closed, so nothing read from the history holds any longer.
  void historyReplaced();
  void recordingRefused(const rowscope::Error& error);

  /// Asks the heat map to show a table.
  void heatWanted(const rowscope::TableName& table, rowscope::monitor::HeatMeasure measure);

 private:
  explicit Timeline(Session& session);

  void followSample();
  void replaceHistory(std::shared_ptr<const monitor::History> recording, const QString& path,
                      TimeWindow span);
  void settle();

  Session& session_;
  std::shared_ptr<const monitor::History> recording_;
  QString recordingPath_;
  TimeWindow span_;
  int64_t widthMs_ = kUsualWidthMs;
  std::optional<int64_t> endMs_;
  std::optional<int64_t> pinnedMs_;
  std::shared_ptr<const monitor::Snapshot> snapshot_;
  std::optional<Error> failure_;
  LatestJob snapshotJob_;
  Job spanJob_;
  Job openJob_;
};

}  // namespace rowscope::ui
