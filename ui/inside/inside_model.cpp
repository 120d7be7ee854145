#include "ui/inside/inside_model.h"

#include <algorithm>
#include <chrono>

#include "api/internals.h"
#include "inside/followed_request.h"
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
    bool startsAnew = false;
  };
  job_.run(
      [client = session_.client(), table = table_,
       last = events_.empty() ? Event() : events_.front()](const api::Context& given) -> Result<Seen> {
        const api::Context context = given.within(std::chrono::seconds(10));
        // The last known event is asked for again. If it has gone, the sandbox was reopened and counts anew.
        RS_LET(auto events,
               client->call(api::ReadEvents{.after = std::max<uint64_t>(last.sequence, 1) - 1}, context));
        const bool startsAnew = events.empty() || events.front().sequence != last.sequence ||
                                events.front().timeMs != last.timeMs;
        if (startsAnew) {
          RS_LET(events, client->call(api::ReadEvents{}, context));
        } else {
          events.erase(events.begin());
        }
        RS_LET(auto outline,
               client->call(api::OutlineCluster{.table = table, .mostRegions = inside::kMostRegionsShown},
                            context));
        if (events.size() > kMostEvents) events.erase(events.begin(), events.end() - kMostEvents);
        return Seen{std::move(outline), std::move(events), startsAnew};
      },
      [this](Result<Seen> seen) {
        timer_.start();
        outline_ = seen ? Result<api::ClusterOutline>(std::move(seen->outline)) : seen.error();
        emit outlineChanged();
        if (!seen || seen->events.empty()) return;
        if (seen->startsAnew) events_.clear();
        for (Event& event : seen->events) events_.push_front(std::move(event));
        if (events_.size() > kMostEvents) events_.resize(kMostEvents);
        emit eventsArrived(static_cast<int>(seen->events.size()));
      });
}

}  // namespace rowscope::ui
