#include "sandbox/region/meta_reader.h"

#include <utility>

namespace rowscope::sandbox {
namespace {

/// A client that looks for one region scans backwards or sets a limit, and stops within this many rows.
constexpr int64_t kRowsOfMetaLookup = 16;

/// The rows of hbase:meta are not in byte order, so each is read as if it were a region of its own.
class MetaReader final : public storage::RowSource {
 public:
  MetaReader(const Region& region, RegionViewPtr view, const storage::ReadSpec& read, const Scan& scan)
      : region_(region), view_(std::move(view)), read_(read), unfetched_(scan) {
    unfetched_.limit = scan.reversed || scan.limit > 0 ? kRowsOfMetaLookup : 0;
  }

  /// A lookup gets its first rows, and the rest only if it goes on. Any other scan sees one moment.
  Result<void> fetch() {
    RS_LET(rows_, region_.services().host.metaRows(unfetched_));
    opened_ = 0;
    fetchedAll_ = std::exchange(unfetched_.limit, 0) == 0 || std::ssize(rows_) < kRowsOfMetaLookup;
    if (fetchedAll_) return {};
    unfetched_.startRow = rows_.back().front().row;
    unfetched_.includeStart = false;
    return {};
  }

  Result<storage::RowStep> next(CellBuffer& cells, storage::ReadProgress& progress) override {
    const size_t before = cells.size();
    while (hasMore() && cells.size() == before) {
      if (!reader_) RS_TRY(openRow(rows_[opened_++]));
      RS_LET(const storage::RowStep step, reader_->next(cells, progress));
      if (step.partial) return step;
      reader_.reset();
      if (opened_ == rows_.size() && !fetchedAll_) RS_TRY(fetch());
    }
    return storage::RowStep{.more = hasMore()};
  }

 private:
  bool hasMore() const {
    return (reader_ || opened_ < rows_.size()) && !(read_.filter && read_.filter->filterAllRemaining());
  }

  Result<void> openRow(const CellBlock& row) {
    auto view = std::make_shared<RegionView>(*view_);
    for (Store& store : view->stores) {
      store.active = std::make_shared<storage::MemStore>(Bytes(store.family()));
      for (const Cell cell : row) {
        if (cell.family == store.family()) store.active->add(cell);
      }
    }
    read_.rows = storage::RowRange::only(row.front().row);
    reader_.emplace(RegionSnapshot{std::move(view)}, read_, nullptr);
    return reader_->open(region_);
  }

  const Region& region_;
  RegionViewPtr view_;
  storage::ReadSpec read_;
  Scan unfetched_;
  bool fetchedAll_ = false;
  std::vector<CellBlock> rows_;
  size_t opened_ = 0;
  std::optional<RegionReader> reader_;
};

}  // namespace

Result<std::unique_ptr<storage::RowSource>> openMetaReader(const Region& region, RegionViewPtr view,
                                                           const Scan& scan, filter::Evaluator* filter) {
  for (const auto& [family, qualifiers] : scan.columns) {
    if (!view->store(family)) return region.noSuchFamily(family);
  }
  storage::ReadSpec read = storage::ReadSpec::of(scan);
  read.filter = filter;
  read.nowMs = region.services().clock.nowMs();
  auto reader = std::make_unique<MetaReader>(region, std::move(view), read, scan);
  RS_TRY(reader->fetch());
  return reader;
}

}  // namespace rowscope::sandbox
