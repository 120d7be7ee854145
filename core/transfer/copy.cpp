#include "transfer/copy.h"

#include <algorithm>

#include "model/translate.h"
#include "transfer/blueprint.h"
#include "transfer/export_form.h"
#include "transfer/pump.h"

namespace rowscope::transfer {
namespace {

constexpr size_t kBytesPerCopiedPut = 1 << 20;
constexpr size_t kLeastRegionsUnderSalt = 16;
constexpr size_t kMaxSaltValues = 65'536;

/// Gives a row the key that a recipe makes of its cells.
class Rekeyer {
 public:
  static Result<Rekeyer> bind(const recipe::Recipe& recipe) {
    RS_LET(auto keys, recipe::KeyBuilder::bind(recipe, recipe.columns()));
    return Rekeyer(std::move(keys));
  }

  Result<Bytes> keyOf(const Row& row, uint64_t number) const {
    int64_t newest = 0;
    for (const Cell cell : row.cells) newest = std::max(newest, cell.timestamp);
    const std::string timestamp = std::to_string(newest);
    std::vector<std::string_view> fields;
    for (const Bytes& name : names_) {
      RS_LET(fields.emplace_back(), name == kKeyColumn    ? row.key()
                                    : name == "timestamp" ? BytesView(timestamp)
                                                          : valueOf(row, name));
    }
    Bytes key;
    RS_TRY(keys_.build(fields, number, key));
    return key;
  }

  /// None unless the key starts with a salt or a short hash.
  std::vector<Bytes> evenSplits(size_t regions) const {
    const auto values = keys_.possibleValues(0, kMaxSaltValues).value_or(std::vector<Bytes>());
    regions = std::min(regions, values.size());
    std::vector<Bytes> points;
    for (size_t i = 1; i < regions; ++i) points.push_back(values[i * values.size() / regions]);
    return points;
  }

 private:
  explicit Rekeyer(recipe::KeyBuilder keys) : keys_(std::move(keys)) {
    for (const std::string& name : keys_.recipe().columns()) names_.push_back(unescapeBytes(name));
  }

  static Result<BytesView> valueOf(const Row& row, BytesView name) {
    if (const size_t colon = name.find(':'); colon != BytesView::npos) {
      if (const auto value = row.value(name.substr(0, colon), name.substr(colon + 1))) return *value;
    }
    std::optional<Cell> found;
    for (const Cell cell : row.cells) {
      if (cell.qualifier != name || (found && found->family == cell.family)) continue;
      if (found)
        return makeError(ErrorCode::InvalidArgument,
                         "two of its families have a column {}. Name the family too", readableBytes(name));
      found = cell;
    }
    if (found) return found->value;
    return makeError(ErrorCode::InvalidArgument, "it has no column {}", readableBytes(name));
  }

  recipe::KeyBuilder keys_;
  std::vector<Bytes> names_;
};

class TableSource : public RowSource {
 public:
  TableSource(client::Scanner scanner, Result<Blueprint> blueprint, std::optional<Rekeyer> rekeyer,
              bool choosesSplits)
      : scanner_(std::move(scanner)),
        blueprint_(std::move(blueprint)),
        rekeyer_(std::move(rekeyer)),
        choosesSplits_(choosesSplits) {}

  Result<Blueprint> aimAt(const TableSchema* table) override {
    if (!blueprint_) return table ? Blueprint() : blueprint_;
    if (table) {
      for (const FamilySchema& family : blueprint_->schema.families)
        RS_TRY(requireFamily(*table, family.name));
    } else if (rekeyer_ && choosesSplits_) {
      blueprint_->splits =
          rekeyer_->evenSplits(std::max(kLeastRegionsUnderSalt, blueprint_->splits.size() + 1));
      if (blueprint_->splits.empty())
        note(translate("Transfer",
                       "The old split points do not fit the new keys, so the table starts with one region. "
                       "You can name others."));
    }
    return blueprint_;
  }

  Result<std::optional<Item>> next() override {
    if (rest_.empty()) {
      RS_LET(const auto row, scanner_.next());
      if (!row) return std::nullopt;
      bytesRead_ += row->cells.bytes().size();
      if (!std::exchange(partial_, row->partial) || row->key() != key_) ++rows_;
      const Result<Bytes> key = rekeyer_ ? rekeyer_->keyOf(*row, rows_ - 1) : Bytes(row->key());
      if (!key) return Item{rows_, key.error().during(readableBytes(row->key()))};
      key_ = *key;
      rest_ = row->cells;
    }
    Mutation put = Mutation::put(key_);
    put.cells.reserve(std::min(rest_.bytes().size(), kBytesPerCopiedPut));
    for (const Cell cell : rest_) {
      put.add(cell.family, cell.qualifier, cell.value, cell.timestamp);
      if (put.cells.bytes().size() >= kBytesPerCopiedPut) break;
    }
    rest_.takeFront(put.cells.size());
    if (const auto valid = validate(put); !valid)
      return Item{rows_, valid.error().during(readableBytes(key_))};
    return Item{rows_, std::move(put)};
  }

  bool makesKeys() const override { return rekeyer_.has_value(); }
  std::string_view noun() const override { return "row"; }
  uint64_t bytesRead() const override { return bytesRead_; }

 private:
  client::Scanner scanner_;
  Result<Blueprint>
      blueprint_;  ///< A user who may only read gets none, and can copy into a table that exists.
  const std::optional<Rekeyer> rekeyer_;
  const bool choosesSplits_;
  Bytes key_;
  CellBlock rest_;  ///< Of the row that is being given out.
  bool partial_ = false;
  uint64_t rows_ = 0;
  uint64_t bytesRead_ = 0;
};

Result<void> checkTarget(client::Client& source, client::Client& target, const Copy& copy,
                         const api::Context& context) {
  if (target.readOnly()) return Error(ErrorCode::ReadOnly, "The connection to the target is read-only");
  RS_LET(const auto existing, findTable(target, copy.to, context));
  if (!existing) return {};
  if (!copy.append)
    return makeError(ErrorCode::TableExists,
                     "{} exists already. Choose another name, or add the rows to it (--append)",
                     copy.to.text());
  if (copy.from != copy.to) return {};
  RS_LET(const auto here, source.call(api::GetClusterStatus{}, context));
  RS_LET(const auto there, target.call(api::GetClusterStatus{}, context));
  if (here.clusterId != there.clusterId || here.master != there.master) return {};
  return makeError(ErrorCode::InvalidArgument, "{} cannot be copied into itself", copy.from.text());
}

Result<TableSource> openTableSource(client::Client& source, const Copy& copy, int64_t limit,
                                    const api::Context& context) {
  auto blueprint = readBlueprint(source, copy.from, context);
  if (!blueprint && blueprint.error().code != ErrorCode::AccessDenied) return blueprint.error();
  std::optional<Rekeyer> rekeyer;
  if (copy.key) {
    RS_LET(rekeyer, Rekeyer::bind(*copy.key));
  }
  Scan scan;
  scan.maxVersions = kAllVersions;
  scan.cacheBlocks = false;
  scan.allowPartial = !rekeyer;
  scan.limit = limit;
  return TableSource(source.scan(copy.from, std::move(scan), context), std::move(blueprint),
                     std::move(rekeyer), !copy.splits);
}

}  // namespace

Result<Preview> previewCopy(client::Client& source, client::Client& target, const Copy& copy,
                            const api::Context& context) {
  RS_LET(TableSource rows, openTableSource(source, copy, Preview::kRows, context));
  RS_TRY(checkTarget(source, target, copy, context));
  return previewOf(rows, {target, copy.to, copy.splits}, true, context);
}

Result<Counts> copyTable(client::Client& source, client::Client& target, const Copy& copy,
                         const Observer& observer, const api::Context& context) {
  // This also finds a disabled source or a misspelt column before there is a table to clean up.
  RS_LET(const Preview first, previewCopy(source, target, copy, context));
  if (!first.entries.empty() &&
      std::ranges::none_of(first.entries, [](const auto& entry) { return entry.problem.empty(); })) {
    return makeError(ErrorCode::InvalidArgument, "None of the first {} rows can be copied, so none was. {}",
                     first.entries.size(), first.entries.front().problem);
  }
  RS_LET(TableSource rows, openTableSource(source, copy, 0, context));
  const Destination destination{target, copy.to, copy.splits};
  RS_LET(const bool created, prepareTable(rows, destination, context));
  RS_LET(Counts counts, pump(rows, destination, std::nullopt, observer, context));
  counts.createdTable = created;
  return counts;
}

}  // namespace rowscope::transfer
