#include "transfer/export.h"

#include <cstring>
#include <sstream>

#include "files/user_file.h"
#include "transfer/blueprint.h"
#include "transfer/csv_spool.h"
#include "transfer/json_lines.h"

namespace rowscope::transfer {
namespace {

Error writingFailed() { return makeError(ErrorCode::Disk, "Writing failed: {}", std::strerror(errno)); }

/// Calls `take` with each row, or each part of a big one.
Result<ExportCounts> scanForExport(client::Client& client, const Export& request,
                                   const std::function<Result<void>(const Row&)>& take,
                                   const ExportProgress& progress, const api::Context& context) {
  Scan scan = request.scan;
  scan.raw = false;
  scan.batch = 0;
  scan.cacheBlocks = false;
  // A filter would match older versions too, and so choose other cells than it was meant to.
  if (request.format == Format::JsonLines && !scan.filter) scan.maxVersions = kAllVersions;
  scan.allowPartial = true;
  ExportCounts counts;
  Bytes lastKey;
  uint64_t unreported = 0;
  for (auto scanner = client.scan(request.table, std::move(scan), context);;) {
    RS_LET(const auto row, scanner.next());
    if (!row) return counts;
    if (row->key() != lastKey) ++counts.rows;
    lastKey = row->key();
    counts.cells += row->cells.size();
    RS_TRY(take(*row));
    unreported += row->cells.bytes().size();
    if (unreported < 64 << 10) continue;
    unreported = 0;
    RS_TRY(context.check());
    if (progress) progress(counts);
  }
}

Result<ExportCounts> exportJsonLines(client::Client& client, const Export& request, std::ostream& output,
                                     const ExportProgress& progress, const api::Context& context) {
  std::string text;
  // One who may read a table but not describe it gets the rows without a header.
  const auto blueprint = readBlueprint(client, request.table, context);
  if (!blueprint && blueprint.error().code != ErrorCode::AccessDenied) return blueprint.error();
  if (blueprint) appendJsonHeader(text, *blueprint);
  const auto take = [&](const Row& row) -> Result<void> {
    appendJsonRow(text, row);
    if (text.size() < 256 << 10) return {};
    if (!(output << text)) return writingFailed();
    text.clear();
    return {};
  };
  RS_LET(const ExportCounts counts, scanForExport(client, request, take, progress, context));
  output << text;
  return counts;
}

Result<ExportCounts> exportCsv(client::Client& client, const Export& request, std::ostream& output,
                               const ExportProgress& progress, const api::Context& context) {
  RS_LET(CsvSpool spool, CsvSpool::open());
  RS_LET(ExportCounts counts,
         scanForExport(client, request, [&](const Row& row) { return spool.add(row); }, progress, context));
  counts.columns = spool.columns();
  if (request.byteOrderMark) output << "\uFEFF";
  RS_TRY(spool.write(output, request.format == Format::Tsv ? '\t' : ',', context));
  return counts;
}

}  // namespace

Result<ExportCounts> exportTable(client::Client& client, const Export& request, std::ostream& output,
                                 const ExportProgress& progress, const api::Context& context) {
  RS_LET(const ExportCounts counts, (request.format == Format::JsonLines ? exportJsonLines : exportCsv)(
                                        client, request, output, progress, context));
  if (!output.flush()) return writingFailed();
  return counts;
}

Result<ExportCounts> exportToFile(client::Client& client, const Export& request,
                                  const std::filesystem::path& file, const ExportProgress& progress,
                                  const api::Context& context) {
  ExportCounts counts;
  RS_TRY(files::saveStream(file, [&](std::ostream& output) -> Result<void> {
    RS_LET(counts, exportTable(client, request, output, progress, context));
    return {};
  }));
  return counts;
}

Result<std::string> previewExport(client::Client& client, Export request, const api::Context& context) {
  constexpr int64_t kRows = 20;
  constexpr int kCellsPerFamily = 50;
  constexpr size_t kLineBytes = 1000;
  request.scan.limit = request.scan.limit > 0 ? std::min(request.scan.limit, kRows) : kRows;
  request.scan.cellLimitPerFamily = kCellsPerFamily;
  request.byteOrderMark = false;
  std::stringstream whole;
  RS_TRY(exportTable(client, request, whole, {}, context));
  std::string text;
  std::string line;
  for (int64_t count = 0; count <= 2 * kRows && std::getline(whole, line); ++count)
    text += line.size() > kLineBytes ? line.substr(0, kLineBytes) + "…\n" : line + '\n';
  return text;
}

}  // namespace rowscope::transfer
