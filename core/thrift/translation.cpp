#include "thrift/translation.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

namespace rowscope::thrift {
namespace {

idl::Version versionOf(const Cell& cell) {
  idl::Version version;
  version.value = cell.value;
  version.timestamp = cell.timestamp;
  return version;
}

}  // namespace

Column columnOf(BytesView text) {
  const size_t colon = text.find(':');
  return colon == BytesView::npos ? Column{text} : Column{text.substr(0, colon), text.substr(colon + 1)};
}

Result<Column> wholeColumnOf(BytesView text) {
  if (const Column column = columnOf(text); column.qualifier) return column;
  return makeError(ErrorCode::InvalidArgument, "A write needs family:qualifier, but the column is '{}'",
                   escapeBytes(text));
}

Versions versionsOf(const Row& row) {
  Versions versions;
  for (const Cell cell : row.cells) versions.push_back(versionOf(cell));
  return versions;
}

void addRow(Rows& rows, const Row& row, bool asSortedList) {
  if (row.empty()) return;
  idl::RowCells& entry = rows.emplace_back();
  entry.row = row.key();
  entry.__isset.sortedColumns = asSortedList;
  entry.__isset.columns = !asSortedList;
  for (const Cell cell : row.cells) {
    Bytes column = Bytes(cell.family).append(":").append(cell.qualifier);
    if (asSortedList) {
      idl::NamedVersion& named = entry.sortedColumns.emplace_back();
      named.column = std::move(column);
      named.version = versionOf(cell);
    } else {
      entry.columns.emplace_hint(entry.columns.end(), std::move(column), versionOf(cell));
    }
  }
}

Result<FamilySchema> familyOf(const idl::Family& family) {
  if (family.name.empty()) return Error(ErrorCode::InvalidArgument, "column name is empty");
  return FamilySchema{
      .name = Bytes(columnOf(family.name).family),
      .attributes = {{"VERSIONS", std::to_string(family.maxVersions)},
                     {"COMPRESSION", absl::AsciiStrToUpper(family.compression)},
                     {"IN_MEMORY", fmt::format("{}", family.inMemory)},
                     {"BLOCKCACHE", fmt::format("{}", family.blockCacheEnabled)},
                     {"TTL", std::to_string(family.timeToLive > 0 ? family.timeToLive : kForever)},
                     {"BLOOMFILTER", family.bloomFilterType}}};
}

idl::Family describeFamily(const FamilySchema& family) {
  // From the texts, since Apache HBase may have codecs that FamilyOptions does not know.
  const auto number = [&](const char* name, int32_t otherwise) {
    int32_t value = 0;
    return absl::SimpleAtoi(family.attribute(name), &value) ? value : otherwise;
  };
  const auto flag = [&](const char* name) { return absl::AsciiStrToLower(family.attribute(name)) == "true"; };
  idl::Family described;
  described.name = family.name + ':';
  described.maxVersions = number("VERSIONS", 1);
  described.compression = absl::AsciiStrToUpper(family.attribute("COMPRESSION"));
  described.inMemory = flag("IN_MEMORY");
  described.bloomFilterType = absl::AsciiStrToUpper(family.attribute("BLOOMFILTER"));
  described.blockCacheEnabled = flag("BLOCKCACHE");
  described.timeToLive = number("TTL", kForever);
  return described;
}

idl::Region describeRegion(const RegionLocation& location) {
  idl::Region region;
  region.startKey = location.region.startKey;
  region.endKey = location.region.endKey;
  region.id = location.region.id;
  region.name = location.name;
  region.host = location.server.host;
  region.port = location.server.port;
  return region;
}

void throwIoError(const Error& error) {
  idl::IoError exception;
  exception.message = error.javaClass() + ": " + error.message;
  exception.canRetry = retryFor(error.code) != Retry::Never && !error.mayHaveApplied;
  throw std::move(exception);
}

}  // namespace rowscope::thrift
