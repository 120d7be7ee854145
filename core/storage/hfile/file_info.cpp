#include "storage/hfile/file_info.h"

#include <algorithm>
#include <array>

#include "storage/hfile/proto_fields.h"

namespace rowscope::storage {
namespace {

using InfoEntries = decltype(HFileInfo::entries);

constexpr BytesView kProtobufMark = "PBUF";

namespace info_key {
constexpr const char* kAverageKeyLength = "hfile.AVG_KEY_LEN";
constexpr const char* kAverageValueLength = "hfile.AVG_VALUE_LEN";
constexpr const char* kBloomType = "BLOOM_FILTER_TYPE";
constexpr const char* kCreateTime = "hfile.CREATE_TIME_TS";
constexpr const char* kEarliestPut = "EARLIEST_PUT_TS";
constexpr const char* kEncoding = "DATA_BLOCK_ENCODING";
constexpr const char* kFamilyDeletes = "DELETE_FAMILY_COUNT";
constexpr const char* kIndexEncoding = "INDEX_BLOCK_ENCODING";
constexpr const char* kKeyValueVersion = "KEY_VALUE_VERSION";
constexpr const char* kLastBloomKey = "LAST_BLOOM_KEY";
constexpr const char* kLastKey = "hfile.LASTKEY";
constexpr const char* kMajorCompaction = "MAJOR_COMPACTION_KEY";
constexpr const char* kMaxCellSequence = "MAX_MEMSTORE_TS_KEY";
constexpr const char* kMaxSequence = "MAX_SEQ_ID_KEY";
constexpr const char* kMaxTagsLength = "hfile.MAX_TAGS_LEN";
constexpr const char* kTagsCompressed = "hfile.TAGS_COMPRESSED";
constexpr const char* kTimeRange = "TIMERANGE";
}  // namespace info_key

constexpr int32_t kKeyValueVersionWithSequences = 1;

Bytes javaBoolean(bool value) { return toBigEndian<int8_t>(value ? -1 : 0); }

/// Looks values up, and remembers the name of one that has the wrong size.
struct InfoLookup {
  const InfoEntries& entries;
  const char* misshapen = nullptr;

  std::optional<BytesView> bytes(const char* name) const {
    const auto found = entries.find(name);
    return found == entries.end() ? std::nullopt : std::optional<BytesView>(found->second);
  }

  template <std::integral T>
  std::optional<T> number(const char* name) {
    const auto value = bytes(name);
    if (value && value->size() == sizeof(T)) return loadBigEndian<T>(value->data());
    if (value) misshapen = name;
    return std::nullopt;
  }

  bool flag(const char* name) { return number<uint8_t>(name).value_or(0) != 0; }
};

Result<InfoEntries> decodeInfoEntries(BytesView payload) {
  ByteReader block(payload);
  if (block.bytes(kProtobufMark.size()) != kProtobufMark) return malformed("the file info");
  ByteReader list(takeDelimited(block));
  InfoEntries entries;
  while (!list.atEnd()) {
    ByteReader pair(takeProtoField(list).bytes);
    const ProtoField name = takeProtoField(pair);
    const ProtoField value = takeProtoField(pair);
    if (!pair.ok() || name.id != 1 || value.id != 2) return malformed("the file info");
    entries.emplace(name.bytes, value.bytes);
  }
  if (!block.ok()) return malformed("the file info");
  return entries;
}

/// Two int64s, or in some early files of HBase 2 a protobuf message.
bool decodeTimeRange(BytesView value, HFileInfo& info) {
  const bool isMessage = value.starts_with(kProtobufMark);
  ByteReader reader(value.substr(isMessage ? kProtobufMark.size() : 0));
  for (int64_t* bound : {&info.minTimestamp, &info.maxTimestamp}) {
    *bound = static_cast<int64_t>(isMessage ? takeProtoField(reader).number : reader.bigEndian<uint64_t>());
  }
  return reader.ok();
}

Result<BlockEncoding> encodingNamed(BytesView name) {
  for (const BlockEncoding encoding : {BlockEncoding::None, BlockEncoding::Prefix, BlockEncoding::Diff,
                                       BlockEncoding::FastDiff, BlockEncoding::RowIndexV1}) {
    if (name == nameOf(encoding)) return encoding;
  }
  return makeError(ErrorCode::Unsupported, "the data block encoding {} is not supported", escapeBytes(name));
}

}  // namespace

void CellTotals::add(const Cell& cell) {
  ++count;
  keyBytes += keySize(cell);
  valueBytes += cell.value.size();
  maxSequence = std::max(maxSequence, cell.sequence);
  maxTagsLength = std::max(maxTagsLength, cell.tags.size());
  // These markers hide all older versions, so a read of any earlier time must not skip the file.
  const bool reachesBack = cell.type == CellType::DeleteColumn || cell.type == CellType::DeleteFamily;
  minTimestamp = std::min({minTimestamp, cell.timestamp, reachesBack ? 0 : cell.timestamp});
  maxTimestamp = std::max(maxTimestamp, cell.timestamp);
  if (cell.type == CellType::Put) earliestPut = std::min(earliestPut, cell.timestamp);
  if (cell.type == CellType::DeleteFamily || cell.type == CellType::DeleteFamilyVersion) ++familyDeletes;
}

Bytes encodeFileInfo(const HFileWriteOptions& options, const StoreFileMarks& marks, const CellTotals& totals,
                     BytesView lastKey, std::optional<BytesView> lastBloomKey) {
  const auto average = [&](uint64_t bytes) {
    return toBigEndian(static_cast<uint32_t>(bytes / std::max<uint64_t>(totals.count, 1)));
  };
  InfoEntries entries = {
      {info_key::kAverageKeyLength, average(totals.keyBytes)},
      {info_key::kAverageValueLength, average(totals.valueBytes)},
      {info_key::kCreateTime, toBigEndian(options.createTimeMs)},
      {info_key::kEarliestPut, toBigEndian(totals.earliestPut)},
      {info_key::kFamilyDeletes, toBigEndian(totals.familyDeletes)},
      {info_key::kKeyValueVersion, toBigEndian(kKeyValueVersionWithSequences)},
      {info_key::kMajorCompaction, javaBoolean(marks.majorCompaction)},
      {info_key::kMaxCellSequence, toBigEndian(totals.maxSequence)},
      {info_key::kMaxSequence, toBigEndian(marks.maxSequence)},
      {info_key::kTimeRange, toBigEndian(totals.minTimestamp) + toBigEndian(totals.maxTimestamp)},
  };
  if (!lastKey.empty()) entries[info_key::kLastKey] = lastKey;
  if (options.family.encoding != BlockEncoding::None)
    entries[info_key::kEncoding] = nameOf(options.family.encoding);
  if (options.tags) {
    entries[info_key::kMaxTagsLength] = toBigEndian(static_cast<uint32_t>(totals.maxTagsLength));
    entries[info_key::kTagsCompressed] = javaBoolean(false);
  }
  if (lastBloomKey) {
    entries[info_key::kBloomType] = nameOf(options.family.bloom);
    entries[info_key::kLastBloomKey] = *lastBloomKey;
  }

  Bytes list;
  for (const auto& [name, value] : entries) {
    Bytes pair;
    appendProtoBytes(pair, 1, name);
    appendProtoBytes(pair, 2, value);
    appendProtoBytes(list, 1, pair);
  }
  Bytes payload(kProtobufMark);
  appendDelimited(payload, list);
  return payload;
}

Result<CellLayout> decodeFileInfo(BytesView payload, HFileInfo& info) {
  RS_LET(info.entries, decodeInfoEntries(payload));
  InfoLookup lookup{info.entries};
  RS_LET(info.encoding, encodingNamed(lookup.bytes(info_key::kEncoding).value_or("NONE")));
  if (const auto name = lookup.bytes(info_key::kIndexEncoding); name && name != "NONE") {
    return makeError(ErrorCode::Unsupported, "the index block encoding {} is not supported",
                     escapeBytes(*name));
  }
  info.bloomName = escapeBytes(lookup.bytes(info_key::kBloomType).value_or("NONE"));
  for (const BloomType type : {BloomType::Row, BloomType::RowCol}) {
    if (info.bloomName == nameOf(type)) info.bloom = type;
  }
  info.hasTags = lookup.bytes(info_key::kMaxTagsLength).has_value();
  info.hasSequences = lookup.number<int32_t>(info_key::kKeyValueVersion) == kKeyValueVersionWithSequences;
  info.lastKey = lookup.bytes(info_key::kLastKey).value_or("");
  info.earliestPutTimestamp = lookup.number<int64_t>(info_key::kEarliestPut).value_or(kOldestTimestamp);
  info.deleteFamilyCount = lookup.number<uint64_t>(info_key::kFamilyDeletes);
  info.maxSequence = lookup.number<uint64_t>(info_key::kMaxSequence);
  info.majorCompaction = lookup.flag(info_key::kMajorCompaction);
  info.createTimeMs = lookup.number<int64_t>(info_key::kCreateTime).value_or(0);
  const CellLayout layout{info.hasTags, info.hasSequences, lookup.flag(info_key::kTagsCompressed)};

  if (!info.lastKey.empty() && !isWellFormedKey(info.lastKey)) lookup.misshapen = info_key::kLastKey;
  if (const auto range = lookup.bytes(info_key::kTimeRange); range && !decodeTimeRange(*range, info)) {
    lookup.misshapen = info_key::kTimeRange;
  }
  if (lookup.misshapen != nullptr) return malformed(fmt::format("{} in the file info", lookup.misshapen));
  return layout;
}

std::vector<HFileProperty> describeFileInfo(const HFileInfo& info) {
  constexpr auto kNumbers = std::to_array<std::string_view>(
      {info_key::kAverageKeyLength, info_key::kAverageValueLength, info_key::kCreateTime,
       info_key::kEarliestPut, info_key::kFamilyDeletes, info_key::kKeyValueVersion,
       info_key::kMaxCellSequence, info_key::kMaxSequence, info_key::kMaxTagsLength});
  const auto inWords = [&](BytesView name, BytesView value) -> std::string {
    const bool isNumber = std::ranges::count(kNumbers, name) > 0;
    if (isNumber && value.size() == sizeof(int32_t))
      return std::to_string(loadBigEndian<int32_t>(value.data()));
    if (isNumber && value.size() == sizeof(int64_t))
      return std::to_string(loadBigEndian<int64_t>(value.data()));
    if (value.size() == 1 && (name == info_key::kMajorCompaction || name == info_key::kTagsCompressed))
      return value[0] != 0 ? "true" : "false";
    if (name == info_key::kTimeRange) return fmt::format("{} … {}", info.minTimestamp, info.maxTimestamp);
    if (name == info_key::kLastKey && !value.empty()) {
      const Cell last = info.lastCell();
      return fmt::format("{}/{}:{}/{}/{}", readableBytes(last.row), readableBytes(last.family),
                         readableBytes(last.qualifier), last.timestamp, nameOf(last.type));
    }
    return readableBytes(value.substr(0, CellCopy::kMostValueBytes));
  };
  std::vector<HFileProperty> properties;
  for (const auto& [name, value] : info.entries)
    properties.push_back({readableBytes(name), inWords(name, value)});
  return properties;
}

}  // namespace rowscope::storage
