#pragma once

#include <memory>

#include "api/region_server.h"
#include "sandbox/region/region_scan.h"

namespace rowscope::sandbox {

/// One region's part of an aggregate, as HBase's AggregateImplementation works it out with
/// LongColumnInterpreter: a value counts if it has eight bytes.
class Aggregator {
 public:
  static Result<Aggregator> start(const RegionPtr& region, const api::AggregateRegion& request);

  /// Reads one slice. True once it has read all.
  Result<bool> step(const api::Context& context);

  const api::PartialAggregate& result() const { return result_; }

 private:
  void addRow(const CellBuffer& cells);

  api::Aggregation aggregation_ = api::Aggregation::Count;
  std::unique_ptr<RegionScan> scan_;
  api::PartialAggregate result_;
  uint64_t rowSum_ = 0;
  bool rowHasCells_ = false;
};

}  // namespace rowscope::sandbox
