#include "transfer/import.h"

#include <algorithm>

#include "transfer/export_form.h"
#include "transfer/file_sources.h"
#include "transfer/pump.h"
#include "transfer/scratch_file.h"

namespace rowscope::transfer {
namespace {

bool hasHeader(const Import& import) { return import.format != Format::JsonLines && import.columns.empty(); }

Result<std::unique_ptr<RowSource>> openSource(std::istream& input, const Import& import) {
  RS_TRY(validate(import));
  if (hasHeader(import)) return openCsvSource(input, import);
  return import.columns.empty() ? openJsonSource(input, import) : openMappedSource(input, import);
}

/// Writing a later line over an earlier one would leave cells where the later has empty fields, so the
/// winners are found first.
Result<KeyLedger> findLastLines(RowSource& source, const api::Context& context) {
  KeyLedger winners;
  for (uint64_t count = 0;; ++count) {
    if (count % 1024 == 0) RS_TRY(context.check());
    RS_LET(const auto item, source.next());
    if (!item) return winners;
    if (item->put) winners.handOver(item->put->row, item->line);
  }
}

Result<Counts> importSeekable(client::Client& client, std::istream& input, const Import& import,
                              const Observer& observer, const api::Context& context) {
  const Destination destination{client, import.table, import.splits};
  const auto start = input.tellg();
  RS_LET(auto source, openSource(input, import));
  RS_LET(bool created, prepareTable(*source, destination, context));
  std::optional<KeyLedger> winners;
  if (import.lastWins) {
    RS_LET(winners, findLastLines(*source, context));
    input.clear();
    input.seekg(start);
    RS_LET(source, openSource(input, import));
    RS_LET(const bool createdAgain, prepareTable(*source, destination, context));
    created |= createdAgain;
  }
  RS_LET(Counts counts, pump(*source, destination, std::move(winners), observer, context));
  counts.createdTable = created;
  return counts;
}

/// An export's own key, or else the first column.
Result<recipe::Recipe> likelyKey(std::istream& input, const Import& import) {
  const auto start = input.tellg();
  RS_LET(const auto reader, CsvReader::open(input, csvOptionsOf(import)));
  input.clear();
  input.seekg(start);
  const std::string column =
      isExportHeader(reader.columns()) ? std::string(kKeyColumn) : reader.columns().front();
  return recipe::Recipe::parse('{' + recipe::quoteColumn(column) + '}');
}

}  // namespace

Result<void> validate(const Import& import) {
  const auto refuse = [](const char* reason) { return Error(ErrorCode::InvalidArgument, reason); };
  RS_TRY(validate(import.table));
  if (import.family) RS_TRY(validateFamilyName(*import.family));
  if (import.skipEmpty && import.columns.empty()) return refuse("--skip-empty is only for --columns");
  if (hasHeader(import)) {
    if (import.key.text().empty())
      return refuse("--key is required: say how a row key is made, such as '{id}'");
    return {};
  }
  if (!import.key.text().empty() || import.family || import.lastWins)
    return refuse(
        "--key, --family and --last-wins are only for a file with a header, not for JSON Lines or --columns");
  if (import.format != Format::JsonLines) return validateMapping(import.columns);
  if (!import.columns.empty() || import.csv.separator)
    return refuse("--columns and --separator are not for JSON Lines");
  return {};
}

Result<Counts> importFile(client::Client& client, std::istream& input, const Import& import,
                          const Observer& observer, const api::Context& context) {
  if (!import.lastWins || input.tellg() >= 0) return importSeekable(client, input, import, observer, context);
  // A pipe cannot be read twice.
  RS_LET(std::fstream copy, openScratchFile());
  for (std::string chunk(64 << 10, '\0'); input && copy;) {
    RS_TRY(context.check());
    copy.write(chunk.data(), input.read(chunk.data(), std::ssize(chunk)).gcount());
  }
  if (input.bad() || !copy.flush() || !copy.seekg(0)) return scratchFileError();
  return importSeekable(client, copy, import, observer, context);
}

Result<Preview> previewImport(client::Client& client, std::istream& input, const Import& import,
                              const api::Context& context) {
  Import complete = import;
  if (hasHeader(import) && import.key.text().empty()) {
    RS_LET(complete.key, likelyKey(input, import));
  }
  RS_LET(const auto source, openSource(input, complete));
  RS_LET(Preview preview,
         previewOf(*source, {client, import.table, import.splits}, !import.lastWins, context));
  preview.key = complete.key.text();
  return preview;
}

}  // namespace rowscope::transfer
