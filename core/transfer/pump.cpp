#include "transfer/pump.h"

#include <deque>

#include "browse/schema_edit.h"
#include "client/buffered_writer.h"
#include "model/clock.h"
#include "model/translate.h"
#include "model/units.h"

namespace rowscope::transfer {
namespace {

constexpr size_t kPreviewBytes = 16 << 20;

/// Writes puts, of which several in a run may be parts of one row, and counts the rows.
class RowWriter {
 public:
  RowWriter(const Destination& destination, const api::Context& context)
      : writer_(destination.client, destination.table, context, client::BufferedWriter::Sending::InHalves) {}

  Result<void> add(Mutation put) {
    if (put.row == lastRow_) laterParts_.push_back(added_);
    lastRow_ = put.row;
    ++added_;
    return writer_.add(std::move(put));
  }

  uint64_t rowsAcknowledged() {
    for (; !laterParts_.empty() && laterParts_.front() < writer_.acknowledged(); laterParts_.pop_front())
      ++laterPartsAcknowledged_;
    return writer_.acknowledged() - laterPartsAcknowledged_;
  }

  Result<void> flush() { return writer_.flush(); }
  void abandon() { writer_.abandon(); }

 private:
  client::BufferedWriter writer_;
  Bytes lastRow_;
  uint64_t added_ = 0;
  std::deque<uint64_t> laterParts_;
  uint64_t laterPartsAcknowledged_ = 0;
};

/// Notices cells that a table takes without complaint, and then does not keep.
class LossWatch {
 public:
  explicit LossWatch(const TableSchema& schema) {
    const int64_t now = wallClockMs();
    for (const FamilySchema& family : schema.families) {
      const auto options = family.options();
      if (!options) continue;
      const bool expires = options->ttlSeconds != kForever && options->minVersions == 0;
      families_[family.name] = {options->maxVersions, expires ? now - (options->ttlSeconds * 1000LL) : 0};
    }
  }

  void check(const Mutation& put, Notes& notes) const {
    Cell previous;
    int versions = 0;
    for (const Cell cell : put.cells) {
      if (cell.timestamp == kLatestTimestamp) continue;
      versions = cell.qualifier == previous.qualifier && cell.family == previous.family ? versions + 1 : 1;
      previous = cell;
      const auto limits = families_.find(cell.family);
      if (limits == families_.end()) continue;
      if (versions == limits->second.versions + 1LL)
        notes.emplace(translate("Transfer",
                                "Some cells have more versions than their family keeps, so the oldest are "
                                "lost. Raise VERSIONS to keep them."));
      if (cell.timestamp < limits->second.oldest)
        notes.emplace(translate(
            "Transfer", "Some cells are older than their family's time to live, so they vanish at once."));
    }
  }

 private:
  struct Limits {
    int versions;
    int64_t oldest;
  };
  std::map<Bytes, Limits, std::less<>> families_;
};

std::string repeatedKey(const RowSource& source, uint64_t first, BytesView key) {
  return fmt::format("{} {} already took its key, {}", source.noun(), first, readableBytes(key));
}

Result<Blueprint> blueprintFor(RowSource& source, const Destination& destination) {
  RS_LET(Blueprint blueprint, source.aimAt(nullptr));
  blueprint.schema.name = destination.table;
  if (destination.splits) blueprint.splits = *destination.splits;
  // These belong to the cluster that the schema came from, or would refuse the rows.
  for (const char* key : {"hbase.store.file-tracker.impl", "IS_META", "READONLY"})
    blueprint.schema.attributes.erase(key);
  return blueprint;
}

}  // namespace

Result<std::optional<TableSchema>> findTable(client::Client& client, const TableName& table,
                                             const api::Context& context) {
  RS_TRY(validate(table));
  auto schema = client.call(api::DescribeTable{.table = table}, context);
  if (schema) return *std::move(schema);
  if (schema.error().code == ErrorCode::AccessDenied) return TableSchema{.name = table};
  if (schema.error().code == ErrorCode::TableNotFound) return std::nullopt;
  return schema.error();
}

Result<bool> prepareTable(RowSource& source, const Destination& destination, const api::Context& context) {
  RS_LET(auto existing, findTable(destination.client, destination.table, context));
  if (!existing) {
    RS_LET(Blueprint blueprint, blueprintFor(source, destination));
    const auto created = browse::createTable(destination.client, std::move(blueprint.schema),
                                             std::move(blueprint.splits), context);
    if (created) return true;
    if (created.error().code != ErrorCode::TableExists) return created.error();
    // Another import got there first.
    RS_LET(existing, destination.client.call(api::DescribeTable{.table = destination.table}, context));
  }
  RS_TRY(source.aimAt(&*existing));
  return false;
}

Result<Counts> pump(RowSource& source, const Destination& destination, std::optional<KeyLedger> winners,
                    const Observer& observer, const api::Context& context) {
  RS_LET(const auto schema, findTable(destination.client, destination.table, context));
  const LossWatch losses(schema.value_or(TableSchema()));
  const bool lastWins = winners.has_value();
  KeyLedger ledger = std::move(winners).value_or(KeyLedger());
  RowWriter writer(destination, context);
  Counts counts{.headerLine = source.headerLine()};
  const auto updateCounts = [&] {
    counts.written = writer.rowsAcknowledged();
    counts.bytesRead = source.bytesRead();
  };
  const auto take = [&](RowSource::Item& item) -> Result<void> {
    const uint64_t winner =
        item.put && source.makesKeys() ? ledger.claim(item.put->row, item.line) : item.line;
    if (item.put && winner == item.line) {
      losses.check(*item.put, counts.notes);
      return writer.add(*std::move(item.put));
    }
    const bool givesWay = item.put && lastWins;
    ++(givesWay ? counts.superseded : counts.rejected);
    if (!givesWay && observer.rejected)
      observer.rejected(item.line,
                        item.put ? repeatedKey(source, winner, item.put->row) : item.put.error().message);
    return {};
  };

  bool sourceFailed = false;
  Result<void> outcome = [&]() -> Result<void> {
    while (true) {
      auto item = source.next();
      sourceFailed = !item;
      if (!item) return item.error();
      if (!*item) return {};
      if (counts.bytesRead == 0 || source.bytesRead() - counts.bytesRead >= 64 << 10) {
        RS_TRY(context.check());
        updateCounts();
        if (observer.progress) observer.progress(counts);
      }
      RS_TRY(take(**item));
    }
  }();
  // The rows before a damaged line are still written.
  if (outcome || (sourceFailed && context.check())) {
    if (auto flushed = writer.flush(); !flushed) outcome = std::move(flushed);
  }
  writer.abandon();
  updateCounts();
  counts.notes.insert(source.notes().begin(), source.notes().end());
  if (outcome) return counts;
  return outcome.error().during(fmt::format("Stopped after writing {} rows", countText(counts.written)));
}

Result<Preview> previewOf(RowSource& source, const Destination& destination, bool reportRepeats,
                          const api::Context& context) {
  Preview preview;
  RS_LET(const auto existing, findTable(destination.client, destination.table, context));
  if (existing) {
    RS_TRY(source.aimAt(&*existing));
  } else {
    RS_LET(preview.newTable, blueprintFor(source, destination));
  }
  const LossWatch losses(existing ? *existing : preview.newTable->schema);
  KeyLedger ledger;
  for (size_t bytes = 0; preview.entries.size() < Preview::kRows && bytes < kPreviewBytes;) {
    auto item = source.next();
    if (!item && preview.entries.empty()) return item.error();
    if (!item) preview.entries.push_back({.problem = item.error().message});
    if (!item || !*item) break;
    auto& [line, put] = **item;
    if (!put) {
      preview.entries.push_back({.line = line, .problem = put.error().message});
      continue;
    }
    losses.check(*put, preview.notes);
    bytes += put->cells.bytes().size();
    const uint64_t first = reportRepeats && source.makesKeys() ? ledger.claim(put->row, line) : line;
    preview.entries.push_back(
        {line, put->row, put->cells.finish(), first == line ? "" : repeatedKey(source, first, put->row)});
  }
  preview.notes.insert(source.notes().begin(), source.notes().end());
  return preview;
}

}  // namespace rowscope::transfer
