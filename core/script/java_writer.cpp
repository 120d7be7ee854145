#include <algorithm>
#include <array>
#include <map>

#include "script/quote.h"
#include "script/writing.h"

namespace rowscope::script {
namespace {

/// A method has at most 64 KB of code, and a key or a value with its share of the calls takes under 20 bytes.
constexpr size_t kMaxJavaLiterals = 3000;

/// In the order of Durability, and of Mutation::Kind.
constexpr std::array kDurabilityNames{"USE_DEFAULT", "SKIP_WAL", "ASYNC_WAL", "SYNC_WAL", "FSYNC_WAL"};
constexpr std::array kMutationClasses{"~.client.Append", "~.client.Increment", "~.client.Put",
                                      "~.client.Delete"};

constexpr std::string_view kPrintMethod = R"(
  private static void print(Result row) {
    if (row.isEmpty()) return;
    for (Cell cell : row.rawCells()) {
      System.out.println(Bytes.toStringBinary(row.getRow())
          + " column=" + Bytes.toStringBinary(CellUtil.cloneFamily(cell))
          + ":" + Bytes.toStringBinary(CellUtil.cloneQualifier(cell))
          + ", timestamp=" + cell.getTimestamp()
          + (CellUtil.isDelete(cell)
              ? ", type=" + cell.getType()
              : ", value=" + Bytes.toStringBinary(CellUtil.cloneValue(cell))));
    }
  }
)";

/// One more call on the object before it, on a line of its own.
template <class... Arguments>
std::string chained(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return "\n    ." + fmt::format(format, std::forward<Arguments>(arguments)...);
}

std::string indented(std::string_view text, size_t spaces) {
  std::string lines(spaces, ' ');
  for (const char character : text) {
    lines += character;
    if (character == '\n') lines.append(spaces, ' ');
  }
  return lines + '\n';
}

std::string nested(const std::string& chain) {
  const std::string lines = indented(chain, 4);
  return lines.substr(4, lines.size() - 5);
}

std::string javaRegion(const RegionInfo& region) { return javaBytes(region.encodedName()); }
std::string javaKeys(const Words& keys) { return "new byte[][] {" + commaList(keys) + '}'; }
std::string javaTimestamp(int64_t at) { return at == kLatestTimestamp ? "" : fmt::format(", {}L", at); }

/// An empty value removes the attribute.
std::string setValues(const Attributes& attributes) {
  std::string calls;
  for (const auto& [key, value] : attributes) {
    const auto quote = isUtf8(key) && isUtf8(value) ? javaText : javaBytes;
    calls += chained("setValue({}, {})", quote(key), quote(value));
  }
  return calls;
}

std::string setAttributes(const std::map<std::string, Bytes>& attributes) {
  std::string calls;
  for (const auto& [key, value] : attributes)
    calls += chained("setAttribute({}, {})", javaText(key), javaBytes(value));
  return calls;
}

std::string addCell(Mutation::Kind kind, const Cell& cell) {
  const std::string family = javaBytes(cell.family);
  const std::string at = javaTimestamp(cell.timestamp);
  if (cell.type == CellType::DeleteFamily) return chained("addFamily({}{})", family, at);
  if (cell.type == CellType::DeleteFamilyVersion)
    return chained("addFamilyVersion({}, {}L)", family, cell.timestamp);
  const std::string column = family + ", " + javaBytes(cell.qualifier);
  if (cell.isDelete())
    return chained("{}({}{})", cell.type == CellType::Delete ? "addColumn" : "addColumns", column, at);
  if (kind == Mutation::Kind::Increment)
    return chained("addColumn({}, {}L)", column, loadBigEndian<int64_t>(cell.value.data()));
  return chained("addColumn({}{}, {})", column, at, javaBytes(cell.value));
}

class JavaWriter {
 public:
  Result<Script> finish(const Target& target) {
    std::string body;
    for (const std::string& line : draft_.lines) body += indented(line, 6);
    size_t literals = 0;
    for (size_t at = 0; (at = body.find("Bytes.toBytes", at)) != std::string::npos; ++at) ++literals;
    if (literals > kMaxJavaLiterals)
      return cannot(translate("Script", "That is more keys and values than fit in a Java method."));
    if (literals > 0 || prints_) draft_.use("~.util.Bytes");
    for (const char* name : {"org.apache.hadoop.conf.Configuration", "~.HBaseConfiguration",
                             "~.client.Connection", "~.client.ConnectionFactory"})
      draft_.use(name);

    std::string code = "// Run it with: java -cp \"$(hbase classpath)\" Command.java\n";
    for (const std::string& name : draft_.imports) code += "import " + name + ";\n";
    code += "\npublic final class Command {\n  public static void main(String[] args) throws Exception {\n";
    if (target.quorum.empty())
      code +=
          "    // Name the cluster in hbase-site.xml. For a sandbox, `rowscope-cli serve` prints its "
          "address.\n";
    code += "    Configuration configuration = HBaseConfiguration.create();\n";
    for (const auto& [key, value] :
         {std::pair("hbase.zookeeper.quorum", target.quorum), {"zookeeper.znode.parent", target.znode}}) {
      if (!value.empty()) code += fmt::format("    configuration.set(\"{}\", {});\n", key, javaText(value));
    }
    code += fmt::format("    try ({}) {{\n{}    }}\n  }}\n{}}}\n", fmt::join(resources_, ";\n        "), body,
                        prints_ ? kPrintMethod : "");
    return Script{code, draft_.caveats};
  }

  Result<void> operator()(const GetRows& read) {
    for (const Get& get : read.gets) {
      RS_LET(const std::string options, queryCalls(get));
      draft_.line("{}({}.get(new {}({}){}));", print(), table(read.table), draft_.use("~.client.Get"),
                  javaBytes(get.row), options);
    }
    return {};
  }

  Result<void> operator()(const ScanRows& read) {
    RS_TRY(openScanner(read.table, read.scan));
    draft_.line("  for (Result row : rows) {}(row);\n}}", print());
    return {};
  }

  Result<void> operator()(const CountRows& count) {
    RS_TRY(openScanner(count.table, count.scan));
    draft_.line(
        "  long count = 0;\n  while (rows.next() != null) count++;\n  System.out.println(count + \" "
        "row(s)\");\n}}");
    return {};
  }

  Result<void> operator()(const WriteRow& write) {
    const Words mutations = sayEach(write.mutations, [&](const Mutation& each) { return mutation(each); });
    if (!write.condition && mutations.size() == 1) {
      constexpr std::array kMethods{"append", "increment", "put", "delete"};
      draft_.line("{}.{}({});", table(write.table),
                  kMethods.at(static_cast<size_t>(write.mutations.front().kind)), mutations.front());
      return {};
    }
    const std::string changes = fmt::format("changes{}", ++draft_.variables);
    draft_.line("{0} {1} = new {0}({2});", draft_.use("~.client.RowMutations"), changes,
                javaBytes(write.mutations.front().row));
    // The cast passes over two deprecated overloads.
    for (const std::string& each : mutations)
      draft_.line("{}.add(({}) {});", changes, draft_.use("~.client.Mutation"), each);
    if (!write.condition) {
      draft_.line("{}.mutateRow({});", table(write.table), changes);
      return {};
    }
    RS_LET(const std::string test, conditionCalls(*write.condition));
    draft_.line(
        "if (!{0}.checkAndMutate({1}.newBuilder({2}.getRow()){3}\n    .build({2})).isSuccess()) {{\n"
        "  throw new IllegalStateException(\"The row has changed, so it was not written\");\n}}",
        table(write.table), draft_.use("~.client.CheckAndMutate"), changes, test);
    return {};
  }

  Result<void> operator()(const api::CreateTable& create) {
    std::string schema = fmt::format("{}.newBuilder({})", draft_.use("~.client.TableDescriptorBuilder"),
                                     name(create.schema.name));
    for (const FamilySchema& each : create.schema.families)
      schema += chained("setColumnFamily({})", nested(family(javaBytes(each.name), each)));
    schema +=
        setValues(create.schema.attributes) + setValues(create.schema.configuration) + chained("build()");
    if (create.splits.empty()) return admin("createTable({})", schema);
    return admin("createTable({},\n    {})", schema, javaKeys(sayEach(create.splits, javaBytes)));
  }

  Result<void> operator()(const AlterTable& change) {
    const std::string current = fmt::format("schema{}", ++draft_.variables);
    draft_.line("{} {} = admin.getDescriptor({});", draft_.use("~.client.TableDescriptor"), current,
                name(change.table));
    std::string schema =
        fmt::format("{}.newBuilder({})", draft_.use("~.client.TableDescriptorBuilder"), current);
    for (const auto& [familyName, attributes] : change.families) {
      const std::string stored = fmt::format("{}.getColumnFamily({})", current, javaBytes(familyName));
      schema += chained("modifyColumnFamily({})", nested(family(stored, {.attributes = attributes})));
    }
    return admin("modifyTable({}{}{})", schema, setValues(change.attributes), chained("build()"));
  }

  Result<void> operator()(const api::CreateNamespace& r) {
    return admin("createNamespace({})", space(javaText(r.space.name), r.space.configuration));
  }
  Result<void> operator()(const AlterNamespace& r) {
    return admin("modifyNamespace({})",
                 space(fmt::format("admin.getNamespaceDescriptor({})", javaText(r.name)), r.configuration));
  }

  Result<void> operator()(const api::AddPeer& add) {
    std::string config = fmt::format("{}.newBuilder(){}", draft_.use("~.replication.ReplicationPeerConfig"),
                                     chained("setClusterKey({})", javaText(add.peer.clusterKey)));
    const auto list = [&](const auto& texts) {
      return fmt::format("{}.asList({})", draft_.use("java.util.Arrays"),
                         commaList(sayEach(texts, javaText)));
    };
    const auto& [spaces, tables] = add.peer.included;
    if (!add.peer.replicateAll) {
      const std::string map = fmt::format("tables{}", ++draft_.variables);
      draft_.line("{}<{}, {}<String>> {} = new {}<>();", draft_.use("java.util.Map"),
                  draft_.use("~.TableName"), draft_.use("java.util.List"), map,
                  draft_.use("java.util.HashMap"));
      for (const auto& [each, families] : tables)
        draft_.line("{}.put({}, {});", map, name(each), list(families));
      config += chained("setReplicateAllUserTables(false)") + chained("setTableCFsMap({})", map);
      if (!spaces.empty())
        config += chained("setNamespaces(new {}<>({}))", draft_.use("java.util.HashSet"), list(spaces));
    }
    return admin("addReplicationPeer({}, {}{}, {})", javaText(add.peer.id), config, chained("build()"),
                 add.peer.enabled);
  }

  Result<void> operator()(const Flush& r) {
    return r.region ? admin("flushRegion({})", javaRegion(*r.region)) : admin("flush({})", name(r.table));
  }
  Result<void> operator()(const Compact& r) {
    return admin("{}{}({})", r.major ? "majorCompact" : "compact", r.region ? "Region" : "",
                 r.region ? javaRegion(*r.region) : name(r.table));
  }
  Result<void> operator()(const api::SplitRegion& r) {
    return admin("splitRegionAsync({}{}).get()", javaRegion(r.region), r.key ? ", " + javaBytes(*r.key) : "");
  }
  Result<void> operator()(const api::MergeRegions& r) {
    return admin("mergeRegionsAsync({}, {}).get()", javaKeys(sayEach(r.regions, javaRegion)), r.force);
  }
  Result<void> operator()(const api::MoveRegion& r) {
    if (!r.target) return admin("move({})", javaRegion(r.region));
    return admin("move({}, {}.valueOf({}))", javaRegion(r.region), draft_.use("~.ServerName"),
                 javaText(r.target->text()));
  }
  Result<void> operator()(const api::TakeSnapshot& r) {
    return admin("snapshot({}, {}{})", javaText(r.name), name(r.table),
                 r.skipFlush ? ", " + draft_.use("~.client.SnapshotType") + ".SKIPFLUSH" : "");
  }
  Result<void> operator()(const api::AddFamily& r) {
    return admin("addColumnFamily({}, {})", name(r.table), family(javaBytes(r.family.name), r.family));
  }
  Result<void> operator()(const api::DeleteFamily& r) {
    return admin("deleteColumnFamily({}, {})", name(r.table), javaBytes(r.family));
  }
  Result<void> operator()(const api::DeleteNamespace& r) {
    return admin("deleteNamespace({})", javaText(r.name));
  }
  Result<void> operator()(const api::DeleteTable& r) { return admin("deleteTable({})", name(r.table)); }
  Result<void> operator()(const api::EnableTable& r) { return admin("enableTable({})", name(r.table)); }
  Result<void> operator()(const api::DisableTable& r) { return admin("disableTable({})", name(r.table)); }
  Result<void> operator()(const api::TruncateTable& r) {
    return admin("truncateTable({}, {})", name(r.table), r.preserveSplits);
  }
  Result<void> operator()(const api::Balance& /*r*/) { return admin("balance()"); }
  Result<void> operator()(const api::SetBalancer& r) { return admin("balancerSwitch({}, true)", r.on); }
  Result<void> operator()(const api::DeleteSnapshot& r) {
    return admin("deleteSnapshot({})", javaText(r.name));
  }
  Result<void> operator()(const api::CloneSnapshot& r) {
    return admin("cloneSnapshot({}, {})", javaText(r.name), name(r.table));
  }
  Result<void> operator()(const api::RestoreSnapshot& r) {
    return admin("restoreSnapshot({}, false)", javaText(r.name));
  }
  Result<void> operator()(const api::RemovePeer& r) {
    return admin("removeReplicationPeer({})", javaText(r.id));
  }
  Result<void> operator()(const api::SetPeerEnabled& r) {
    return admin("{}ReplicationPeer({})", r.enabled ? "enable" : "disable", javaText(r.id));
  }
  Result<void> operator()(const CliCommand& /*r*/) { return noCallForCliCommand(); }

 private:
  template <class... Arguments>
  Result<void> admin(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    const std::string resource = draft_.use("~.client.Admin") + " admin = connection.getAdmin()";
    if (std::ranges::count(resources_, resource) == 0) resources_.push_back(resource);
    draft_.line("admin.{};", fmt::format(format, std::forward<Arguments>(arguments)...));
    return {};
  }

  std::string name(const TableName& table) {
    return fmt::format("{}.valueOf({})", draft_.use("~.TableName"), javaText(table.text()));
  }

  std::string table(const TableName& tableName) {
    const auto [entry, isNew] = tables_.try_emplace(
        tableName, tables_.empty() ? "table" : fmt::format("table{}", tables_.size() + 1));
    if (isNew)
      resources_.push_back(fmt::format("{} {} = connection.getTable({})", draft_.use("~.client.Table"),
                                       entry->second, name(tableName)));
    return entry->second;
  }

  std::string print() {
    prints_ = true;
    for (const char* javaClass : {"~.Cell", "~.CellUtil", "~.client.Result"}) draft_.use(javaClass);
    return "print";
  }

  std::string family(const std::string& start, const FamilySchema& schema) {
    std::string calls = setValues(schema.attributes);
    for (const auto& [key, value] : schema.configuration)
      calls += chained("setConfiguration({}, {})", javaText(key), javaText(value));
    return fmt::format("{}.newBuilder({}){}.build()", draft_.use("~.client.ColumnFamilyDescriptorBuilder"),
                       start, calls);
  }

  std::string space(const std::string& start, const Attributes& settings) {
    std::string calls;
    for (const auto& [key, value] : settings) {
      calls += value.empty() ? chained("removeConfiguration({})", javaText(key))
                             : chained("addConfiguration({}, {})", javaText(key), javaText(value));
    }
    return fmt::format("{}.create({}){}.build()", draft_.use("~.NamespaceDescriptor"), start, calls);
  }

  Result<std::string> queryCalls(const Query& query) {
    std::string calls;
    for (const auto& [familyName, qualifiers] : query.columns) {
      if (qualifiers.empty()) calls += chained("addFamily({})", javaBytes(familyName));
      for (const Bytes& qualifier : qualifiers)
        calls += chained("addColumn({}, {})", javaBytes(familyName), javaBytes(qualifier));
    }
    if (!query.timeRange.isAllTime())
      calls += chained("setTimeRange({}L, {}L)", query.timeRange.min, query.timeRange.max);
    for (const auto& [familyName, range] : query.familyTimeRanges)
      calls += chained("setColumnFamilyTimeRange({}, {}L, {}L)", javaBytes(familyName), range.min, range.max);
    if (query.maxVersions > 1)
      calls += query.maxVersions == kAllVersions ? chained("readAllVersions()")
                                                 : chained("readVersions({})", query.maxVersions);
    if (query.cellLimitPerFamily >= 0)
      calls += chained("setMaxResultsPerColumnFamily({})", query.cellLimitPerFamily);
    if (query.cellOffsetPerFamily > 0)
      calls += chained("setRowOffsetPerColumnFamily({})", query.cellOffsetPerFamily);
    if (!query.cacheBlocks) calls += chained("setCacheBlocks(false)");
    if (query.filter) {
      RS_LET(const std::string filter, filterObject(*query.filter, Language::Java, draft_));
      calls += chained("setFilter({})", filter);
    }
    return calls + setAttributes(query.attributes);
  }

  /// Leaves a block open, in which `rows` is the scanner.
  Result<void> openScanner(const TableName& tableName, const Scan& scan) {
    std::string calls;
    if (!scan.startRow.empty())
      calls += chained("withStartRow({}{})", javaBytes(scan.startRow), scan.includeStart ? "" : ", false");
    if (!scan.stopRow.empty())
      calls += chained("withStopRow({}{})", javaBytes(scan.stopRow), scan.includeStop ? ", true" : "");
    if (scan.reversed) calls += chained("setReversed(true)");
    if (scan.raw) calls += chained("setRaw(true)");
    if (scan.limit > 0) calls += chained("setLimit({})", std::min<int64_t>(scan.limit, INT32_MAX));
    if (scan.batch > 0) calls += chained("setBatch({})", scan.batch);
    RS_LET(const std::string shared, queryCalls(scan));
    draft_.line("try ({} rows = {}.getScanner(new {}(){}{})) {{", draft_.use("~.client.ResultScanner"),
                table(tableName), draft_.use("~.client.Scan"), calls, shared);
    return {};
  }

  std::string mutation(const Mutation& change) {
    std::string code =
        fmt::format("new {}({}{})", draft_.use(kMutationClasses.at(static_cast<size_t>(change.kind))),
                    javaBytes(change.row), change.cells.empty() ? javaTimestamp(change.timestamp) : "");
    for (const Cell cell : change.cells) code += addCell(change.kind, cell);
    if (change.ttlMs && change.kind != Mutation::Kind::Delete) code += chained("setTTL({}L)", *change.ttlMs);
    if (change.readsRow() && !change.timeRange.isAllTime())
      code += chained("setTimeRange({}L, {}L)", change.timeRange.min, change.timeRange.max);
    if (change.durability != Durability::UseDefault)
      code += chained("setDurability({}.{})", draft_.use("~.client.Durability"),
                      kDurabilityNames.at(static_cast<size_t>(change.durability)));
    return code + setAttributes(change.attributes);
  }

  Result<std::string> conditionCalls(const Condition& condition) {
    const std::string column = javaBytes(condition.family) + ", " + javaBytes(condition.qualifier);
    std::string calls;
    if (condition.filter) {
      RS_LET(const std::string filter, filterObject(*condition.filter, Language::Java, draft_));
      calls = chained("ifMatches({})", filter);
    } else if (condition.op == CompareOp::Equal) {
      calls = condition.value.empty() ? chained("ifNotExists({})", column)
                                      : chained("ifEquals({}, {})", column, javaBytes(condition.value));
    } else {
      calls = chained("ifMatches({}, {}.{}, {})", column, draft_.use("~.CompareOperator"),
                      operatorName(condition.op), javaBytes(condition.value));
    }
    if (condition.timeRange.isAllTime()) return calls;
    return calls + chained("timeRange({}.between({}L, {}L))", draft_.use("~.io.TimeRange"),
                           condition.timeRange.min, condition.timeRange.max);
  }

  Draft draft_;
  Words resources_{"Connection connection = ConnectionFactory.createConnection(configuration)"};
  std::map<TableName, std::string> tables_;
  bool prints_ = false;
};

}  // namespace

Result<Script> writeJava(const Requests& requests, const Target& target) {
  JavaWriter writer;
  for (const Request& request : requests) RS_TRY(std::visit(writer, request));
  return writer.finish(target);
}

}  // namespace rowscope::script
