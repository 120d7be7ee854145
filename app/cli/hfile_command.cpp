#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "model/units.h"
#include "storage/hfile/hfile_reader.h"

namespace rowscope::cli {
namespace {

struct HFileArguments {
  std::string path;
  bool json = false;
  bool cells = false;
  bool verify = false;
};

template <class T>
Json jsonOrNull(bool known, const T& value) {
  return known ? Json(value) : Json();
}

bool hasTimeRange(const storage::HFileInfo& info) {
  return info.cellCount > 0 && info.minTimestamp != kOldestTimestamp;
}

Json hfileJson(const storage::HFileReader& file, BytesView midRow) {
  const storage::HFileInfo& info = file.info();
  const bool hasCells = info.cellCount > 0;
  Json entries = Json::object();
  for (const auto& [name, value] : info.entries) entries[escapeBytes(name)] = escapeBytes(value);
  return {{"path", file.path()},
          {"bytes", info.fileBytes},
          {"uncompressed_bytes", info.uncompressedBytes},
          {"cells", info.cellCount},
          {"family", jsonOrNull(hasCells, escapeBytes(info.firstCell().family))},
          {"first_row", jsonOrNull(hasCells, escapeBytes(info.firstCell().row))},
          {"mid_row", jsonOrNull(hasCells, escapeBytes(midRow))},
          {"last_row", jsonOrNull(hasCells, escapeBytes(info.lastCell().row))},
          {"min_timestamp", jsonOrNull(hasTimeRange(info), info.minTimestamp)},
          {"max_timestamp", jsonOrNull(hasTimeRange(info), info.maxTimestamp)},
          {"compression", nameOf(info.compression)},
          {"encoding", nameOf(info.encoding)},
          {"bloom", info.bloomName},
          {"bloom_keys", jsonOrNull(info.bloom != BloomType::None, info.bloomKeys)},
          {"bloom_bytes", jsonOrNull(info.bloom != BloomType::None, info.bloomBytes)},
          {"index_levels", info.indexLevels},
          {"root_index_entries", info.rootIndexEntries},
          {"tags", info.hasTags},
          {"max_sequence", jsonOrNull(info.maxSequence.has_value(), info.maxSequence.value_or(0))},
          {"major_compaction", info.majorCompaction},
          {"file_info", entries}};
}

void printHFile(const storage::HFileReader& file, BytesView midRow) {
  const storage::HFileInfo& info = file.info();
  const auto ofCells = [&](BytesView bytes) { return info.cellCount > 0 ? readableBytes(bytes) : "-"; };
  std::string bloom = info.bloomName;
  if (info.bloom != BloomType::None) {
    bloom += fmt::format(", {} keys in {}", countText(info.bloomKeys), sizeText(info.bloomBytes));
  }
  printTable({
      {"File", readableBytes(file.path())},
      {"Size",
       fmt::format("{} ({} uncompressed)", sizeText(info.fileBytes), sizeText(info.uncompressedBytes))},
      {"Cells", countText(info.cellCount)},
      {"Family", ofCells(info.firstCell().family)},
      {"First row", ofCells(info.firstCell().row)},
      {"Middle row", ofCells(midRow)},
      {"Last row", ofCells(info.lastCell().row)},
      {"Timestamps",
       hasTimeRange(info) ? fmt::format("{} to {}", info.minTimestamp, info.maxTimestamp) : "-"},
      {"Compression", std::string(nameOf(info.compression))},
      {"Encoding", std::string(nameOf(info.encoding))},
      {"Bloom filter", bloom},
      {"Index levels", countText(info.indexLevels)},
      {"Root index entries", countText(info.rootIndexEntries)},
      {"Highest sequence", info.maxSequence ? std::to_string(*info.maxSequence) : "-"},
      {"Major compaction", info.majorCompaction ? "yes" : "no"},
  });
}

Json hfileCellJson(const Cell& cell) {
  return {{"row", escapeBytes(cell.row)},
          {"family", escapeBytes(cell.family)},
          {"qualifier", escapeBytes(cell.qualifier)},
          {"timestamp", cell.timestamp},
          {"type", nameOf(cell.type)},
          {"value", escapeBytes(cell.value)},
          {"tags", escapeBytes(cell.tags)},
          {"sequence", cell.sequence}};
}

Result<void> printHFileCells(const storage::HFileReader& file, bool json, const api::Context& context) {
  const auto cursor = file.cursor();
  for (cursor->seek(firstOn("")); cursor->valid(); cursor->next()) {
    RS_TRY(context.check());
    json ? printJsonLine(hfileCellJson(cursor->cell())) : fmt::print("{}\n", describe(cursor->cell()));
  }
  return cursor->status();
}

Result<void> verifyHFile(const storage::HFileReader& file, const api::Context& context) {
  ProgressLine progress;
  RS_TRY(file.verify([&](uint64_t cells) {
    progress.show(fmt::format("Checked {} of {} cells", countText(cells), countText(file.info().cellCount)));
    return context.check();
  }));
  printNote("The file is sound.");
  return {};
}

}  // namespace

void addHFileCommand(CLI::App& app) {
  auto arguments = std::make_shared<HFileArguments>();
  const auto run = [arguments](const Invocation& invocation) -> Result<Exit> {
    RS_LET(const auto file, storage::HFileReader::open(storage::localFileSystem(), arguments->path));
    if (arguments->verify) RS_TRY(verifyHFile(*file, invocation.context));
    if (arguments->cells) {
      RS_TRY(printHFileCells(*file, arguments->json, invocation.context));
    } else {
      RS_LET(const Bytes midRow, file->midRow());
      arguments->json ? printJson(hfileJson(*file, midRow)) : printHFile(*file, midRow);
    }
    return Exit::Done;
  };
  CLI::App& command = addCommand(app, "hfile", "Describe an HFile of the sandbox or of Apache HBase", run);
  command.add_option("FILE", arguments->path, "The file")->required();
  command.add_flag("--cells", arguments->cells, "Print each cell on a line instead");
  command.add_flag("--verify", arguments->verify,
                   "First check every block, the order of the cells and the index");
  addJsonFlag(command, arguments->json, "Print JSON; with --cells, one object on each line");
}

}  // namespace rowscope::cli
