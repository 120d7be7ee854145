#include "model/schema.h"

#include <algorithm>
#include <array>

#include "model/numbers.h"
#include "model/query.h"

namespace rowscope {
namespace {

template <class T, size_t N>
using Spellings = std::array<std::pair<std::string_view, T>, N>;

constexpr Spellings<Compression, 5> kCompressions = {{{"NONE", Compression::None},
                                                      {"GZ", Compression::Gz},
                                                      {"SNAPPY", Compression::Snappy},
                                                      {"LZ4", Compression::Lz4},
                                                      {"ZSTD", Compression::Zstd}}};
constexpr Spellings<BlockEncoding, 5> kEncodings = {{{"NONE", BlockEncoding::None},
                                                     {"PREFIX", BlockEncoding::Prefix},
                                                     {"DIFF", BlockEncoding::Diff},
                                                     {"FAST_DIFF", BlockEncoding::FastDiff},
                                                     {"ROW_INDEX_V1", BlockEncoding::RowIndexV1}}};
constexpr Spellings<BloomType, 3> kBloomTypes = {
    {{"NONE", BloomType::None}, {"ROW", BloomType::Row}, {"ROWCOL", BloomType::RowCol}}};
constexpr Spellings<KeepDeletedCells, 3> kKeepDeleted = {
    {{"FALSE", KeepDeletedCells::False}, {"TRUE", KeepDeletedCells::True}, {"TTL", KeepDeletedCells::Ttl}}};
constexpr Spellings<bool, 2> kBooleans = {{{"false", false}, {"true", true}}};

template <class T, size_t N>
std::string_view spellingOf(T value, const Spellings<T, N>& spellings) {
  const auto found = std::ranges::find(spellings, value, &std::pair<std::string_view, T>::second);
  return found == spellings.end() ? "UNKNOWN" : found->first;
}

char upperCaseAscii(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

template <class T, size_t N>
Result<T> choiceAttribute(const FamilySchema& family, std::string_view key,
                          const Spellings<T, N>& spellings) {
  const std::string text = family.attribute(key);
  std::string known;
  for (const auto& [name, value] : spellings) {
    if (std::ranges::equal(text, name, {}, upperCaseAscii, upperCaseAscii)) return value;
    known += fmt::format("{}{}", known.empty() ? "" : ", ", name);
  }
  return makeError(ErrorCode::Unsupported, "{} '{}' of family {} is not supported; use one of {}", key, text,
                   readableBytes(family.name), known);
}

Result<int> numberAttribute(const FamilySchema& family, std::string_view key) {
  const std::string text = family.attribute(key);
  if (const auto number = parseInteger<int>(text)) return *number;
  return makeError(ErrorCode::InvalidArgument, "{} '{}' of family {} is not a whole number below 2^31", key,
                   text, readableBytes(family.name));
}

}  // namespace

std::string_view nameOf(Compression value) { return spellingOf(value, kCompressions); }
std::string_view nameOf(BlockEncoding value) { return spellingOf(value, kEncodings); }
std::string_view nameOf(BloomType value) { return spellingOf(value, kBloomTypes); }
std::string_view nameOf(KeepDeletedCells value) { return spellingOf(value, kKeepDeleted); }

const Attributes& defaultFamilyAttributes() {
  static const Attributes kDefaults = {{"BLOCKCACHE", "true"},
                                       {"BLOCKSIZE", "65536"},
                                       {"BLOOMFILTER", "ROW"},
                                       {"COMPRESSION", "NONE"},
                                       {"DATA_BLOCK_ENCODING", "NONE"},
                                       {"IN_MEMORY", "false"},
                                       {"MIN_VERSIONS", "0"},
                                       {"KEEP_DELETED_CELLS", "FALSE"},
                                       {"REPLICATION_SCOPE", "0"},
                                       {"TTL", "2147483647"},
                                       {"VERSIONS", "1"}};
  return kDefaults;
}

std::string FamilySchema::attribute(std::string_view key) const {
  for (const Attributes* source : {&attributes, &defaultFamilyAttributes()}) {
    if (const auto found = source->find(key); found != source->end()) return found->second;
  }
  return {};
}

Result<FamilyOptions> FamilySchema::options() const {
  FamilyOptions options;
  RS_LET(options.maxVersions, numberAttribute(*this, "VERSIONS"));
  RS_LET(options.minVersions, numberAttribute(*this, "MIN_VERSIONS"));
  RS_LET(options.ttlSeconds, numberAttribute(*this, "TTL"));
  RS_LET(options.keepDeletedCells, choiceAttribute(*this, "KEEP_DELETED_CELLS", kKeepDeleted));
  RS_LET(options.compression, choiceAttribute(*this, "COMPRESSION", kCompressions));
  RS_LET(options.encoding, choiceAttribute(*this, "DATA_BLOCK_ENCODING", kEncodings));
  RS_LET(options.bloom, choiceAttribute(*this, "BLOOMFILTER", kBloomTypes));
  RS_LET(options.blockSize, numberAttribute(*this, "BLOCKSIZE"));
  RS_LET(options.blockCache, choiceAttribute(*this, "BLOCKCACHE", kBooleans));
  RS_LET(options.inMemory, choiceAttribute(*this, "IN_MEMORY", kBooleans));
  RS_LET(options.replicationScope, numberAttribute(*this, "REPLICATION_SCOPE"));
  return options;
}

const FamilySchema* TableSchema::family(BytesView familyName) const {
  const auto found = std::ranges::find(families, familyName, &FamilySchema::name);
  return found == families.end() ? nullptr : &*found;
}

Result<void> validateFamilyName(BytesView name) {
  const auto refuse = [&](std::string_view rule) {
    return makeError(ErrorCode::InvalidArgument, "Column family name '{}' {}", readableBytes(name), rule);
  };
  if (name.empty()) return refuse("cannot be empty");
  if (name.size() > kMaxFamilyLength) return refuse("is longer than 127 bytes");
  if (name.front() == '.') return refuse("cannot start with a period");
  if (name == "recovered.edits") return refuse("is reserved");
  const auto isIllegal = [](unsigned char c) {
    return c < ' ' || c == 0x7F || c == ':' || c == '\\' || c == '/';
  };
  if (const auto* illegal = std::ranges::find_if(name, isIllegal); illegal != name.end()) {
    return makeError(
        ErrorCode::InvalidArgument,
        "Illegal character <{}>. Column Family names cannot contain control characters or colons: {}",
        static_cast<int>(*illegal), readableBytes(name));
  }
  return {};
}

Result<std::vector<Bytes>> normalizeSplits(std::vector<Bytes> splits) {
  std::ranges::sort(splits);
  for (const Bytes& key : splits) {
    if (key.empty()) {
      return Error(ErrorCode::InvalidArgument, "Empty split key must not be passed in the split keys.");
    }
    RS_TRY(validateRowKey(key));
  }
  if (const auto repeated = std::ranges::adjacent_find(splits); repeated != splits.end()) {
    return makeError(ErrorCode::InvalidArgument, "All split keys must be unique, found duplicate: {0}, {0}",
                     escapeBytes(*repeated));
  }
  return splits;
}

}  // namespace rowscope
