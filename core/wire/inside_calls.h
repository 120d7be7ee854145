#pragma once

#include <algorithm>

#include "api/internals.h"
#include "api/trace.h"
#include "wire/proto/inside.pb.h"

// What the sandbox shows of its inside: traces, its outline, and the contents of its parts.

namespace rowscope::wire {

void encode(const Phrase& value, pb::Phrase& message);
void decode(const pb::Phrase& message, Phrase& value);
void encode(const CellCopy& value, pb::CellCopy& message);
void decode(const pb::CellCopy& message, CellCopy& value);
void encode(const JudgedCell& value, pb::JudgedCell& message);
void decode(const pb::JudgedCell& message, JudgedCell& value);
void encode(const api::TraceStep& value, pb::TraceStep& message);
void decode(const pb::TraceStep& message, api::TraceStep& value);
void encode(const api::FileOutline& value, pb::FileOutline& message);
void decode(const pb::FileOutline& message, api::FileOutline& value);
void encode(const api::StoreOutline& value, pb::StoreOutline& message);
void decode(const pb::StoreOutline& message, api::StoreOutline& value);
void encode(const api::RegionOutline& value, pb::RegionOutline& message);
void decode(const pb::RegionOutline& message, api::RegionOutline& value);
void encode(const api::ServerOutline& value, pb::ServerOutline& message);
void decode(const pb::ServerOutline& message, api::ServerOutline& value);
void encode(const api::MasterOutline& value, pb::MasterOutline& message);
void decode(const pb::MasterOutline& message, api::MasterOutline& value);
void encode(const api::BackgroundTask& value, pb::BackgroundTask& message);
void decode(const pb::BackgroundTask& message, api::BackgroundTask& value);
void encode(const api::OutlineCluster& value, pb::OutlineRequest& message);
void decode(const pb::OutlineRequest& message, api::OutlineCluster& value);
void encode(const api::ClusterOutline& value, pb::ClusterOutline& message);
void decode(const pb::ClusterOutline& message, api::ClusterOutline& value);
void encode(const api::MoveClock& value, pb::MoveClockRequest& message);
void decode(const pb::MoveClockRequest& message, api::MoveClock& value);
void encode(const api::PauseBackground& value, pb::PauseRequest& message);
void decode(const pb::PauseRequest& message, api::PauseBackground& value);
void encode(const api::StepBackground& value, pb::StepRequest& message);
void decode(const pb::StepRequest& message, api::StepBackground& value);
void encode(const std::vector<api::BackgroundTask>& value, pb::BackgroundTasks& message);
void decode(const pb::BackgroundTasks& message, std::vector<api::BackgroundTask>& value);
void encode(const api::ExplainEvent& value, pb::ExplainRequest& message);
void decode(const pb::ExplainRequest& message, api::ExplainEvent& value);
void encode(const api::Rewrite& value, pb::Rewrite& message);
void decode(const pb::Rewrite& message, api::Rewrite& value);
void encode(const std::vector<api::Rewrite>& value, pb::Rewrites& message);
void decode(const pb::Rewrites& message, std::vector<api::Rewrite>& value);
void encode(const api::ReadMemStore& value, pb::MemStoreRequest& message);
void decode(const pb::MemStoreRequest& message, api::ReadMemStore& value);
void encode(const api::MemStoreCells& value, pb::MemStoreCells& message);
void decode(const pb::MemStoreCells& message, api::MemStoreCells& value);
void encode(const api::ReadWal& value, pb::WalRequest& message);
void decode(const pb::WalRequest& message, api::ReadWal& value);
void encode(const api::WalCell& value, pb::WalCell& message);
void decode(const pb::WalCell& message, api::WalCell& value);
void encode(const api::WalCells& value, pb::WalCells& message);
void decode(const pb::WalCells& message, api::WalCells& value);
void encode(const api::ListCachedBlocks& value, pb::CachedBlocksRequest& message);
void decode(const pb::CachedBlocksRequest& message, api::ListCachedBlocks& value);
void encode(const api::CachedBlockOutline& value, pb::CachedBlock& message);
void decode(const pb::CachedBlock& message, api::CachedBlockOutline& value);
void encode(const std::vector<api::CachedBlockOutline>& value, pb::CachedBlocks& message);
void decode(const pb::CachedBlocks& message, std::vector<api::CachedBlockOutline>& value);
void encode(const api::DescribeHFile& value, pb::HFileRequest& message);
void decode(const pb::HFileRequest& message, api::DescribeHFile& value);
void encode(const HFileBlock& value, pb::HFileBlock& message);
void decode(const pb::HFileBlock& message, HFileBlock& value);
void encode(const HFileLayout& value, pb::HFileLayout& message);
void decode(const pb::HFileLayout& message, HFileLayout& value);
void encode(const api::ReadHFileBlock& value, pb::BlockRequest& message);
void decode(const pb::BlockRequest& message, api::ReadHFileBlock& value);
void encode(const HFilePointer& value, pb::HFilePointer& message);
void decode(const pb::HFilePointer& message, HFilePointer& value);
void encode(const HFileProperty& value, pb::HFileProperty& message);
void decode(const pb::HFileProperty& message, HFileProperty& value);
void encode(const BlockContents& value, pb::BlockContents& message);
void decode(const pb::BlockContents& message, BlockContents& value);
void encode(const api::ProbeBloomFilter& value, pb::BloomRequest& message);
void decode(const pb::BloomRequest& message, api::ProbeBloomFilter& value);
void encode(const BloomProbe& value, pb::BloomProbe& message);
void decode(const pb::BloomProbe& message, BloomProbe& value);

template <class Values, class Messages>
void encodeEach(const Values& values, Messages& messages) {
  for (const auto& value : values) encode(value, *messages.Add());
}

template <class Messages, class Values>
void decodeEach(const Messages& messages, Values& values) {
  for (const auto& message : messages) decode(message, values.emplace_back());
}

/// Both ends speak one version of the protocol, so only damage makes a number larger than `last`.
template <class Enum>
Enum decodeEnum(uint32_t number, Enum last) {
  return static_cast<Enum>(std::min(number, static_cast<uint32_t>(last)));
}

}  // namespace rowscope::wire
