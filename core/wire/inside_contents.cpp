#include "wire/inside_calls.h"

#include "wire/names.h"

namespace rowscope::wire {

void encode(const api::ReadMemStore& value, pb::MemStoreRequest& message) {
  message.set_region(value.region);
  message.set_family(value.family);
  message.set_start_row(value.startRow);
}

void decode(const pb::MemStoreRequest& message, api::ReadMemStore& value) {
  value.region = message.region();
  value.family = message.family();
  value.startRow = message.start_row();
}

void encode(const api::MemStoreCells& value, pb::MemStoreCells& message) {
  encodeEach(value.cells, *message.mutable_cells());
  message.set_more(value.more);
}

void decode(const pb::MemStoreCells& message, api::MemStoreCells& value) {
  decodeEach(message.cells(), value.cells);
  value.more = message.more();
}

void encode(const api::ReadWal& value, pb::WalRequest& message) {
  encode(value.server, *message.mutable_server());
  message.set_file(value.file);
  if (value.first) message.set_first(*value.first);
}

void decode(const pb::WalRequest& message, api::ReadWal& value) {
  value.server = decode(message.server());
  value.file = message.file();
  if (message.has_first()) value.first = message.first();
}

void encode(const api::WalCell& value, pb::WalCell& message) {
  message.set_table(value.table);
  message.set_region(value.region);
  encode(value.cell, *message.mutable_cell());
  message.set_needed(value.needed);
}

void decode(const pb::WalCell& message, api::WalCell& value) {
  value.table = message.table();
  value.region = message.region();
  decode(message.cell(), value.cell);
  value.needed = message.needed();
}

void encode(const api::WalCells& value, pb::WalCells& message) {
  encodeEach(value.cells, *message.mutable_cells());
  message.set_first(value.first);
  message.set_total(value.total);
}

void decode(const pb::WalCells& message, api::WalCells& value) {
  decodeEach(message.cells(), value.cells);
  value.first = message.first();
  value.total = message.total();
}

void encode(const api::ListCachedBlocks& value, pb::CachedBlocksRequest& message) {
  encode(value.server, *message.mutable_server());
}

void decode(const pb::CachedBlocksRequest& message, api::ListCachedBlocks& value) {
  value.server = decode(message.server());
}

void encode(const api::CachedBlockOutline& value, pb::CachedBlock& message) {
  message.set_file(value.file);
  message.set_offset(value.offset);
  message.set_part(static_cast<uint32_t>(value.part));
  message.set_bytes(value.bytes);
  message.set_priority(static_cast<uint32_t>(value.priority));
}

void decode(const pb::CachedBlock& message, api::CachedBlockOutline& value) {
  value.file = message.file();
  value.offset = message.offset();
  value.part = decodeEnum(message.part(), HFilePart::Trailer);
  value.bytes = message.bytes();
  value.priority = decodeEnum(message.priority(), api::CachedBlockOutline::Priority::InMemory);
}

void encode(const std::vector<api::CachedBlockOutline>& value, pb::CachedBlocks& message) {
  encodeEach(value, *message.mutable_blocks());
}

void decode(const pb::CachedBlocks& message, std::vector<api::CachedBlockOutline>& value) {
  decodeEach(message.blocks(), value);
}

void encode(const api::DescribeHFile& value, pb::HFileRequest& message) {
  message.set_file(value.file);
  message.set_from_offset(value.fromOffset);
}

void decode(const pb::HFileRequest& message, api::DescribeHFile& value) {
  value.file = message.file();
  value.fromOffset = message.from_offset();
}

void encode(const HFileBlock& value, pb::HFileBlock& message) {
  message.set_part(static_cast<uint32_t>(value.part));
  message.set_offset(value.offset);
  message.set_bytes(value.bytes);
  message.set_payload_bytes(value.payloadBytes);
}

void decode(const pb::HFileBlock& message, HFileBlock& value) {
  value.part = decodeEnum(message.part(), HFilePart::Trailer);
  value.offset = message.offset();
  value.bytes = message.bytes();
  value.payloadBytes = message.payload_bytes();
}

void encode(const HFileLayout& value, pb::HFileLayout& message) {
  message.set_bytes(value.bytes);
  message.set_cells(value.cells);
  message.set_compression(value.compression);
  message.set_encoding(value.encoding);
  message.set_bloom(value.bloom);
  message.set_bloom_keys(value.bloomKeys);
  message.set_index_levels(value.indexLevels);
  message.set_first_row(value.firstRow);
  message.set_last_row(value.lastRow);
  encodeEach(value.blocks, *message.mutable_blocks());
  if (value.nextOffset) message.set_next_offset(*value.nextOffset);
}

void decode(const pb::HFileLayout& message, HFileLayout& value) {
  value.bytes = message.bytes();
  value.cells = message.cells();
  value.compression = message.compression();
  value.encoding = message.encoding();
  value.bloom = message.bloom();
  value.bloomKeys = message.bloom_keys();
  value.indexLevels = message.index_levels();
  value.firstRow = message.first_row();
  value.lastRow = message.last_row();
  decodeEach(message.blocks(), value.blocks);
  if (message.has_next_offset()) value.nextOffset = message.next_offset();
}

void encode(const api::ReadHFileBlock& value, pb::BlockRequest& message) {
  message.set_file(value.file);
  message.set_offset(value.offset);
}

void decode(const pb::BlockRequest& message, api::ReadHFileBlock& value) {
  value.file = message.file();
  value.offset = message.offset();
}

void encode(const HFilePointer& value, pb::HFilePointer& message) {
  encode(value.key, *message.mutable_key());
  message.set_offset(value.offset);
  message.set_bytes(value.bytes);
}

void decode(const pb::HFilePointer& message, HFilePointer& value) {
  decode(message.key(), value.key);
  value.offset = message.offset();
  value.bytes = message.bytes();
}

void encode(const HFileProperty& value, pb::HFileProperty& message) {
  message.set_name(value.name);
  message.set_value(value.value);
}

void decode(const pb::HFileProperty& message, HFileProperty& value) {
  value.name = message.name();
  value.value = message.value();
}

void encode(const BlockContents& value, pb::BlockContents& message) {
  encodeEach(value.cells, *message.mutable_cells());
  encodeEach(value.pointers, *message.mutable_pointers());
  encodeEach(value.properties, *message.mutable_properties());
  message.set_bits(value.bits);
  message.set_entries(value.entries);
}

void decode(const pb::BlockContents& message, BlockContents& value) {
  decodeEach(message.cells(), value.cells);
  decodeEach(message.pointers(), value.pointers);
  decodeEach(message.properties(), value.properties);
  value.bits = message.bits();
  value.entries = message.entries();
}

void encode(const api::ProbeBloomFilter& value, pb::BloomRequest& message) {
  message.set_file(value.file);
  message.set_row(value.row);
  message.set_qualifier(value.qualifier);
}

void decode(const pb::BloomRequest& message, api::ProbeBloomFilter& value) {
  value.file = message.file();
  value.row = message.row();
  value.qualifier = message.qualifier();
}

void encode(const BloomProbe& value, pb::BloomProbe& message) {
  if (value.chunkOffset) message.set_chunk_offset(*value.chunkOffset);
  message.mutable_bits()->Add(value.bits.begin(), value.bits.end());
  message.set_perhaps(value.perhaps);
  message.set_present(value.present);
}

void decode(const pb::BloomProbe& message, BloomProbe& value) {
  if (message.has_chunk_offset()) value.chunkOffset = message.chunk_offset();
  value.bits.assign(message.bits().begin(), message.bits().end());
  value.perhaps = message.perhaps();
  value.present = message.present();
}

}  // namespace rowscope::wire
