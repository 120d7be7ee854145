#include "ui/heat/hottest_list.h"

#include <algorithm>

#include "monitor/history.h"
#include "ui/monitor/monitor_page.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr size_t kMostSpots = 20;

/// Any less would be shown as 0.0.
constexpr double kLeastSpotRate = 0.05;

}  // namespace

HottestList::HottestList(MonitorPage& page)
    : page_(page),
      title_(named("hottestTitle", new Label({}, TextStyle::Strong))),
      note_(named("resolution", hint({}))),
      list_(new Listing<Spot>(tr("Hottest"), columns(),
                              [](const Spot& spot) { return spot.table.text() + ',' + spot.startKey; })) {
  named("hottest", &list_->view());
  QBoxLayout* head = column({title_, note_}, 2);
  head->setContentsMargins(12, 10, 12, 8);
  setLayout(column({new Card(column({head, {list_, 1}}, 0), 0)}));
  setMinimumWidth(200);
  list_->onActivated([this](const Spot& spot) {
    if (page_.canReach(spot.table)) page_.showRows(spot.table, spot.startKey, spot.endKey);
  });
}

std::vector<ListColumn<HottestList::Spot>> HottestList::columns() const {
  ListColumn<Spot> rate = withBar(figureColumn<Spot>(
      tr("Rows/s"), 62, showCompact, [](const Spot& spot) { return spot.reads + spot.writes; }));
  rate.toolTip = [](const Spot& spot) {
    return tr("%1 read and %2 written a second").arg(showCompact(spot.reads), showCompact(spot.writes));
  };
  return {{.title = tr("Key"),
           .width = 124,
           .text =
               [this](const Spot& spot) {
                 const QString key = page_.keys().start(spot.table, spot.startKey);
                 // A region's start, such as "(first)", says little without its table.
                 return page_.shown()->isSandbox ? key : toQString(spot.table.text()) + ' ' + key;
               },
           .mono = true,
           .toolTip =
               [this](const Spot& spot) {
                 return toQString(spot.table.text()) + ' ' + page_.keys().start(spot.table, spot.startKey) +
                        '\n' + tr("Double-click to see it in the table.");
               }},
          rate};
}

std::vector<HottestList::Spot> HottestList::busiestRegions(const std::optional<TableName>& table) const {
  std::vector<Spot> spots;
  for (const monitor::RegionSample& region : page_.shown()->regions) {
    if (!region.info || (table ? region.table != *table : region.table.isSystem())) continue;
    const double reads = region.rates.reads.value_or(0);
    const double writes = region.rates.writes.value_or(0);
    if (reads + writes >= kLeastSpotRate)
      spots.push_back({region.table, region.startKey, region.info->endKey, reads, writes});
  }
  std::ranges::stable_sort(spots, std::greater(), [](const Spot& spot) { return spot.reads + spot.writes; });
  spots.resize(std::min(spots.size(), kMostSpots));
  return spots;
}

void HottestList::refresh(const monitor::HotRowQuery& query) {
  if (!page_.shown()->isSandbox) {
    title_->setText(tr("Hottest regions"));
    note_->setText(
        tr("Apache HBase counts per region, so the map is no finer than that and cannot name a hot row."));
    list_->forget();
    return list_->display(busiestRegions(query.table),
                          {"thermometer-low", tr("No requests at this moment"), {}});
  }
  title_->setText(tr("Hottest rows"));
  note_->setText(tr("The sandbox samples the keys that it serves, so the map resolves inside regions."));
  list_->ask(
      [history = page_.timeline().history(),
       query](const api::Context& context) -> Result<std::vector<Spot>> {
        monitor::HotRowQuery most = query;
        most.limit = kMostSpots;
        RS_LET(const auto rows, history->hottestRows(most, context));
        std::vector<Spot> spots;
        for (const monitor::HotRow& row : rows) {
          if (row.reads + row.writes >= kLeastSpotRate)
            spots.push_back({row.table, row.key, keyAfter(row.key), row.reads, row.writes});
        }
        return spots;
      },
      {"thermometer-low", tr("No row stands out"), {}});
}

}  // namespace rowscope::ui
