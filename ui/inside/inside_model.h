#pragma once

#include <QObject>
#include <QTimer>

#include <deque>
#include <optional>

#include "api/outline.h"
#include "model/event.h"
#include "ui/session/job.h"

namespace rowscope::ui {

class Session;

/// Follows a sandbox's outline and events, while somebody looks at them.
class InsideModel : public QObject {
  Q_OBJECT

 public:
  static constexpr size_t kMostEvents = 300;

  explicit InsideModel(Session& session);

  void setWatched(bool watched);
  void setTable(std::optional<TableName> table);
  void refresh();

  /// Nothing until the first answer.
  const std::optional<Result<api::ClusterOutline>>& outline() const { return outline_; }

  /// The latest first.
  const std::deque<Event>& events() const { return events_; }

 signals:
  void outlineChanged();
  void eventsArrived(int count);

 private:
  Session& session_;
  bool watched_ = false;
  std::optional<TableName> table_;
  std::optional<Result<api::ClusterOutline>> outline_;
  std::deque<Event> events_;
  QTimer timer_;
  Job job_;
};

}  // namespace rowscope::ui
