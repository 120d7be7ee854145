#pragma once

#include <memory>
#include <optional>

#include "api/call.h"
#include "model/row.h"
#include "sandbox/region/region.h"
#include "sandbox/region/region_trace.h"
#include "storage/read/row_scanner.h"

namespace rowscope::sandbox {

/// One Get or Scan in one region. It pins a snapshot, and reads only the MemStores and files that could hold
/// something for it.
class RegionReader final : public storage::RowSource {
 public:
  /// What `read` views must outlive the reader.
  RegionReader(RegionSnapshot snapshot, const storage::ReadSpec& read, api::TraceSink* trace)
      : snapshot_(std::move(snapshot)), read_(read), sink_(trace) {}
  RegionReader(const RegionReader&) = delete;
  RegionReader& operator=(const RegionReader&) = delete;

  /// Comes first.
  Result<void> open(const Region& region);

  Result<storage::RowStep> next(CellBuffer& cells, storage::ReadProgress& progress) override {
    return rows_->next(cells, progress);
  }

  /// Null unless the read is traced.
  ReadTrace* trace() const { return trace_.get(); }

 private:
  using Cursors = std::vector<std::unique_ptr<storage::Cursor>>;

  Result<void> addStore(const Region& region, const Store& store, const storage::Qualifiers* columns,
                        std::vector<storage::StoreScanner>& scanners);
  void addMemStore(const Store& store, const storage::MemStore& memStore, Cursors& cursors);
  Result<void> addFile(const Store& store, const StoreFile& file, const storage::Qualifiers* columns,
                       const storage::HFileReadOptions& options, Cursors& cursors);
  SourceUse useByTimes(const Store& store, int64_t oldest, int64_t newest) const;

  RegionSnapshot snapshot_;
  storage::ReadSpec read_;
  api::TraceSink* sink_;
  std::unique_ptr<ReadTrace> trace_;
  std::optional<storage::RowScanner> rows_;
};

/// The query's filter, ready to run, or null.
Result<std::unique_ptr<filter::Evaluator>> evaluatorFor(const Query& query, bool reversed);

/// Answers a Get from a snapshot, and counts it. `tags` is as in storage::RowSink.
Result<Row> readRow(Region& region, RegionSnapshot snapshot, const Get& get, api::TraceSink* trace,
                    std::vector<Bytes>* tags = nullptr);

}  // namespace rowscope::sandbox
