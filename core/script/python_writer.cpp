#include <algorithm>
#include <map>

#include "filter/language.h"
#include "script/quote.h"
#include "script/writing.h"

// happybase speaks to HBase's Thrift 1 gateway, which has far fewer calls than Java's client.

namespace rowscope::script {
namespace {

std::string pythonColumn(BytesView family, BytesView qualifier) {
  return pythonBytes(fmt::format("{}:{}", family, qualifier));
}
std::string pythonTimestamp(int64_t at) {
  return at == kLatestTimestamp ? "" : fmt::format(", timestamp={}", at);
}

Result<void> checkForThrift(const Query& query) {
  RS_TRY(checkWithoutJava(query));
  if (!query.attributes.empty())
    return cannot(translate("Script", "Only Java can pass attributes with a read."));
  if (query.timeRange.min > 0)
    return cannot(translate("Script", "happybase can end a time range, but not start one."));
  return {};
}

Error cannotReadVersions() {
  return cannot(translate(
      "Script", "happybase reads older versions only of named columns of one row, and without a filter."));
}

/// What row() and scan() have in common, each after a comma.
std::string selection(const Query& query) {
  Words columns;
  for (const auto& [family, qualifiers] : query.columns) {
    if (qualifiers.empty()) columns.push_back(pythonBytes(family));
    for (const Bytes& qualifier : qualifiers) columns.push_back(pythonColumn(family, qualifier));
  }
  return (columns.empty() ? "" : ", columns=[" + commaList(columns) + ']') +
         pythonTimestamp(query.timeRange.max);
}

Result<std::string> scanCall(const Scan& asked) {
  RS_TRY(checkForThrift(asked));
  if (asked.raw) return cannot(translate("Script", "happybase cannot read delete markers."));
  RS_LET(const Scan scan, withPlainBounds(asked));
  std::string arguments = "include_timestamp=True";
  if (!scan.startRow.empty()) arguments += ", row_start=" + pythonBytes(scan.startRow);
  if (!scan.stopRow.empty()) arguments += ", row_stop=" + pythonBytes(scan.stopRow);
  if (scan.reversed) arguments += ", reverse=True";
  arguments += selection(scan);
  if (scan.filter) {
    const std::optional<Bytes> text = filter::printFilter(*scan.filter);
    if (!text)
      return cannot(translate(
          "Script", "happybase takes filters as text, and the filter language has no words for this one."));
    arguments += ", filter=" + pythonBytes(*text);
  }
  if (scan.limit > 0) arguments += fmt::format(", limit={}", scan.limit);
  return "table.scan(" + arguments + ')';
}

/// Thrift's defaults are not HBase's, so all of its options are spelt out.
Result<std::string> familyOptions(const FamilySchema& family) {
  const std::set<std::string> names{"VERSIONS",    "TTL",        "COMPRESSION",
                                    "BLOOMFILTER", "BLOCKCACHE", "IN_MEMORY"};
  const auto isLacking = [&](const auto& entry) {
    return !names.contains(entry.first) && FamilySchema().attribute(entry.first) != entry.second;
  };
  const auto options = family.options();
  if (!options || !isUtf8(family.name) || !family.configuration.empty() ||
      std::ranges::any_of(family.attributes, isLacking))
    return cannot(translate(
        "Script",
        "happybase sets only a family's versions, time to live, compression, Bloom filter and caching."));
  const auto flag = [](bool on) { return on ? "True" : "False"; };
  return fmt::format(
      R"({}: {{"max_versions": {}, "time_to_live": {}, "compression": "{}", "bloom_filter_type": "{}", "block_cache_enabled": {}, "in_memory": {}}})",
      pythonText(family.name), options->maxVersions, options->ttlSeconds, nameOf(options->compression),
      nameOf(options->bloom), flag(options->blockCache), flag(options->inMemory));
}

class PythonWriter {
 public:
  Script finish(const Target& target) const {
    return {fmt::format("import happybase\n\n# The cluster's Thrift gateway. For a sandbox, `rowscope-cli "
                        "serve` starts one.\n"
                        "connection = happybase.Connection({}, {})\n{}\nconnection.close()\n",
                        pythonText(target.thriftHost), target.thriftPort, fmt::join(draft_.lines, "\n")),
            draft_.caveats};
  }

  Result<void> operator()(const auto& /*request*/) {
    return cannot(translate("Script", "happybase has no call for this. The shell and Java have."));
  }
  Result<void> operator()(const CliCommand& /*r*/) { return noCallForCliCommand(); }

  Result<void> operator()(const GetRows& read) {
    open(read.table);
    for (const Get& get : read.gets) RS_TRY(readRow(get));
    return {};
  }

  Result<void> operator()(const ScanRows& read) {
    open(read.table);
    return printScan(read.scan);
  }

  Result<void> operator()(const CountRows& count) {
    open(count.table);
    RS_LET(const std::string call, scanCall(count.scan));
    if (count.scan.maxVersions > 1 && count.scan.filter) return cannotReadVersions();
    draft_.line("print(sum(1 for _ in {}), \"row(s)\")", call);
    return {};
  }

  Result<void> operator()(const WriteRow& write) {
    open(write.table);
    RS_TRY(checkWithoutJava(write, draft_));
    const size_t before = draft_.lines.size();
    for (const Mutation& mutation : write.mutations) RS_TRY(writeMutation(mutation));
    if (draft_.lines.size() > before + 1)
      draft_.warn(
          "#", translate("Script",
                         "happybase needs several calls for one row, so a reader may see it half changed."));
    return {};
  }

  Result<void> operator()(const api::CreateTable& create) {
    if (!create.splits.empty() || !create.schema.attributes.empty() || !create.schema.configuration.empty())
      return cannot(
          translate("Script", "happybase cannot give a new table split points or attributes of its own."));
    draft_.line("connection.create_table({}, {{", pythonText(create.schema.name.text()));
    for (const FamilySchema& family : create.schema.families) {
      RS_LET(const std::string options, familyOptions(family));
      draft_.line("    {},", options);
    }
    draft_.line("}})");
    return {};
  }

  Result<void> operator()(const api::EnableTable& r) { return onTable("enable_table", r.table); }
  Result<void> operator()(const api::DisableTable& r) { return onTable("disable_table", r.table); }
  Result<void> operator()(const api::DeleteTable& r) { return onTable("delete_table", r.table); }
  Result<void> operator()(const Compact& r) {
    return onTable("compact_table", r.region ? r.region->encodedName() : r.table.text(),
                   r.major ? ", major=True" : "");
  }

 private:
  Result<void> onTable(std::string_view method, const TableName& table, std::string_view more = {}) {
    draft_.line("connection.{}({}{})", method, pythonText(table.text()), more);
    return {};
  }

  void open(const TableName& table) {
    if (std::exchange(table_, table) != table)
      draft_.line("table = connection.table({})", pythonText(table.text()));
  }

  void printRows(const std::string& rows) {
    draft_.line(
        "for key, cells in {}:\n    for column, (value, timestamp) in sorted(cells.items()):\n        "
        "print(key, column, timestamp, value)",
        rows);
  }

  Result<void> printScan(const Scan& scan) {
    if (scan.maxVersions > 1) return cannotReadVersions();
    RS_LET(const std::string call, scanCall(scan));
    printRows(call);
    return {};
  }

  Result<void> readRow(const Get& get) {
    RS_TRY(checkForThrift(get));
    if (get.filter) {
      Scan oneRow;
      static_cast<Query&>(oneRow) = get;
      oneRow.startRow = oneRow.stopRow = get.row;
      oneRow.includeStop = true;
      return printScan(oneRow);
    }
    const std::string row = pythonBytes(get.row);
    if (get.maxVersions == 1) {
      printRows(fmt::format("table.rows([{}], include_timestamp=True{})", row, selection(get)));
      return {};
    }
    if (get.columns.empty()) return cannotReadVersions();
    for (const auto& [family, qualifiers] : get.columns) {
      if (qualifiers.empty()) return cannotReadVersions();
      for (const Bytes& qualifier : qualifiers) {
        draft_.line(
            "for value, timestamp in table.cells({0}, {1}, versions={2}{3}, include_timestamp=True):\n    "
            "print({0}, {1}, timestamp, value)",
            row, pythonColumn(family, qualifier), get.maxVersions, pythonTimestamp(get.timeRange.max));
      }
    }
    return {};
  }

  Result<void> writeMutation(const Mutation& mutation) {
    if (mutation.ttlMs)
      return cannot(translate("Script", "happybase cannot give a cell a time to live of its own."));
    if (mutation.kind == Mutation::Kind::Append)
      return cannot(translate("Script", "happybase cannot append."));
    const std::string row = pythonBytes(mutation.row);
    if (mutation.cells.empty()) draft_.line("table.delete({}{})", row, pythonTimestamp(mutation.timestamp));
    std::map<int64_t, Words> byTimestamp;
    for (const Cell cell : mutation.cells) {
      if (cell.type == CellType::Delete || cell.type == CellType::DeleteFamilyVersion)
        return cannot(translate("Script", "happybase cannot delete one version and keep the older ones."));
      const std::string column = cell.type == CellType::DeleteFamily
                                     ? pythonBytes(cell.family)
                                     : pythonColumn(cell.family, cell.qualifier);
      if (mutation.kind == Mutation::Kind::Increment) {
        draft_.line("table.counter_inc({}, {}, {})", row, column, loadBigEndian<int64_t>(cell.value.data()));
      } else {
        byTimestamp[cell.timestamp].push_back(cell.isDelete() ? column
                                                              : column + ": " + pythonBytes(cell.value));
      }
    }
    for (const auto& [at, cells] : byTimestamp) {
      if (mutation.kind == Mutation::Kind::Put) {
        draft_.line("table.put({}, {{{}}}{})", row, commaList(cells), pythonTimestamp(at));
      } else {
        draft_.line("table.delete({}, [{}]{})", row, commaList(cells), pythonTimestamp(at));
      }
    }
    return {};
  }

  Draft draft_;
  TableName table_;
};

}  // namespace

Result<Script> writePython(const Requests& requests, const Target& target) {
  PythonWriter writer;
  for (const Request& request : requests) RS_TRY(std::visit(writer, request));
  return writer.finish(target);
}

}  // namespace rowscope::script
