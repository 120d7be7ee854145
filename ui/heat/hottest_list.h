#pragma once

#include "monitor/heat_map.h"
#include "ui/monitor/listing.h"

namespace rowscope::ui {

class MonitorPage;

/// Beside the heat map: the hottest rows, or the hottest regions where a cluster tells no more than that.
class HottestList : public QWidget {
  Q_OBJECT

 public:
  explicit HottestList(MonitorPage& page);

  /// `query` holds the keys and the period in view.
  void refresh(const monitor::HotRowQuery& query);

 private:
  struct Spot {
    TableName table;
    Bytes startKey;
    Bytes endKey;
    double reads = 0;
    double writes = 0;
  };

  std::vector<ListColumn<Spot>> columns() const;
  std::vector<Spot> busiestRegions(const std::optional<TableName>& table) const;

  MonitorPage& page_;
  Label* title_;
  Label* note_;
  Listing<Spot>* list_;
};

}  // namespace rowscope::ui
