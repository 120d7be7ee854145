#pragma once

#include <functional>
#include <vector>

#include "sandbox/cluster/cluster_state.h"
#include "sandbox/master/placement.h"

// The steps that the master's procedures are made of.

namespace rowscope::sandbox {

Result<TableRecord> findTable(const ClusterState& state, const TableName& name);

/// The catalog's own account of a region that a client named.
Result<RegionInfo> findRegion(const ClusterState& state, const RegionInfo& named);

/// In key order. None if there is no such table.
std::vector<RegionInfo> regionsOf(const ClusterState& state, const TableName& table);

/// That of hbase:meta is first.
std::vector<RegionInfo> everyRegion(const ClusterState& state);

/// See Placement::leastLoaded.
ServerName leastLoadedServer(const ClusterState& state, const TableName& table,
                             const ServerName& except = {});

/// Opens those of the regions that should be open and are not: new ones, closed ones, and those of servers
/// whose znodes have gone, after splitting their WALs. A region that fails to open keeps its error, and waits
/// for the next call. `alreadySplit` has the regions' edits, and spares reading the WALs again.
void assignRegions(ClusterState& state, const std::vector<RegionInfo>& regions,
                   std::optional<EditsByRegion> alreadySplit = {});

/// The server of a region that is open now.
Result<std::shared_ptr<RegionServer>> serverOf(ClusterState& state, const RegionInfo& region);

/// Flushes and closes an open region.
Result<void> closeRegion(ClusterState& state, const RegionInfo& region, RegionState during,
                         std::optional<MovedTo> movedTo = {});

/// Opens a disabled table's region just long enough to put the edits that WALs hold for it into store files.
Result<void> flushClosedRegion(ClusterState& state, const RegionInfo& region);

/// Closes the regions, commits the edit, and opens what the catalog then holds in their place: the old
/// regions again if anything failed. It looks at no other region.
Result<void> changeWhileClosed(ClusterState& state, const std::vector<RegionInfo>& regions,
                               RegionState during, const Catalog::Edit& edit);

/// For a change that needs no region closed.
inline Result<void> changeAndAssign(ClusterState& state, const Catalog::Edit& edit) {
  return changeWhileClosed(state, {}, RegionState::Closing, edit);
}

/// Adds regions to a change, each with an id that was never used.
void putNewRegions(const ClusterState& state, const CatalogContents& contents, CatalogChange& change,
                   std::vector<RegionRecord> regions);

void eraseRegionsOf(const TableName& table, const CatalogContents& contents, CatalogChange& change);

}  // namespace rowscope::sandbox
