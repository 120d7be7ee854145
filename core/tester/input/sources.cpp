#include "tester/input/sources.h"

#include <iostream>

#include "files/user_file.h"
#include "model/text.h"
#include "recipe/splits.h"
#include "tester/input/generator.h"
#include "tester/input/table_sample.h"
#include "transfer/csv_reader.h"

namespace rowscope::tester {
namespace {

Result<Records> readCsv(std::istream& input, const Source& source, const Progress& progress,
                        const api::Context& context) {
  RS_LET(auto reader, transfer::CsvReader::open(input, {.encoding = source.encoding}));
  RecordsBuilder builder(reader.columns());
  uint64_t skipped = 0;
  std::string firstSkipped;
  while (source.count == 0 || builder.size() < source.count) {
    RS_TRY(checkIn(builder.size() + skipped, 0, progress, context));
    RS_LET(const auto* record, reader.next());
    if (!record) break;
    if (record->problem.empty()) {
      RS_TRY(builder.add(record->fields));
    } else if (skipped++ == 0) {
      firstSkipped = fmt::format("line {}: {}", record->line, record->problem);
    }
  }
  Records records = builder.finish();
  records.skippedLines = skipped;
  records.firstSkipped = std::move(firstSkipped);
  return records;
}

Result<Records> readKeys(std::istream& input, const Source& source, const Progress& progress,
                         const api::Context& context) {
  RecordsBuilder builder({std::string(kKeyColumn)});
  // Room for the longest key with every byte escaped, so that a file with no line ends is refused early.
  std::string buffer(4 * kMaxRowLength + 8, '\0');
  for (uint64_t number = 0; source.count == 0 || builder.size() < source.count; ++number) {
    RS_TRY(checkIn(number, 0, progress, context));
    if (!input.getline(buffer.data(), static_cast<std::streamsize>(buffer.size()))) {
      if (input.bad()) return makeError(ErrorCode::Disk, "line {} could not be read", number + 1);
      if (input.eof()) break;
      return makeError(ErrorCode::InvalidArgument, "line {} is longer than any row key", number + 1);
    }
    std::string_view line(buffer.data(), input.gcount() - (input.eof() ? 0 : 1));
    if (number == 0 && (line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF"))) {
      return Error(ErrorCode::InvalidArgument, "the file is UTF-16; save it as UTF-8");
    }
    if (number == 0) line = withoutByteOrderMark(line);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty()) continue;
    const Bytes key = unescapeBytes(line);
    const std::string_view field = key;
    RS_TRY(builder.add({&field, 1}));
  }
  return builder.finish();
}

Result<Records> readSource(const Source& source, client::Client* client, const Progress& progress,
                           const api::Context& context) {
  const uint64_t count = source.count > 0 ? source.count : Source::kDefaultCount;
  if (source.kind == Source::Kind::Generator)
    return generateRecords(source.location, count, progress, context);
  if (source.kind == Source::Kind::Table) {
    if (!client) return Error(ErrorCode::Unreachable, "sampling a table needs an open cluster");
    return sampleTable(*client, source, count, progress, context);
  }
  const auto read = source.kind == Source::Kind::Csv ? &readCsv : &readKeys;
  if (source.location == "-") return read(std::cin, source, progress, context);
  RS_LET(auto file, files::openInput(source.location));
  auto records = read(file, source, progress, context);
  if (!records) return records.error().during(source.location);
  return records;
}

}  // namespace

Result<Records> loadRecords(const Source& source, client::Client* client, const Progress& progress,
                            const api::Context& context) {
  RS_LET(Records records, readSource(source, client, progress, context));
  if (records.size() > 0) return records;
  return makeError(ErrorCode::InvalidArgument, "{} holds no records{}{}", source.location,
                   records.firstSkipped.empty() ? "" : "; ", records.firstSkipped);
}

Result<std::string> splitsOfTable(client::Client& client, const TableName& table,
                                  const api::Context& context) {
  RS_LET(const auto regions, client.regions(table, context));
  std::vector<Bytes> points;
  for (const RegionLocation& location : regions) {
    if (!location.region.startKey.empty()) points.push_back(location.region.startKey);
  }
  return recipe::formatSplits(points);
}

}  // namespace rowscope::tester
