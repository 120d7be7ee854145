#pragma once

#include "api/internals.h"

// The calls that look inside. They may read files, and change nothing.

namespace rowscope::sandbox {

struct ClusterState;

Result<api::ClusterOutline> inspect(ClusterState& state, const api::OutlineCluster& request);
Result<api::MemStoreCells> inspect(ClusterState& state, const api::ReadMemStore& request);
Result<api::WalCells> inspect(ClusterState& state, const api::ReadWal& request);
Result<HFileLayout> inspect(ClusterState& state, const api::DescribeHFile& request);
Result<BlockContents> inspect(ClusterState& state, const api::ReadHFileBlock& request);
Result<BloomProbe> inspect(ClusterState& state, const api::ProbeBloomFilter& request);
Result<std::vector<api::CachedBlockOutline>> inspect(ClusterState& state,
                                                     const api::ListCachedBlocks& request);

}  // namespace rowscope::sandbox
