#include "browse/schema_effects.h"

#include <absl/strings/ascii.h>
#include <algorithm>

#include "model/numbers.h"

namespace rowscope::browse {
namespace {

/// One attribute before and after, in upper case, since HBase reads words in any case.
struct AttributeStep {
  AttributeStep(const Attributes& from, const Attributes& to, std::string_view key)
      : before(read(from, key)), after(read(to, key)) {}

  static std::string read(const Attributes& attributes, std::string_view key) {
    const auto found = attributes.find(key);
    return absl::AsciiStrToUpper(found == attributes.end() ? FamilySchema().attribute(key) : found->second);
  }

  bool changes() const { return before != after; }
  bool becomes(std::string_view value) const { return changes() && after == value; }
  bool falls() const { return parseInteger<int>(after) < parseInteger<int>(before); }
  bool rises() const { return parseInteger<int>(after) > parseInteger<int>(before); }

  std::string before;
  std::string after;
};

void addFamilyEffects(const FamilySchema* old, const FamilySchema& family, std::vector<Effect>& effects) {
  using enum Effect::Kind;
  const Attributes before = old ? old->attributes : Attributes();
  const auto step = [&](std::string_view key) { return AttributeStep(before, family.attributes, key); };
  const auto add = [&](Effect::Kind kind, bool applies) {
    if (applies) effects.push_back({kind, family.name});
  };
  add(NoBloomFilter, step("BLOOMFILTER").becomes("NONE"));
  add(NoBlockCache, step("BLOCKCACHE").becomes("FALSE"));
  if (!old) return;

  const AttributeStep deleted = step("KEEP_DELETED_CELLS");
  const AttributeStep rules = step("NEW_VERSION_BEHAVIOR");
  add(FewerVersions, step("VERSIONS").falls());
  add(ShorterLife, step("TTL").falls());
  add(FewerMinVersions, step("MIN_VERSIONS").falls() && step("TTL").after != std::to_string(kForever));
  add(ForgetsDeleted, deleted.becomes("FALSE") || (deleted.becomes("TTL") && deleted.before == "TRUE"));
  add(OtherVersionRules, (rules.before == "TRUE") != (rules.after == "TRUE"));
  add(StopsReplicating, step("REPLICATION_SCOPE").becomes("0"));
  add(KeepsMore, step("VERSIONS").rises() || step("TTL").rises());
  add(OnlyNewFiles, step("COMPRESSION").changes() || step("DATA_BLOCK_ENCODING").changes() ||
                        step("BLOOMFILTER").changes() || step("BLOCKSIZE").changes() ||
                        step("ENCRYPTION").changes());
  add(OnlyNewWrites, step("REPLICATION_SCOPE").becomes("1"));
}

}  // namespace

std::vector<Effect> effectsOf(const TableSchema& before, const TableSchema& after) {
  using enum Effect::Kind;
  std::vector<Effect> effects;
  for (const FamilySchema& family : after.families)
    addFamilyEffects(before.family(family.name), family, effects);

  const auto step = [&](std::string_view key) {
    return AttributeStep(before.attributes, after.attributes, key);
  };
  const auto add = [&](Effect::Kind kind, bool applies) {
    if (applies) effects.push_back({kind});
  };
  add(ManyFamilies, after.families.size() >= kManyFamilies && after.families.size() > before.families.size());
  add(WeakerLog, step("DURABILITY").becomes("SKIP_WAL") || step("DURABILITY").becomes("ASYNC_WAL"));
  add(ReadOnly, step("READONLY").becomes("TRUE"));
  add(NoCompaction, step("COMPACTION_ENABLED").becomes("FALSE"));
  add(NoSplits,
      step("SPLIT_ENABLED").becomes("FALSE") ||
          step("SPLIT_POLICY").becomes("ORG.APACHE.HADOOP.HBASE.REGIONSERVER.DISABLEDREGIONSPLITPOLICY"));
  std::ranges::sort(effects);
  return effects;
}

}  // namespace rowscope::browse
