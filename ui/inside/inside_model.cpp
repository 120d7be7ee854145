#include "ui/inside/inside_model.h"

#include <chrono>

#include "api/internals.h"
#include "ui/session/session.h"

namespace rowscope::ui {

InsideModel::InsideModel(Session& session) : session_(session) {
  timer_.setSingleShot(true);
  timer_.setInterval(std::chrono::milliseconds(500));
  connect(&timer_, &QTimer::timeout, this, &InsideModel::refresh);
}

void InsideModel::setWatched(bool watched) {
  watched_ = watched;
  refresh();
}

void InsideModel::setTable(std::optional<TableName> table) {
  table_ = std::move(table);
  refresh();
}

void InsideModel::refresh() {
  timer_.stop();
  if (!watched_) return job_.cancel();
  struct Seen {
    api::ClusterOutline outline;
    std::vector<Event> events;
  };
  job_.run(
      [client = session_.client(), table = table_,
       last = events_.empty() ? 0 : events_.front().sequence](const api::Context& given) -> Result<Seen> {
        const api::Context context = given.within(std::chrono::seconds(10));
        RS_LET(auto events, client->call(api::ReadEvents{.after = last}, context));
        RS_LET(auto outline,
               client->call(api::OutlineCluster{.table = table, .mostRegions = kMostRegions}, context));
        if (events.size() > kMostEvents) events.erase(events.begin(), events.end() - kMostEvents);
        return Seen{std::move(outline), std::move(events)};
      },
      [this](Result<Seen> seen) {
        timer_.start();
        outline_ = seen ? Result<api::ClusterOutline>(std::move(seen->outline)) : seen.error();
        emit outlineChanged();
        if (!seen || seen->events.empty()) return;
        for (Event& event : seen->events) events_.push_front(std::move(event));
        if (events_.size() > kMostEvents) events_.resize(kMostEvents);
        emit eventsArrived(static_cast<int>(seen->events.size()));
      });
}

}  // namespace rowscope::ui
