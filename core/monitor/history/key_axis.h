#pragma once

#include "monitor/heat_map.h"
#include "monitor/history/subjects.h"

namespace rowscope::monitor {

/// A heat map's ranges of keys: between all boundaries that regions have had from the query's start until
/// now, and between the cuts inside the latest regions. It views the subjects' keys.
class KeyAxis {
 public:
  struct Range {
    const TableName* table = nullptr;
    BytesView start;
    BytesView end;
  };

  /// The ranges from `first` up to `end` are one region's.
  struct Cover {
    SubjectId region = 0;
    size_t first = 0;
    size_t end = 0;
  };

  KeyAxis(const Subjects& subjects, const HeatQuery& query, bool withCuts);

  const std::vector<Range>& ranges() const { return ranges_; }
  const std::vector<Cover>& covers() const { return covers_; }  ///< By the regions' numbers.
  bool hasCuts() const { return hasCuts_; }

  /// Nothing if the table is not on the axis.
  std::optional<size_t> rangeOf(const TableName& table, BytesView key) const;

 private:
  void addTable(const std::vector<const Subjects::Entry*>& regions, bool withCuts);

  std::vector<Range> ranges_;
  std::map<TableName, std::pair<size_t, size_t>> tables_;
  std::vector<Cover> covers_;
  bool hasCuts_ = false;
};

}  // namespace rowscope::monitor
