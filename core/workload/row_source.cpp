#include "workload/row_source.h"

#include "model/clock.h"
#include "model/filter.h"
#include "workload/traffic_table.h"

namespace rowscope::workload {
namespace {

class Trips final : public RowSource {
 public:
  explicit Trips(uint64_t loaded) : loaded_(loaded) {}

  uint64_t size() const override { return loaded_; }
  Bytes key(uint64_t row) const override { return tripKey(row); }
  Write rewrite(uint64_t row) const override { return {tripRow(row)}; }

  /// New trips come round again, so that traffic left running does not fill the disk.
  Write append(uint64_t number) const override { return {tripRow(loaded_ + number % loaded_)}; }

 private:
  const uint64_t loaded_;
};

class NumberedRows final : public RowSource {
 public:
  explicit NumberedRows(uint64_t loaded) : loaded_(loaded) {}

  uint64_t size() const override { return loaded_; }
  Bytes key(uint64_t row) const override { return trafficKey(row); }
  Write rewrite(uint64_t row) const override { return {trafficRow(trafficKey(row), row)}; }

  /// They expire, so that traffic left running does not fill the disk.
  Write append(uint64_t number) const override {
    constexpr int64_t kLifeMs = 600'000;
    Write write{trafficRow(fmt::format("t{}-{:010}", startedMs_, number), number)};
    write.mutation.ttlMs = kLifeMs;
    return write;
  }

 private:
  const uint64_t loaded_;
  const int64_t startedMs_ = wallClockMs();
};

class OwnRows final : public RowSource {
 public:
  /// The first cell of some rows from each region.
  Result<void> read(client::Client& client, const TableName& table, const api::Context& context) {
    constexpr size_t kRows = 100'000;
    constexpr size_t kBytes = 64 << 20;
    RS_LET(const auto regions, client.regions(table, context));
    for (const auto& location : regions) {
      Scan scan;
      scan.startRow = location.region.startKey;
      scan.stopRow = location.region.endKey;
      scan.limit = static_cast<int64_t>(kRows / regions.size()) + 1;
      scan.filter = makeFilter(FirstKeyOnlyFilter{});
      scan.cacheBlocks = false;
      auto scanner = client.scan(table, std::move(scan), context);
      for (size_t bytes = 0; bytes <= kBytes / regions.size(); bytes += rows_.back().cells.bytes().size()) {
        RS_LET(auto row, scanner.next());
        if (!row) break;
        rows_.push_back(*std::move(row));
      }
    }
    if (rows_.empty())
      return makeError(ErrorCode::InvalidArgument, "{} has no rows to read or write", table.text());
    return {};
  }

  uint64_t size() const override { return rows_.size(); }
  Bytes key(uint64_t row) const override { return Bytes(rows_[row].key()); }

  /// The condition keeps a cell that someone has changed or deleted since from coming back.
  Write rewrite(uint64_t row) const override {
    const Cell cell = rows_[row].cells.front();
    Write write{Mutation::put(Bytes(cell.row)), Condition{.timeRange = TimeRange::at(cell.timestamp)}};
    write.mutation.add(cell.family, cell.qualifier, cell.value, cell.timestamp);
    write.condition->filter = makeFilter(ColumnValueFilter{
        Bytes(cell.family), Bytes(cell.qualifier), {.comparator = {.value = Bytes(cell.value)}}});
    return write;
  }

 private:
  std::vector<Row> rows_;
};

}  // namespace

Result<std::unique_ptr<RowSource>> RowSource::open(client::Client& client, const TableName& table, bool trips,
                                                   const api::Context& context) {
  RS_LET(const auto schema, client.call(api::DescribeTable{.table = table}, context));
  if (const uint64_t loaded = loadedTrips(schema); trips && loaded > 0)
    return std::make_unique<Trips>(loaded);
  if (const uint64_t loaded = loadedTrafficRows(schema); loaded > 0)
    return std::make_unique<NumberedRows>(loaded);
  auto rows = std::make_unique<OwnRows>();
  RS_TRY(rows->read(client, table, context));
  return rows;
}

}  // namespace rowscope::workload
