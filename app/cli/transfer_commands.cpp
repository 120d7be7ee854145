// import, export and copy.

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <iostream>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/user_file.h"
#include "model/units.h"
#include "os/files.h"
#include "recipe/splits.h"
#include "transfer/copy.h"
#include "transfer/export.h"
#include "transfer/import.h"

namespace rowscope::cli {
namespace {

struct TransferArguments {
  std::string table;
  std::string file;
  std::optional<std::string> format;
  std::optional<std::string> key;
  std::optional<std::string> family;
  std::optional<std::string> splits;
  std::optional<std::string> newTable;
  std::optional<std::string> target;
  std::string columns;
  std::string separator;
  std::string encoding = "UTF-8";
  bool lastWins = false;
  bool skipEmpty = false;
  bool byteOrderMark = false;
  bool append = false;
  bool json = false;

  Result<transfer::Format> fileFormat() const {
    return format ? transfer::parseFormat(*format) : transfer::formatOf(file);
  }

  /// For an import or a copy.
  template <class Request>
  Result<void> readKeyAndSplits(Request& request) const {
    if (key) {
      RS_LET(request.key, recipe::Recipe::parse(*key));
    }
    if (splits) {
      RS_LET(request.splits, recipe::parseSplits(*splits));
    }
    return {};
  }
};

Result<transfer::Import> readImportArguments(const TransferArguments& arguments) {
  transfer::Import import{.table = arguments.table,
                          .lastWins = arguments.lastWins,
                          .csv = {.encoding = arguments.encoding},
                          .columns = arguments.columns,
                          .skipEmpty = arguments.skipEmpty};
  RS_LET(import.format, arguments.fileFormat());
  RS_TRY(arguments.readKeyAndSplits(import));
  if (arguments.family) import.family = unescapeBytes(*arguments.family);
  const Bytes separator = arguments.separator == "tab" || arguments.separator == "\\t"
                              ? "\t"
                              : unescapeBytes(arguments.separator);
  if (separator.size() > 1)
    return Error(ErrorCode::InvalidArgument, "--separator takes one ASCII character, or tab");
  if (!separator.empty()) import.csv.separator = separator.front();
  RS_TRY(validate(import));
  return import;
}

Result<transfer::Copy> readCopyArguments(const TransferArguments& arguments) {
  if (!arguments.newTable && !arguments.target)
    return Error(ErrorCode::InvalidArgument, "copy needs a NEW_TABLE, or another cluster (--to)");
  transfer::Copy copy{.from = arguments.table,
                      .to = arguments.newTable.value_or(arguments.table),
                      .append = arguments.append};
  RS_TRY(arguments.readKeyAndSplits(copy));
  return copy;
}

/// `noun` is what is numbered, and `ofTotal` follows the bytes that were read.
transfer::Observer reporterOn(ProgressLine& progress, std::string_view noun, std::string ofTotal = {}) {
  return {.rejected =
              [noun](uint64_t number, std::string_view reason) {
                printNote(fmt::format("{} {}: not written: {}", noun, number, reason));
              },
          .progress =
              [&progress, ofTotal = std::move(ofTotal)](const transfer::Counts& soFar) {
                progress.show(fmt::format("{} rows, {}{}", countText(soFar.written),
                                          sizeText(soFar.bytesRead), ofTotal));
              }};
}

Exit reportCounts(const TransferArguments& arguments, const TableName& table, std::string_view nouns,
                  const transfer::Counts& counts) {
  if (counts.headerLine > 1)
    printNote(fmt::format("The header is line {}; what is above it was passed over.", counts.headerLine));
  if (arguments.splits && !counts.createdTable)
    printNote(fmt::format("{} already exists and keeps its regions: --splits is only for a new table.",
                          table.text()));
  for (const std::string& note : counts.notes) printNote(note);
  if (arguments.json) {
    printJson({{"table", table.text()},
               {"created", counts.createdTable},
               {"written", counts.written},
               {"rejected", counts.rejected},
               {"superseded", counts.superseded}});
  } else {
    fmt::print("Wrote {} to {}{}.", counted(counts.written, "row"),
               counts.createdTable ? "the new table " : "", table.text());
    if (counts.superseded > 0)
      fmt::print(" Lines that gave way to a later one: {}.", countText(counts.superseded));
    if (counts.rejected > 0) fmt::print(" {} not written: {}.", nouns, countText(counts.rejected));
    fmt::print("\n");
  }
  return counts.rejected == 0 ? Exit::Done : Exit::Failed;
}

Result<Exit> runImport(const TransferArguments& arguments, const Invocation& invocation) {
  const auto import = readImportArguments(arguments);
  if (!import) return misuse(import.error().message);
  RS_LET(auto file, files::openInput(arguments.file == "-" ? os::standardInputPath()
                                                           : std::filesystem::path(arguments.file)));
  RS_LET(const auto connection, invocation.connect());
  std::error_code unknownSize;
  const uint64_t size = std::filesystem::file_size(arguments.file, unknownSize);
  std::optional<ProgressLine> progress(std::in_place);
  RS_LET(const auto counts,
         transfer::importFile(*connection.client, file, *import,
                              reporterOn(*progress, "line", unknownSize ? "" : " of " + sizeText(size)),
                              invocation.context));
  progress.reset();
  return reportCounts(arguments, import->table, "Lines", counts);
}

Result<Exit> runCopy(const TransferArguments& arguments, const Invocation& invocation) {
  const auto copy = readCopyArguments(arguments);
  if (!copy) return misuse(copy.error().message);
  RS_LET(const auto source, invocation.connect());
  RS_LET(const auto target, arguments.target ? connect::open(*arguments.target, invocation.context) : source);
  std::optional<ProgressLine> progress(std::in_place);
  RS_LET(const auto counts, transfer::copyTable(*source.client, *target.client, *copy,
                                                reporterOn(*progress, "row"), invocation.context));
  progress.reset();
  return reportCounts(arguments, copy->to, "Rows", counts);
}

Result<Exit> runExport(const TransferArguments& arguments, const Invocation& invocation) {
  const bool toStdout = arguments.file == "-";
  if (toStdout && arguments.json) return misuse("--json needs a FILE, since with - the rows are the output");
  const auto format = arguments.fileFormat();
  if (!format) return misuse(format.error().message);
  const bool isGrid = *format != transfer::Format::JsonLines;
  if (arguments.byteOrderMark && !isGrid) return misuse("--bom is only for CSV and TSV");
  const transfer::Export request{
      .table = arguments.table, .format = *format, .byteOrderMark = arguments.byteOrderMark};

  RS_LET(const auto connection, invocation.connect());
  std::optional<ProgressLine> line(std::in_place);
  const auto progress = [&](const transfer::ExportCounts& soFar) {
    line->show(fmt::format("{} rows", countText(soFar.rows)));
  };
  RS_LET(const auto counts, toStdout ? transfer::exportTable(*connection.client, request, std::cout, progress,
                                                             invocation.context)
                                     : transfer::exportToFile(*connection.client, request, arguments.file,
                                                              progress, invocation.context));
  line.reset();
  if (arguments.json) {
    printJson({{"table", arguments.table},
               {"rows", counts.rows},
               {"columns", isGrid ? Json(counts.columns) : Json()},
               {"cells", counts.cells}});
  } else if (!toStdout) {
    fmt::print("Wrote {} of {} to {}.\n", counted(counts.rows, "row"),
               isGrid ? counted(counts.columns, "column") : counted(counts.cells, "cell"), arguments.file);
  }
  return Exit::Done;
}

/// The command, with TABLE and --json.
CLI::App& addTransferCommand(CLI::App& app, const std::string& name, const std::string& description,
                             const std::shared_ptr<TransferArguments>& arguments,
                             Result<Exit> (*run)(const TransferArguments&, const Invocation&)) {
  auto& command = addCommand(app, name, description, arguments, run);
  command.add_option("TABLE", arguments->table, "NAME or NAMESPACE:NAME")->required()->check(isTableName());
  addJsonFlag(command, arguments->json, "Print the counts as JSON");
  return command;
}

constexpr const char* kFormatHelp = "csv, tsv or jsonl. Default: by the file's name, or else csv";
constexpr const char* kSplitsHelp = "A new table's regions: hex:N, decimal:N, uniform:N or KEY,KEY,...";

}  // namespace

void addImportCommand(CLI::App& app) {
  const auto arguments = std::make_shared<TransferArguments>();
  auto& command = addTransferCommand(
      app, "import", "Write a CSV, TSV or JSON Lines file into a table, creating it if need be", arguments,
      runImport);
  command.add_option("FILE", arguments->file, "- is stdin")->required();
  command.add_option("--format", arguments->format, kFormatHelp);
  command
      .add_option("--key", arguments->key,
                  "For a file with a header: how a row key is made, such as '{md5(id, 4)}_{id}'")
      ->type_name("RECIPE");
  command.add_option("--columns", arguments->columns,
                     "For a file with no header: ImportTsv's mapping, such as HBASE_ROW_KEY,info:name");
  command.add_flag("--skip-empty", arguments->skipEmpty, "With --columns, an empty field stores no cell");
  command.add_option("--family", arguments->family,
                     "For columns that name no family. Default: the table's only one, or cf");
  command.add_option("--splits", arguments->splits, kSplitsHelp);
  command.add_flag("--last-wins", arguments->lastWins,
                   "Of lines with the same key, write the last and report none");
  command.add_option("--separator", arguments->separator,
                     "One character, or tab. Default: the header's , ; | or tab");
  command.add_option("--encoding", arguments->encoding, "Such as GB18030")->capture_default_str();
}

void addExportCommand(CLI::App& app) {
  const auto arguments = std::make_shared<TransferArguments>();
  auto& command =
      addTransferCommand(app, "export", "Write a table as CSV, TSV or JSON Lines", arguments, runExport);
  command.add_option("FILE", arguments->file, "- is stdout")->required();
  command.add_option("--format", arguments->format, kFormatHelp);
  command.add_flag("--bom", arguments->byteOrderMark,
                   "Start with a byte-order mark, which Excel needs to read UTF-8");
}

void addCopyCommand(CLI::App& app) {
  const auto arguments = std::make_shared<TransferArguments>();
  auto& command = addTransferCommand(
      app, "copy", "Copy a table with its schema and splits, to another name, cluster or row key", arguments,
      runCopy);
  command.add_option("NEW_TABLE", arguments->newTable, "Default: the same name")->check(isTableName());
  command.add_option("--to", arguments->target, "The cluster to copy to. Default: the same one")
      ->type_name("ADDRESS");
  command
      .add_option("--key", arguments->key,
                  "A new row key, such as '{md5(key, 2)}_{key}' or '{info:user}_{key}'")
      ->type_name("RECIPE");
  command.add_option("--splits", arguments->splits, kSplitsHelp);
  command.add_flag("--append", arguments->append, "Write into the table even if it exists");
}

}  // namespace rowscope::cli
