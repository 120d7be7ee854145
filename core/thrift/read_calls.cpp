// The service's gets and scans.

#include "filter/language.h"
#include "thrift/service.h"

namespace rowscope::thrift {
namespace {

template <class Request>
Request queryOf(const Names& columns, int64_t before, const Extras& attributes) {
  Request query;
  for (const Bytes& text : columns) {
    if (const auto [family, qualifier] = columnOf(text); qualifier) {
      query.addColumn(family, *qualifier);
    } else {
      query.addFamily(family);
    }
  }
  query.timeRange.max = before;
  query.attributes = attributes;
  return query;
}

}  // namespace

void Service::get(Versions& answer, const Bytes& table, const Bytes& row, const Bytes& column,
                  const Extras& attributes) {
  getVer(answer, table, row, column, 1, attributes);
}

void Service::getVer(Versions& answer, const Bytes& table, const Bytes& row, const Bytes& column,
                     int32_t versions, const Extras& attributes) {
  getVerTs(answer, table, row, column, kLatestTimestamp, versions, attributes);
}

void Service::getVerTs(Versions& answer, const Bytes& table, const Bytes& row, const Bytes& column,
                       int64_t timestamp, int32_t versions, const Extras& attributes) {
  auto request = queryOf<Get>({column}, timestamp, attributes);
  request.row = row;
  request.maxVersions = versions;
  answer = versionsOf(orThrow(client_->get(table, std::move(request), context_)));
}

void Service::getRow(Rows& answer, const Bytes& table, const Bytes& row, const Extras& attributes) {
  getRowWithColumnsTs(answer, table, row, {}, kLatestTimestamp, attributes);
}

void Service::getRowTs(Rows& answer, const Bytes& table, const Bytes& row, int64_t timestamp,
                       const Extras& attributes) {
  getRowWithColumnsTs(answer, table, row, {}, timestamp, attributes);
}

void Service::getRowWithColumns(Rows& answer, const Bytes& table, const Bytes& row, const Names& columns,
                                const Extras& attributes) {
  getRowWithColumnsTs(answer, table, row, columns, kLatestTimestamp, attributes);
}

void Service::getRowWithColumnsTs(Rows& answer, const Bytes& table, const Bytes& row, const Names& columns,
                                  int64_t timestamp, const Extras& attributes) {
  auto request = queryOf<Get>(columns, timestamp, attributes);
  request.row = row;
  addRow(answer, orThrow(client_->get(table, std::move(request), context_)));
}

void Service::getRows(Rows& answer, const Bytes& table, const Names& rows, const Extras& attributes) {
  getRowsWithColumnsTs(answer, table, rows, {}, kLatestTimestamp, attributes);
}

void Service::getRowsTs(Rows& answer, const Bytes& table, const Names& rows, int64_t timestamp,
                        const Extras& attributes) {
  getRowsWithColumnsTs(answer, table, rows, {}, timestamp, attributes);
}

void Service::getRowsWithColumns(Rows& answer, const Bytes& table, const Names& rows, const Names& columns,
                                 const Extras& attributes) {
  getRowsWithColumnsTs(answer, table, rows, columns, kLatestTimestamp, attributes);
}

void Service::getRowsWithColumnsTs(Rows& answer, const Bytes& table, const Names& rows, const Names& columns,
                                   int64_t timestamp, const Extras& attributes) {
  auto request = queryOf<Get>(columns, timestamp, attributes);
  std::vector<Action> gets;
  for (const Bytes& row : rows) {
    request.row = row;
    gets.emplace_back(request);
  }
  for (auto& found : client_->batch(table, std::move(gets), context_))
    addRow(answer, orThrow(std::move(found)));
}

int32_t Service::scannerOpenWithScan(const Bytes& table, const idl::ScanOptions& options,
                                     const Extras& attributes) {
  auto scan = queryOf<Scan>(options.columns, options.__isset.timestamp ? options.timestamp : kLatestTimestamp,
                            attributes);
  scan.startRow = options.startRow;
  scan.stopRow = options.stopRow;
  scan.includeStop = !scan.startRow.empty() && scan.startRow == scan.stopRow;
  scan.reversed = options.reversed;
  scan.caching = std::max(options.caching, 0);
  scan.batch = std::max(options.batchSize, 0);
  scan.cacheBlocks = !options.__isset.cacheBlocks || options.cacheBlocks;
  if (options.__isset.filter) scan.filter = orThrow(filter::parseFilter(options.filter));
  return orThrow(scans_.add(client_->scan(table, std::move(scan), context_), options.sortColumns));
}

int32_t Service::scannerOpen(const Bytes& table, const Bytes& start, const Names& columns,
                             const Extras& attributes) {
  return scannerOpenWithStop(table, start, {}, columns, attributes);
}

int32_t Service::scannerOpenTs(const Bytes& table, const Bytes& start, const Names& columns,
                               int64_t timestamp, const Extras& attributes) {
  return scannerOpenWithStopTs(table, start, {}, columns, timestamp, attributes);
}

int32_t Service::scannerOpenWithStop(const Bytes& table, const Bytes& start, const Bytes& stop,
                                     const Names& columns, const Extras& attributes) {
  return scannerOpenWithStopTs(table, start, stop, columns, kLatestTimestamp, attributes);
}

int32_t Service::scannerOpenWithStopTs(const Bytes& table, const Bytes& start, const Bytes& stop,
                                       const Names& columns, int64_t timestamp, const Extras& attributes) {
  idl::ScanOptions options;
  options.__set_startRow(start);
  options.__set_stopRow(stop);
  options.__set_columns(columns);
  options.__set_timestamp(timestamp);
  return scannerOpenWithScan(table, options, attributes);
}

int32_t Service::scannerOpenWithPrefix(const Bytes& table, const Bytes& prefix, const Names& columns,
                                       const Extras& attributes) {
  return scannerOpenWithStop(table, prefix, endOfPrefix(prefix), columns, attributes);
}

void Service::scannerGet(Rows& answer, int32_t id) { scannerGetList(answer, id, 1); }

void Service::scannerGetList(Rows& answer, int32_t id, int32_t count) {
  const auto scan = orRefuse(scans_.find(id));
  const std::lock_guard lock(scan->reading);
  while (std::ssize(answer) < count) {
    const auto row = orThrow(scan->scanner.next());
    if (!row) break;
    addRow(answer, *row, scan->sortColumns);
  }
}

void Service::scannerClose(int32_t id) {
  orRefuse(scans_.find(id));
  scans_.remove(id);
}

}  // namespace rowscope::thrift
