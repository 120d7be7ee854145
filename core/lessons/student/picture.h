#pragma once

#include <map>

#include "api/cluster.h"
#include "api/outline.h"

namespace rowscope::lessons {

/// Where a small sandbox's cells are: which server, region, store and file.
struct Picture {
  static constexpr size_t kMostCells = 12;
  static constexpr uint32_t kMostRegions = 8;  ///< Of one server.

  /// The first cells of a MemStore or a file.
  struct Sample {
    std::vector<CellCopy> cells;
    bool more = false;
  };

  /// A region's name, a family, and a file's name or, for the MemStore, nothing.
  using Place = std::tuple<Bytes, Bytes, std::string>;

  /// It changes no counter and no cache.
  static Result<Picture> of(api::Cluster& sandbox);

  api::ClusterOutline outline;
  std::map<Place, Sample> samples;  ///< Of the first few dozen places.

  /// By table and family: cells with an earlier timestamp have outlived its TTL. Empty without a master.
  std::map<std::pair<TableName, Bytes>, int64_t> expiredBefore;
};

}  // namespace rowscope::lessons
