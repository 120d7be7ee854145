#include "shell/commands/schema_options.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "model/numbers.h"
#include "shell/hints.h"

namespace rowscope::shell {
namespace {

enum class Typed : uint8_t { Text, Upper, Flag, Int, Long, Seconds, Choice, UpperChoice };

struct SchemaOption {
  std::string_view name;
  Typed type;
  std::string_view javaEnum;  ///< Below org.apache.hadoop.hbase.
  std::string_view choices;
};

constexpr std::string_view kCodecs = "NONE GZ SNAPPY LZ4 ZSTD LZO BZIP2";

constexpr auto kFamilyOptions = std::to_array<SchemaOption>(
    {{"BLOCKCACHE", Typed::Flag},
     {"REPLICATION_SCOPE", Typed::Int},
     {"CACHE_DATA_ON_WRITE", Typed::Flag},
     {"CACHE_INDEX_ON_WRITE", Typed::Flag},
     {"CACHE_BLOOMS_ON_WRITE", Typed::Flag},
     {"EVICT_BLOCKS_ON_CLOSE", Typed::Flag},
     {"IN_MEMORY", Typed::Flag},
     {"IN_MEMORY_COMPACTION", Typed::Choice, "MemoryCompactionPolicy", "NONE BASIC EAGER ADAPTIVE"},
     {"TTL", Typed::Seconds},
     {"DATA_BLOCK_ENCODING", Typed::Choice, "io.encoding.DataBlockEncoding",
      "NONE PREFIX DIFF FAST_DIFF ROW_INDEX_V1"},
     {"BLOCKSIZE", Typed::Int},
     {"VERSIONS", Typed::Int},
     {"MIN_VERSIONS", Typed::Int},
     {"KEEP_DELETED_CELLS", Typed::UpperChoice, "KeepDeletedCells", "FALSE TRUE TTL"},
     {"COMPRESS_TAGS", Typed::Flag},
     {"PREFETCH_BLOCKS_ON_OPEN", Typed::Flag},
     {"IS_MOB", Typed::Flag},
     {"MOB_THRESHOLD", Typed::Long},
     {"NEW_VERSION_BEHAVIOR", Typed::Flag},
     {"BLOOMFILTER", Typed::UpperChoice, "regionserver.BloomType", "NONE ROW ROWCOL ROWPREFIX_FIXED_LENGTH"},
     {"COMPRESSION", Typed::UpperChoice, "", kCodecs},
     {"COMPRESSION_COMPACT", Typed::UpperChoice, "", kCodecs},
     {"ENCRYPTION", Typed::Upper},
     {"STORAGE_POLICY", Typed::Upper},
     {"MOB_COMPACT_PARTITION_POLICY", Typed::UpperChoice, "client.MobCompactPartitionPolicy",
      "DAILY WEEKLY MONTHLY"},
     {"DFS_REPLICATION", Typed::Int}});

constexpr auto kTableOptions = std::to_array<SchemaOption>(
    {{"OWNER", Typed::Text},
     {"MAX_FILESIZE", Typed::Long},
     {"READONLY", Typed::Flag},
     {"COMPACTION_ENABLED", Typed::Flag},
     {"SPLIT_ENABLED", Typed::Flag},
     {"MERGE_ENABLED", Typed::Flag},
     {"NORMALIZATION_ENABLED", Typed::Flag},
     {"NORMALIZER_TARGET_REGION_COUNT", Typed::Int},
     {"NORMALIZER_TARGET_REGION_SIZE", Typed::Long},
     {"MEMSTORE_FLUSHSIZE", Typed::Long},
     {"DURABILITY", Typed::Choice, "client.Durability", "USE_DEFAULT SKIP_WAL ASYNC_WAL SYNC_WAL FSYNC_WAL"},
     {"PRIORITY", Typed::Int},
     {"FLUSH_POLICY", Typed::Text},
     {"REGION_MEMSTORE_REPLICATION", Typed::Flag},
     {"SPLIT_POLICY", Typed::Text},
     {"REGION_REPLICATION", Typed::Int}});

/// Seconds, `FOREVER`, or words such as `2 DAYS 3 HOURS`. What describe prints reads back.
Result<int64_t> secondsOf(const Value& value) {
  const std::map<std::string, int64_t, std::less<>> units = {
      {"SECOND", 1}, {"MINUTE", 60}, {"HOUR", 3600}, {"DAY", 86400}};
  const std::string text = absl::AsciiStrToUpper(toS(value));
  if (text == "FOREVER") return kForever;
  std::vector<std::string> words = absl::StrSplit(text.substr(0, text.find('(')), ' ', absl::SkipEmpty());
  if (words.size() == 1) words.emplace_back("SECONDS");
  int64_t seconds = 0;
  for (size_t i = 0; i == 0 || i < words.size(); i += 2) {
    const auto count = i + 1 < words.size() ? parseInteger<int32_t>(words[i]) : std::nullopt;
    const auto unit =
        count ? units.find(words[i + 1].substr(0, words[i + 1].find_last_not_of('S') + 1)) : units.end();
    if (unit == units.end())
      return refusal("TTL '{}' is not seconds, FOREVER, or words such as '2 DAYS 3 HOURS'", toS(value));
    seconds = std::min<int64_t>(seconds + *count * unit->second, kForever);
  }
  return seconds;
}

Result<std::string> choiceOf(const SchemaOption& option, const Value& value) {
  std::string text = option.type == Typed::Choice ? toS(value) : absl::AsciiStrToUpper(toS(value));
  const std::vector<std::string> choices = absl::StrSplit(std::string(option.choices), ' ');
  if (std::ranges::count(choices, text) > 0) return text;
  if (option.javaEnum.empty())
    return refusal("Compression {} is not supported. Use one of {}", text, option.choices);
  return refusal("No enum constant org.apache.hadoop.hbase.{}.{}", option.javaEnum, text);
}

Result<std::string> attributeOf(const SchemaOption& option, const Value& value) {
  const auto text = [](const auto& number) {
    return number ? Result<std::string>(std::to_string(*number)) : number.error();
  };
  switch (option.type) {
    case Typed::Text:
      return toS(value);
    case Typed::Upper:
      return absl::AsciiStrToUpper(toS(value));
    case Typed::Flag:
      return booleanOf(value) ? "true" : "false";
    case Typed::Int:
      return text(smallIntegerOf(value));
    case Typed::Long:
      return text(integerOf(value));
    case Typed::Seconds:
      return text(secondsOf(value));
    case Typed::Choice:
    case Typed::UpperChoice:
      break;
  }
  return choiceOf(option, value);
}

Result<void> applyOptions(std::span<const SchemaOption> known, Options& options, Attributes& attributes,
                          Attributes& configuration) {
  for (const SchemaOption& option : known) {
    if (const Value value = options.take(option.name); !value.isNil()) {
      RS_LET(attributes[std::string(option.name)], attributeOf(option, value));
    }
  }
  for (const auto& [name, target] :
       {std::pair("METADATA", &attributes), std::pair("CONFIGURATION", &configuration)}) {
    RS_LET(const auto texts, textsOf(options.take(name), name));
    for (const auto& [key, text] : texts) {
      if (text.empty())
        target->erase(key);
      else
        (*target)[key] = text;
    }
  }
  return {};
}

bool isAmong(std::span<const SchemaOption> known, std::string_view name) {
  return std::ranges::count(known, name, &SchemaOption::name) > 0;
}

/// A family that stands alone just before the option is the one that was meant.
std::string hintAtFamilyName(const Call& call, const std::string& option) {
  const std::string advice = fmt::format("{} is a family's option, so it needs the family's NAME.", option);
  for (const Value& family : flattened(call.arguments, 1)) {
    const std::string typed = fmt::format("'{}', {}", family.text, option);
    if (call.statement.find(typed) != std::string_view::npos)
      return hintWithFix(advice, call.statement, typed, "NAME => " + typed);
  }
  return hintWithFix(advice, call.statement, option, "NAME => 'family', " + option);
}

}  // namespace

Result<void> applyFamilyOptions(Call& call, Options& options, TableSchema& table) {
  RS_TRY(options.refuse({"ENCRYPTION_KEY"}));
  RS_LET(const Bytes name, stringOf(options.take("NAME")));
  RS_TRY(validateFamilyName(name));
  if (!table.family(name)) table.families.push_back({.name = name});
  FamilySchema& family = *std::ranges::find(table.families, name, &FamilySchema::name);
  RS_TRY(applyOptions(kFamilyOptions, options, family.attributes, family.configuration));
  if (parseInteger<int>(family.attribute("VERSIONS")) <= 0)
    return refusal("Maximum versions must be positive");
  for (const auto& [key, value] : options.left())
    call.out.line("Unknown argument ignored for column family {}: {}", name, toS(key));
  hintAtMisplaced(call, options, name);
  return {};
}

Result<void> applyTableOptions(Options& options, TableSchema& table) {
  // HBase keeps a table's CONFIGURATION among its attributes.
  return applyOptions(kTableOptions, options, table.attributes, table.attributes);
}

void hintAtMisplaced(Call& call, const Options& options, const std::optional<Bytes>& family) {
  Options unknown = options;
  for (const auto& [key, value] : options.left()) {
    const std::string name = key.is(Value::Kind::String) ? key.text : "";
    if (family && (name.starts_with("SPLIT") || name == "NUMREGIONS" || isAmong(kTableOptions, name))) {
      const std::string advice =
          fmt::format("{} is the table's option, so it goes outside a family's braces.", name);
      const size_t at = call.statement.find(name);
      const size_t comma = at == std::string_view::npos ? at : call.statement.rfind(',', at);
      const bool braced =
          comma != std::string_view::npos && call.statement.rfind('{', comma) != std::string_view::npos;
      call.hints.push_back(braced ? hintWithFix(advice, call.statement,
                                                call.statement.substr(comma, at + name.size() - comma),
                                                "}, {" + name)
                                  : advice);
    } else if (!family && isAmong(kFamilyOptions, name)) {
      call.hints.push_back(hintAtFamilyName(call, name));
    } else {
      continue;
    }
    unknown.take(name);
  }
  call.hintAtIgnored(unknown);
}

}  // namespace rowscope::shell
