#include "wire/inside_calls.h"

#include "wire/names.h"

namespace rowscope::wire {

void encode(const Phrase& value, pb::Phrase& message) {
  message.set_pattern(value.pattern);
  message.mutable_arguments()->Add(value.arguments.begin(), value.arguments.end());
}

void decode(const pb::Phrase& message, Phrase& value) {
  value.pattern = message.pattern();
  value.arguments.assign(message.arguments().begin(), message.arguments().end());
}

void encode(const CellCopy& value, pb::CellCopy& message) {
  message.set_row(value.row);
  message.set_family(value.family);
  message.set_qualifier(value.qualifier);
  message.set_timestamp(value.timestamp);
  message.set_type(static_cast<uint32_t>(value.type));
  message.set_value(value.value);
  message.set_value_bytes(value.valueBytes);
  message.set_sequence(value.sequence);
  if (value.ttlMs) message.set_ttl_ms(*value.ttlMs);
}

void decode(const pb::CellCopy& message, CellCopy& value) {
  value.row = message.row();
  value.family = message.family();
  value.qualifier = message.qualifier();
  value.timestamp = message.timestamp();
  value.type = decodeEnum(message.type(), CellType::Maximum);
  value.value = message.value();
  value.valueBytes = message.value_bytes();
  value.sequence = message.sequence();
  if (message.has_ttl_ms()) value.ttlMs = message.ttl_ms();
}

void encode(const JudgedCell& value, pb::JudgedCell& message) {
  encode(value.cell, *message.mutable_cell());
  message.set_file(value.file);
  message.set_fate(static_cast<uint32_t>(value.fate));
  encode(value.why, *message.mutable_why());
}

void decode(const pb::JudgedCell& message, JudgedCell& value) {
  decode(message.cell(), value.cell);
  value.file = message.file();
  value.fate = decodeEnum(message.fate(), Fate::AlreadyFlushed);
  decode(message.why(), value.why);
}

void encode(const api::TraceStep& value, pb::TraceStep& message) {
  message.set_part(static_cast<uint32_t>(value.part));
  message.set_outcome(static_cast<uint32_t>(value.outcome));
  encode(value.what, *message.mutable_what());
  encode(value.server, *message.mutable_server());
  message.set_region(value.region);
  message.set_family(value.family);
  message.set_file(value.file);
  if (value.cell) encode(*value.cell, *message.mutable_cell());
}

void decode(const pb::TraceStep& message, api::TraceStep& value) {
  value.part = decodeEnum(message.part(), api::TraceStep::Part::Merge);
  value.outcome = decodeEnum(message.outcome(), api::TraceStep::Outcome::No);
  decode(message.what(), value.what);
  value.server = decode(message.server());
  value.region = message.region();
  value.family = message.family();
  value.file = message.file();
  if (message.has_cell()) decode(message.cell(), value.cell.emplace());
}

void encode(const api::FileOutline& value, pb::FileOutline& message) {
  message.set_name(value.name);
  message.set_bytes(value.bytes);
  if (value.cells) message.set_cells(*value.cells);
  message.set_is_major(value.major);
  message.set_shared(value.shared);
}

void decode(const pb::FileOutline& message, api::FileOutline& value) {
  value.name = message.name();
  value.bytes = message.bytes();
  if (message.has_cells()) value.cells = message.cells();
  value.major = message.is_major();
  value.shared = message.shared();
}

void encode(const api::StoreOutline& value, pb::StoreOutline& message) {
  message.set_family(value.family);
  message.set_mem_store_bytes(value.memStoreBytes);
  message.set_flushing_bytes(value.flushingBytes);
  encodeEach(value.files, *message.mutable_files());
}

void decode(const pb::StoreOutline& message, api::StoreOutline& value) {
  value.family = message.family();
  value.memStoreBytes = message.mem_store_bytes();
  value.flushingBytes = message.flushing_bytes();
  decodeEach(message.files(), value.files);
}

void encode(const api::RegionOutline& value, pb::RegionOutline& message) {
  encode(value.info, *message.mutable_info());
  message.set_name(value.name);
  message.set_read_point(value.readPoint);
  message.set_flush_bytes(value.flushBytes);
  message.set_reads(value.reads);
  message.set_writes(value.writes);
  encodeEach(value.stores, *message.mutable_stores());
}

void decode(const pb::RegionOutline& message, api::RegionOutline& value) {
  value.info = decode(message.info());
  value.name = message.name();
  value.readPoint = message.read_point();
  value.flushBytes = message.flush_bytes();
  value.reads = message.reads();
  value.writes = message.writes();
  decodeEach(message.stores(), value.stores);
}

void encode(const api::ServerOutline& value, pb::ServerOutline& message) {
  encode(value.name, *message.mutable_name());
  message.set_alive(value.alive);
  encodeEach(value.regions, *message.mutable_regions());
  message.set_regions_left_out(value.regionsLeftOut);
  encodeEach(value.wal, *message.mutable_wal());
  message.set_cache_bytes(value.cacheBytes);
  message.set_cache_capacity_bytes(value.cacheCapacityBytes);
  message.set_cache_blocks(value.cacheBlocks);
  message.set_cache_hits(value.cacheHits);
  message.set_cache_misses(value.cacheMisses);
}

void decode(const pb::ServerOutline& message, api::ServerOutline& value) {
  value.name = decode(message.name());
  value.alive = message.alive();
  decodeEach(message.regions(), value.regions);
  value.regionsLeftOut = message.regions_left_out();
  decodeEach(message.wal(), value.wal);
  value.cacheBytes = message.cache_bytes();
  value.cacheCapacityBytes = message.cache_capacity_bytes();
  value.cacheBlocks = message.cache_blocks();
  value.cacheHits = message.cache_hits();
  value.cacheMisses = message.cache_misses();
}

void encode(const api::MasterOutline& value, pb::MasterOutline& message) {
  encode(value.name, *message.mutable_name());
  message.set_alive(value.alive);
  message.set_active(value.active);
}

void decode(const pb::MasterOutline& message, api::MasterOutline& value) {
  value.name = decode(message.name());
  value.alive = message.alive();
  value.active = message.active();
}

void encode(const api::BackgroundTask& value, pb::BackgroundTask& message) {
  message.set_kind(static_cast<uint32_t>(value.kind));
  encode(value.server, *message.mutable_server());
  message.set_region(value.region);
}

void decode(const pb::BackgroundTask& message, api::BackgroundTask& value) {
  value.kind = decodeEnum(message.kind(), api::BackgroundTask::Kind::Recovery);
  value.server = decode(message.server());
  value.region = message.region();
}

void encode(const api::OutlineCluster& value, pb::OutlineRequest& message) {
  if (value.table) encode(*value.table, *message.mutable_table());
  message.set_most_regions(value.mostRegions);
}

void decode(const pb::OutlineRequest& message, api::OutlineCluster& value) {
  if (message.has_table()) value.table = decode(message.table());
  value.mostRegions = message.most_regions();
}

void encode(const api::ClusterOutline& value, pb::ClusterOutline& message) {
  message.set_now_ms(value.nowMs);
  message.set_clock_ahead_ms(value.clockAheadMs);
  message.set_paused(value.paused);
  encodeEach(value.waiting, *message.mutable_waiting());
  encodeEach(value.masters, *message.mutable_masters());
  encodeEach(value.servers, *message.mutable_servers());
  encodeEach(value.unassigned, *message.mutable_unassigned());
}

void decode(const pb::ClusterOutline& message, api::ClusterOutline& value) {
  value.nowMs = message.now_ms();
  value.clockAheadMs = message.clock_ahead_ms();
  value.paused = message.paused();
  decodeEach(message.waiting(), value.waiting);
  decodeEach(message.masters(), value.masters);
  decodeEach(message.servers(), value.servers);
  decodeEach(message.unassigned(), value.unassigned);
}

void encode(const api::MoveClock& value, pb::MoveClockRequest& message) { message.set_by_ms(value.byMs); }

void decode(const pb::MoveClockRequest& message, api::MoveClock& value) { value.byMs = message.by_ms(); }

void encode(const api::PauseBackground& value, pb::PauseRequest& message) {
  message.set_paused(value.paused);
}

void decode(const pb::PauseRequest& message, api::PauseBackground& value) { value.paused = message.paused(); }

void encode(const api::StepBackground& value, pb::StepRequest& message) {
  message.set_until_done(value.untilDone);
}

void decode(const pb::StepRequest& message, api::StepBackground& value) {
  value.untilDone = message.until_done();
}

void encode(const std::vector<api::BackgroundTask>& value, pb::BackgroundTasks& message) {
  encodeEach(value, *message.mutable_tasks());
}

void decode(const pb::BackgroundTasks& message, std::vector<api::BackgroundTask>& value) {
  decodeEach(message.tasks(), value);
}

void encode(const api::ExplainEvent& value, pb::ExplainRequest& message) {
  message.set_sequence(value.sequence);
}

void decode(const pb::ExplainRequest& message, api::ExplainEvent& value) {
  value.sequence = message.sequence();
}

void encode(const api::Rewrite& value, pb::Rewrite& message) {
  message.set_family(value.family);
  encodeEach(value.inputs, *message.mutable_inputs());
  message.set_mem_store_bytes(value.memStoreBytes);
  if (value.output) encode(*value.output, *message.mutable_output());
  encodeEach(value.cells, *message.mutable_cells());
  message.set_more(value.more);
}

void decode(const pb::Rewrite& message, api::Rewrite& value) {
  value.family = message.family();
  decodeEach(message.inputs(), value.inputs);
  value.memStoreBytes = message.mem_store_bytes();
  if (message.has_output()) decode(message.output(), value.output.emplace());
  decodeEach(message.cells(), value.cells);
  value.more = message.more();
}

void encode(const std::vector<api::Rewrite>& value, pb::Rewrites& message) {
  encodeEach(value, *message.mutable_rewrites());
}

void decode(const pb::Rewrites& message, std::vector<api::Rewrite>& value) {
  decodeEach(message.rewrites(), value);
}

}  // namespace rowscope::wire
