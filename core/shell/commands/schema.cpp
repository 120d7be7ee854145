#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <algorithm>
#include <filesystem>

#include "files/user_file.h"
#include "recipe/splits.h"
#include "shell/commands/lookup.h"
#include "shell/commands/schema_options.h"
#include "shell/hints.h"

namespace rowscope::shell {
namespace {

Result<void> checkSchemaArguments(const Call& call) {
  if (!call[0].is(Value::Kind::String)) return refusal("Table name must be of type String");
  for (const Value& argument : flattened(call.arguments, 1)) {
    if (argument.is(Value::Kind::String) || argument.is(Value::Kind::Hash)) continue;
    return refusal("{} of {} is not of Hash or String type", rubyClassOf(argument), inspect(argument));
  }
  return validate(call.table());
}

/// A bare string stands for {NAME => string}.
Options optionsOf(const Value& argument) {
  if (argument.is(Value::Kind::Hash)) return Options(argument);
  return Options({.kind = Value::Kind::Hash, .items = {Value::string("NAME"), argument}});
}

Result<std::vector<Bytes>> splitsInFile(const std::string& path) {
  constexpr size_t kLargest = 16 << 20;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return refusal("Splits file {} doesn't exist", path);
  RS_LET(const Bytes text, files::readWhole(path, kLargest));
  return recipe::parseKeyLines(text);
}

Result<std::vector<Bytes>> generatedSplits(const Value& count, const Value& algorithm) {
  if (count.isNil()) return refusal("Number of regions must be specified");
  if (algorithm.isNil()) return refusal("Split algorithm must be specified");
  RS_LET(const int regions, smallIntegerOf(count));
  if (regions <= 1) return refusal("Number of regions must be greater than 1");
  const std::string name = toS(algorithm).substr(toS(algorithm).find('$') + 1);
  if (name == "HexStringSplit") return recipe::hexStringSplit(regions);
  if (name == "DecimalStringSplit") return recipe::decimalStringSplit(regions);
  if (name == "UniformSplit") return recipe::uniformSplit(regions);
  return refusal("Couldn't load split class {}. Use HexStringSplit, DecimalStringSplit or UniformSplit",
                 toS(algorithm));
}

Result<void> takeSplits(const Call& call, Options& options, api::CreateTable& request) {
  if (const Value file = options.take("SPLITS_FILE"); file.truthy()) {
    if (!call.readsFiles) return refusal("This script may not read files: use SPLITS, not SPLITS_FILE");
    RS_LET(request.splits, splitsInFile(toS(file)));
    request.schema.attributes["SPLITS_FILE"] = toS(file);
  } else if (const Value keys = options.take("SPLITS"); keys.truthy()) {
    if (!keys.is(Value::Kind::Array)) return refusal("SPLITS must be an Array of Strings");
    request.splits.clear();
    for (const Value& key : keys.items) {
      RS_LET(const Bytes text, stringOf(key));
      request.splits.push_back(unescapeBytes(text));
    }
  } else if (options.has("NUMREGIONS") || options.has("SPLITALGO")) {
    RS_LET(request.splits, generatedSplits(options.take("NUMREGIONS"), options.take("SPLITALGO")));
  }
  RS_LET(request.splits, normalizeSplits(std::move(request.splits)));
  return {};
}

Result<Value> createCommand(Call& call) {
  RS_TRY(checkSchemaArguments(call));
  api::CreateTable request{.schema = {.name = call.table()}};
  for (const Value& argument : flattened(call.arguments, 1)) {
    Options options = optionsOf(argument);
    if (options.has("NAME")) {
      const std::string name = toS(optionsOf(argument).take("NAME"));
      if (request.schema.family(name))
        call.out.line("Family '{}' already exists, the old one will be replaced", name);
      RS_TRY(applyFamilyOptions(call, options, request.schema));
      continue;
    }
    if (const Value method = options.take("METHOD"); method.truthy() && method.text != "table_att") {
      return refusal("table_att is currently the only supported method");
    }
    RS_TRY(takeSplits(call, options, request));
    RS_TRY(applyTableOptions(options, request.schema));
    for (const auto& [key, value] : options.left())
      call.out.line("An argument ignored (unknown or overridden): {}", toS(key));
    hintAtMisplaced(call, options, std::nullopt);
  }
  if (request.schema.families.empty()) return refusal("Table must have at least one column family");
  RS_TRY(call.ask(request));
  call.out.line("Created table {}", toS(call[0]));
  return tableHandle(call.table());
}

Result<void> applyAlterMethod(Call& call, const std::string& method, const Value& name, TableSchema& table) {
  const bool unsets = method == "table_att_unset" || method == "table_conf_unset";
  if (!unsets && method != "delete") return refusal("Unknown method: {}", method);
  if (name.isNil()) return refusal("NAME parameter missing for {} method", method);
  for (const Value& entry : flattened(Value::array({name}))) {
    const std::string text = toS(entry);
    if (unsets && table.attributes.erase(text) + table.configuration.erase(text) == 0) {
      return refusal("Could not find {}: {}", method == "table_att_unset" ? "attribute" : "configuration",
                     text);
    }
    if (!unsets &&
        std::erase_if(table.families, [&](const FamilySchema& family) { return family.name == text; }) == 0) {
      call.hints.push_back(fmt::format("{} has no family {}, so none was deleted.", table.name.text(), text));
    }
  }
  return {};
}

void takeCoprocessors(Options& options, TableSchema& table) {
  for (const auto& [key, value] : std::vector(options.left())) {
    if (!key.is(Value::Kind::String) || !absl::StrContains(absl::AsciiStrToLower(key.text), "coprocessor"))
      continue;
    int number = 1;
    while (table.attributes.contains(fmt::format("coprocessor${}", number))) ++number;
    table.attributes[fmt::format("coprocessor${}", number)] =
        std::string(absl::StripAsciiWhitespace(options.take(key.text).text));
  }
}

/// HBase takes a misspelt NAME for a new family.
void hintAtNewFamily(Call& call, const TableSchema& table, const std::string& name) {
  if (table.family(name)) return;
  if (const auto meant = nearestWord(name, familyNames(table))) {
    call.hints.push_back(
        fmt::format("This adds a family {} beside {}. To undo it: alter '{}', 'delete' => '{}'", name, *meant,
                    table.name.text(), name));
  }
}

Result<void> applyAlteration(Call& call, const Value& argument, TableSchema& table) {
  Options options = optionsOf(argument);
  if (options.has("delete")) return applyAlterMethod(call, "delete", options.take("delete"), table);
  const Value method = options.take("METHOD");
  if (method.isNil() && options.has("NAME")) {
    hintAtNewFamily(call, table, toS(optionsOf(argument).take("NAME")));
    return applyFamilyOptions(call, options, table);
  }
  const Value name = options.take("NAME");
  if (method.isNil() || method.text == "table_att") {
    RS_TRY(applyTableOptions(options, table));
    takeCoprocessors(options, table);
  } else {
    RS_TRY(applyAlterMethod(call, toS(method), name, table));
  }
  for (const auto& [key, value] : options.left()) call.out.line("Unknown argument ignored: {}", toS(key));
  hintAtMisplaced(call, options, std::nullopt);
  return {};
}

constexpr std::string_view kCannotFindTable = "Can't find a table: {}";

Result<Value> alterStatusCommand(Call& call) {
  RS_LET(const auto state, requireTable(call, kCannotFindTable));
  if (state != TableState::Enabled) {
    call.out.line("All regions updated.\nDone.");
    return Value();
  }
  RS_LET(const auto regions, call.client.regions(call.table(), call.context));
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  const auto reopening = std::ranges::count(status.inTransition, call.table(),
                                            [](const auto& entry) { return entry.region.table; });
  call.out.line("{}/{} regions updated.\nDone.", std::ssize(regions) - reopening, regions.size());
  return Value();
}

Result<Value> alterAsyncCommand(Call& call) {
  RS_TRY(checkSchemaArguments(call));
  RS_TRY(requireTable(call, kCannotFindTable));
  if (call[1].isNil()) return refusal("There should be at least one argument but the table name");
  RS_LET(auto table, call.ask(api::DescribeTable{.table = call.table()}));
  for (const Value& argument : flattened(call.arguments, 1)) RS_TRY(applyAlteration(call, argument, table));
  return nothingAfter(call.ask(api::ModifyTable{.schema = std::move(table)}));
}

Result<Value> alterCommand(Call& call) {
  RS_TRY(alterAsyncCommand(call));
  call.out.line("Updating all regions with the new schema...");
  return alterStatusCommand(call);
}

Result<Value> cloneSchemaCommand(Call& call) {
  api::CreateTable request;
  RS_LET(request.schema, call.ask(api::DescribeTable{.table = call.table()}));
  request.schema.name = toS(call[1]);
  if (call[2].isNil() || call[2].truthy()) {
    RS_LET(const auto regions, call.client.regions(call.table(), call.context));
    for (size_t i = 1; i < regions.size(); ++i) request.splits.push_back(regions[i].region.startKey);
  }
  // From here on, errors are about the new table.
  call.arguments.items.erase(call.arguments.items.begin());
  return nothingAfter(call.ask(request));
}

}  // namespace

std::vector<Command> schemaCommands() {
  return {
      {"create", 1, kAnyNumber, createCommand, R"(Makes a table with one or more column families.
  create 't', 'f', 'g'
  create 'ns:t', {NAME => 'f', VERSIONS => 3, TTL => '7 DAYS', COMPRESSION => 'GZ'}
  create 't', 'f', SPLITS => ['10', '20', '30']
  create 't', 'f', {NUMREGIONS => 16, SPLITALGO => 'HexStringSplit'}
A family's options stand in braces with its NAME: VERSIONS, MIN_VERSIONS, TTL, KEEP_DELETED_CELLS,
COMPRESSION, DATA_BLOCK_ENCODING, BLOOMFILTER, BLOCKSIZE, BLOCKCACHE, IN_MEMORY, REPLICATION_SCOPE.
The table's stand outside them: SPLITS, SPLITS_FILE, MAX_FILESIZE, MEMSTORE_FLUSHSIZE, DURABILITY, READONLY.
Both take METADATA and CONFIGURATION.)"},
      {"alter", 1, kAnyNumber, alterCommand,
       R"(Adds, changes or removes families and table options, with the table in use. It takes the options of create.
  alter 't', {NAME => 'f', VERSIONS => 5}, 'new_family'
  alter 't', 'delete' => 'f'                           # and its data
  alter 't', MAX_FILESIZE => 1073741824
  alter 't', METHOD => 'table_att_unset', NAME => 'MAX_FILESIZE')"},
      {"alter_async", 1, kAnyNumber, alterAsyncCommand,
       "As alter, but prints no progress.\n  alter_async 't', NAME => 'f', VERSIONS => 5"},
      {"alter_status", 1, 1, alterStatusCommand,
       "Tells how many regions serve with the latest schema.\n  alter_status 't'"},
      {"clone_table_schema", 2, 3, cloneSchemaCommand,
       "Makes an empty table like another. With false it gets one region.\n  clone_table_schema 't', "
       "'copy'\n  clone_table_schema 't', 'copy', false"},
  };
}

}  // namespace rowscope::shell
