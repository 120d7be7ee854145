#include <algorithm>
#include <array>

#include "filter/language.h"
#include "model/numbers.h"
#include "script/quote.h"
#include "script/writing.h"

namespace rowscope::script {
namespace {

/// Those that the shell has a word for. Any other attribute goes under METADATA.
constexpr std::array<std::string_view, 8> kTableWords{
    "COMPACTION_ENABLED",    "DURABILITY", "MAX_FILESIZE", "MEMSTORE_FLUSHSIZE", "MERGE_ENABLED",
    "NORMALIZATION_ENABLED", "READONLY",   "SPLIT_ENABLED"};

std::string rubyHash(const Words& entries) { return '{' + commaList(entries) + '}'; }
std::string rubyArray(const Words& items) { return '[' + commaList(items) + ']'; }
std::string rubyName(const TableName& table) { return rubyString(table.text()); }

std::string rubyTarget(const TableName& table, const std::optional<RegionInfo>& region) {
  return region ? rubyString(region->encodedName()) : rubyName(table);
}

Result<Words> rubyEntries(const auto& attributes) {
  Words entries;
  for (const auto& [key, value] : attributes) {
    if (!isUtf8(key) || !isUtf8(value))
      return cannot(translate("Script", "The shell can set an attribute only to text."));
    entries.push_back(rubyString(key) + " => " + rubyString(value));
  }
  return entries;
}

Result<std::string> rubyColumn(BytesView family, BytesView qualifier) {
  if (qualifier.find(':') != BytesView::npos) {
    return cannot(translate("Script",
                            "The shell cannot name a qualifier that holds a colon: it takes the rest for a "
                            "formatter. Java and Python can."));
  }
  return rubyString(fmt::format("{}:{}", family, qualifier));
}

/// `KEY => value` for the attributes that `hasWord`, then the rest.
Result<Words> schemaOptions(const Attributes& attributes, const Attributes& configuration,
                            const auto& hasWord) {
  Words options;
  Attributes metadata;
  for (const auto& [key, value] : attributes) {
    const auto number = parseInteger<int64_t>(value);
    if (value.empty() || !hasWord(key)) {
      metadata[key] = value;
    } else {
      options.push_back(key + " => " + (number ? std::to_string(*number) : rubyString(value)));
    }
  }
  for (const auto& [word, source] : {std::pair<const char*, const Attributes*>("METADATA", &metadata),
                                     {"CONFIGURATION", &configuration}}) {
    RS_LET(const Words entries, rubyEntries(*source));
    if (!entries.empty()) options.push_back(fmt::format("{} => {}", word, rubyHash(entries)));
  }
  return options;
}

Result<Words> tableOptions(const Attributes& attributes, const Attributes& configuration) {
  return schemaOptions(attributes, configuration,
                       [](const std::string& key) { return std::ranges::count(kTableWords, key) > 0; });
}

Result<std::string> familyHash(const FamilySchema& family) {
  RS_LET(Words options, schemaOptions(family.attributes, family.configuration, [](const std::string& key) {
           return defaultFamilyAttributes().contains(key);
         }));
  options.insert(options.begin(), "NAME => " + rubyString(family.name));
  return rubyHash(options);
}

Result<std::string> newFamily(FamilySchema family) {
  std::erase_if(family.attributes,
                [](const auto& entry) { return FamilySchema().attribute(entry.first) == entry.second; });
  if (family.attributes.empty() && family.configuration.empty() && isUtf8(family.name))
    return rubyString(family.name);
  return familyHash(family);
}

class ShellWriter {
 public:
  Script finish() const {
    std::string code;
    for (const std::string& name : draft_.imports) code += "import " + name + '\n';
    for (const std::string& line : draft_.lines) (code += line) += '\n';
    return {code, draft_.caveats};
  }

  Result<void> operator()(const GetRows& read) {
    for (const Get& get : read.gets) {
      RS_LET(Words options, queryOptions(get));
      // A get takes VERSIONS only beside columns or a time range.
      if (get.maxVersions > 1 && get.columns.empty() && get.timeRange.isAllTime())
        options.push_back(fmt::format("TIMERANGE => [0, {}]", kLatestTimestamp));
      RS_TRY(command("get", {rubyName(read.table), rubyString(get.row)}, options));
    }
    return {};
  }

  Result<void> operator()(const ScanRows& read) {
    RS_LET(const Scan scan, withPlainBounds(read.scan));
    RS_LET(Words options, scanOptions(scan));
    if (!scan.cacheBlocks) options.emplace_back("CACHE_BLOCKS => false");
    return command("scan", {rubyName(read.table)}, options);
  }

  Result<void> operator()(const CountRows& count) {
    RS_LET(const Scan scan, withPlainBounds(count.scan));
    RS_LET(const Words options, scanOptions(scan));
    if (!scan.filter) return command("count", {rubyName(count.table)}, options);
    draft_.warn("#", translate("Script",
                               "The shell's count shows a filter only the first cell of each row, so this "
                               "scans. The number is in its last line."));
    return command("scan", {rubyName(count.table)}, options);
  }

  Result<void> operator()(const WriteRow& write) {
    RS_TRY(checkWithoutJava(write, draft_));
    if (write.mutations.size() > 1 || write.mutations.front().cells.size() > 1)
      draft_.warn(
          "#", translate("Script",
                         "The shell writes one cell at a time, so a reader may see the row half changed."));
    for (const Mutation& mutation : write.mutations) {
      Words arguments{rubyName(write.table), rubyString(mutation.row)};
      for (const Cell cell : mutation.cells) RS_TRY(writeCell(mutation, cell, arguments));
      if (!mutation.cells.empty()) continue;
      if (mutation.timestamp != kLatestTimestamp)
        arguments.push_back(fmt::format("nil, {}", mutation.timestamp));
      RS_TRY(command("deleteall", arguments));
    }
    return {};
  }

  Result<void> operator()(const api::CreateTable& create) {
    Words arguments{rubyName(create.schema.name)};
    for (const FamilySchema& family : create.schema.families) {
      RS_LET(arguments.emplace_back(), newFamily(family));
    }
    RS_LET(const Words options, tableOptions(create.schema.attributes, create.schema.configuration));
    arguments.insert(arguments.end(), options.begin(), options.end());
    if (!create.splits.empty())
      arguments.push_back("SPLITS => " + rubyArray(sayEach(create.splits, rubySplitPoint)));
    return command("create", arguments);
  }

  Result<void> operator()(const AlterTable& change) {
    Words arguments{rubyName(change.table)};
    for (const auto& [name, attributes] : change.families) {
      RS_LET(arguments.emplace_back(), familyHash({.name = name, .attributes = attributes}));
    }
    RS_LET(const Words options, tableOptions(change.attributes, {}));
    return command("alter", arguments, options);
  }

  Result<void> operator()(const api::AddFamily& add) {
    RS_LET(const std::string family, familyHash(add.family));
    return command("alter", {rubyName(add.table), family});
  }

  Result<void> operator()(const api::DeleteFamily& remove) {
    return command("alter", {rubyName(remove.table)},
                   {"NAME => " + rubyString(remove.family), "METHOD => 'delete'"});
  }

  Result<void> operator()(const api::CreateNamespace& create) {
    RS_LET(const Words settings, rubyEntries(create.space.configuration));
    return command("create_namespace", {rubyString(create.space.name)}, settings);
  }

  Result<void> operator()(const AlterNamespace& change) {
    for (const auto& [key, value] : change.configuration) {
      RS_LET(const Words setting, rubyEntries(Attributes{{key, value}}));
      RS_TRY(command("alter_namespace", {rubyString(change.name)},
                     value.empty() ? Words{"METHOD => 'unset'", "NAME => " + rubyString(key)}
                                   : Words{"METHOD => 'set'", setting.front()}));
    }
    return {};
  }

  Result<void> operator()(const api::SplitRegion& split) {
    Words arguments{rubyString(split.region.encodedName())};
    if (split.key) arguments.push_back(rubyString(*split.key));
    return command("split", arguments);
  }

  Result<void> operator()(const api::MergeRegions& merge) {
    Words arguments =
        sayEach(merge.regions, [](const RegionInfo& region) { return rubyString(region.encodedName()); });
    if (merge.force) arguments.emplace_back("true");
    return command("merge_region", arguments);
  }

  Result<void> operator()(const api::MoveRegion& move) {
    Words arguments{rubyString(move.region.encodedName())};
    if (move.target) arguments.push_back(rubyString(move.target->text()));
    return command("move", arguments);
  }

  Result<void> operator()(const api::AddPeer& add) {
    Words arguments{rubyString(add.peer.id), "CLUSTER_KEY => " + rubyString(add.peer.clusterKey)};
    if (!add.peer.enabled) arguments.emplace_back("STATE => 'DISABLED'");
    const auto& [spaces, tables] = add.peer.included;
    if (!add.peer.replicateAll && !spaces.empty())
      arguments.push_back("NAMESPACES => " + rubyArray(sayEach(spaces, rubyString)));
    if (!add.peer.replicateAll && (!tables.empty() || spaces.empty())) {
      arguments.push_back("TABLE_CFS => " + rubyHash(sayEach(tables, [](const auto& table) {
                            return rubyName(table.first) + " => " +
                                   rubyArray(sayEach(table.second, rubyString));
                          })));
    }
    return command("add_peer", arguments);
  }

  Result<void> operator()(const api::TakeSnapshot& r) {
    return command("snapshot", {rubyName(r.table), rubyString(r.name)},
                   r.skipFlush ? Words{"SKIP_FLUSH => true"} : Words{});
  }
  Result<void> operator()(const Flush& r) { return command("flush", {rubyTarget(r.table, r.region)}); }
  Result<void> operator()(const Compact& r) {
    return command(r.major ? "major_compact" : "compact", {rubyTarget(r.table, r.region)});
  }
  Result<void> operator()(const api::DeleteNamespace& r) {
    return command("drop_namespace", {rubyString(r.name)});
  }
  Result<void> operator()(const api::DeleteTable& r) { return command("drop", {rubyName(r.table)}); }
  Result<void> operator()(const api::EnableTable& r) { return command("enable", {rubyName(r.table)}); }
  Result<void> operator()(const api::DisableTable& r) { return command("disable", {rubyName(r.table)}); }
  Result<void> operator()(const api::TruncateTable& r) {
    return command(r.preserveSplits ? "truncate_preserve" : "truncate", {rubyName(r.table)});
  }
  Result<void> operator()(const api::Balance& /*r*/) { return command("balancer", {}); }
  Result<void> operator()(const api::SetBalancer& r) {
    return command("balance_switch", {r.on ? "true" : "false"});
  }
  Result<void> operator()(const api::DeleteSnapshot& r) {
    return command("delete_snapshot", {rubyString(r.name)});
  }
  Result<void> operator()(const api::CloneSnapshot& r) {
    return command("clone_snapshot", {rubyString(r.name), rubyName(r.table)});
  }
  Result<void> operator()(const api::RestoreSnapshot& r) {
    return command("restore_snapshot", {rubyString(r.name)});
  }
  Result<void> operator()(const api::RemovePeer& r) { return command("remove_peer", {rubyString(r.id)}); }
  Result<void> operator()(const api::SetPeerEnabled& r) {
    return command(r.enabled ? "enable_peer" : "disable_peer", {rubyString(r.id)});
  }
  Result<void> operator()(const CliCommand& /*r*/) { return noCallForCliCommand(); }

 private:
  Result<void> command(std::string_view name, Words arguments, const Words& options = {}) {
    if (!options.empty()) arguments.push_back(rubyHash(options));
    draft_.line("{}{}{}", name, arguments.empty() ? "" : " ", commaList(arguments));
    return {};
  }

  Result<Words> queryOptions(const Query& query) {
    RS_TRY(checkWithoutJava(query));
    if (!query.attributes.empty())
      return cannot(translate("Script", "Only Java can pass attributes with a read."));
    Words options;
    Words columns;
    for (const auto& [family, qualifiers] : query.columns) {
      if (qualifiers.empty()) columns.push_back(rubyString(family));
      for (const Bytes& qualifier : qualifiers) {
        RS_LET(columns.emplace_back(), rubyColumn(family, qualifier));
      }
    }
    if (!columns.empty()) options.push_back("COLUMNS => " + rubyArray(columns));
    if (!query.timeRange.isAllTime())
      options.push_back(fmt::format("TIMERANGE => [{}, {}]", query.timeRange.min, query.timeRange.max));
    if (query.maxVersions > 1) options.push_back(fmt::format("VERSIONS => {}", query.maxVersions));
    if (!query.filter) return options;
    const std::optional<Bytes> text = filter::printFilter(*query.filter);
    RS_LET(const std::string filter,
           text ? rubyString(*text) : filterObject(*query.filter, Language::Shell, draft_));
    options.push_back("FILTER => " + filter);
    return options;
  }

  Result<Words> scanOptions(const Scan& scan) {
    Words options;
    if (!scan.startRow.empty()) options.push_back("STARTROW => " + rubyString(scan.startRow));
    if (!scan.stopRow.empty()) options.push_back("STOPROW => " + rubyString(scan.stopRow));
    if (scan.reversed) options.emplace_back("REVERSED => true");
    RS_LET(const Words shared, queryOptions(scan));
    options.insert(options.end(), shared.begin(), shared.end());
    if (scan.raw) options.emplace_back("RAW => true");
    if (scan.limit > 0)
      options.push_back(fmt::format("LIMIT => {}", std::min<int64_t>(scan.limit, INT32_MAX)));
    if (scan.batch > 0) options.push_back(fmt::format("BATCH => {}", scan.batch));
    return options;
  }

  Result<void> writeCell(const Mutation& mutation, const Cell& cell, Words arguments) {
    const bool wholeFamily =
        cell.type == CellType::DeleteFamily || cell.type == CellType::DeleteFamilyVersion;
    RS_LET(arguments.emplace_back(),
           wholeFamily ? rubyString(cell.family) : rubyColumn(cell.family, cell.qualifier));
    if (mutation.kind == Mutation::Kind::Increment) {
      arguments.push_back(std::to_string(loadBigEndian<int64_t>(cell.value.data())));
    } else if (!cell.isDelete()) {
      arguments.push_back(rubyString(cell.value));
    }
    if (cell.timestamp != kLatestTimestamp) arguments.push_back(std::to_string(cell.timestamp));
    if (cell.isDelete()) {
      const bool oneVersion = cell.type == CellType::Delete || cell.type == CellType::DeleteFamilyVersion;
      return command(oneVersion ? "delete" : "deleteall", arguments);
    }
    const char* name = mutation.kind == Mutation::Kind::Put      ? "put"
                       : mutation.kind == Mutation::Kind::Append ? "append"
                                                                 : "incr";
    return command(name, arguments,
                   mutation.ttlMs ? Words{fmt::format("TTL => {}", *mutation.ttlMs)} : Words{});
  }

  Draft draft_;
};

}  // namespace

Result<Script> writeShell(const Requests& requests) {
  ShellWriter writer;
  for (const Request& request : requests) RS_TRY(std::visit(writer, request));
  return writer.finish();
}

}  // namespace rowscope::script
