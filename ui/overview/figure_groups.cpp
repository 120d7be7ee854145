#include "ui/overview/figure_groups.h"

#include <algorithm>

#include "monitor/history.h"

namespace rowscope::ui {
namespace {

using monitor::Figure;

bool hasSeries(monitor::Level level, Figure figure) {
  if (level == monitor::Level::Region)
    return std::ranges::count(monitor::History::kRegionFigures, figure) > 0;
  return monitor::infoOf(figure).unit != monitor::Unit::Time &&
         std::ranges::count(figuresOf(level), figure) > 0;
}

/// The favourites, the group's other figures and then the usual ones, as far as the level has a series of
/// them.
std::vector<Figure> chartsFor(monitor::Level level, std::vector<Figure> wanted,
                              const std::vector<Figure>& figures) {
  wanted.insert(wanted.end(), figures.begin(), figures.end());
  wanted.insert(wanted.end(), {Figure::ReadRate, Figure::WriteRate, Figure::FilteredRate});
  std::vector<Figure> charts;
  for (const Figure figure : wanted) {
    if (hasSeries(level, figure) && std::ranges::count(charts, figure) == 0) charts.push_back(figure);
  }
  return charts;
}

}  // namespace

std::vector<FigureGroup> FigureGroup::topics(monitor::Level level) {
  struct Topic {
    QString title;
    Figure first;  ///< It runs up to the first of the next.
    std::vector<Figure> favourites;
  };
  using enum Figure;
  const std::vector<Topic> all = {
      {tr("Requests"), Regions, {ReadRate, FilteredRate, WriteRate}},
      {tr("Latency"), GetMedian, {GetMedian, GetP99, PutP99}},
      {tr("Queues"), CallQueue, {CallQueue, ActiveHandlers, BlockedCalls}},
      {tr("Block cache"), RecentHitRatio, {RecentHitRatio, CacheBytes, CacheEvictions}},
      {tr("Memory"), MemStoreBytes, {MemStoreBytes, UsedHeap}},
      {tr("Store files"), Stores, {StoreFiles, DataBytes}},
      {tr("Compactions and WAL"), CompactingCells, {CompactionQueue, Compactions, WalBytes}},
      {tr("Replication and uptime"), ReplicationLag, {}},
  };
  std::vector<FigureGroup> groups;
  for (auto topic = all.begin(); topic != all.end(); ++topic) {
    std::vector<Figure> figures = figuresOf(level);
    std::erase_if(figures, [&](Figure figure) {
      return figure < topic->first || (topic + 1 != all.end() && figure >= (topic + 1)->first);
    });
    if (!figures.empty())
      groups.push_back({topic->title, figures, chartsFor(level, topic->favourites, figures)});
  }
  return groups;
}

std::vector<FigureGroup> FigureGroup::of(monitor::Level level) {
  using enum Figure;
  const std::vector<Figure> usual = chartsFor(level, {ReadRate, WriteRate, RecentHitRatio, DataBytes}, {});
  std::vector<FigureGroup> groups = topics(level);
  groups.insert(groups.begin(), {tr("Main figures"), mainFiguresOf(level), usual});
  groups.push_back({tr("All figures"), figuresOf(level), usual});
  return groups;
}

std::vector<FigureGroup> FigureGroup::chartable(monitor::Level level) {
  std::vector<FigureGroup> groups = topics(level);
  for (FigureGroup& group : groups)
    std::erase_if(group.figures, [level](Figure figure) { return !hasSeries(level, figure); });
  std::erase_if(groups, [](const FigureGroup& group) { return group.figures.empty(); });
  return groups;
}

}  // namespace rowscope::ui
