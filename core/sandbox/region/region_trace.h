#pragma once

#include <map>
#include <memory>

#include "api/trace.h"
#include "sandbox/region/region.h"
#include "storage/read/cell_explainer.h"

// The words of a trace. Nothing here runs unless a request has a sink.

namespace rowscope::sandbox {

using TracePart = api::TraceStep::Part;
using TraceOutcome = api::TraceStep::Outcome;

api::TraceStep stepIn(const Region& region, TracePart part, Phrase what,
                      TraceOutcome outcome = TraceOutcome::Plain);

/// An edit has entered the WAL's buffer and the MemStores.
void traceEdit(api::TraceSink& sink, const Region& region, const Edit& edit);

/// What a read makes of a MemStore or a file.
enum class SourceUse : uint8_t { Searched, Empty, OtherRows, OtherTimes, Expired };

/// Tells a sink what one read does in one region.
class ReadTrace {
 public:
  static constexpr size_t kMostCells = 200;

  ReadTrace(api::TraceSink& sink, const Region& region, const storage::ReadSpec& read, uint64_t readPoint);

  /// The steps up to the next call of this are in that store.
  void enterStore(const Store& store, const storage::Qualifiers* columns);
  void memStore(const storage::MemStore& memStore, SourceUse use);
  void file(const StoreFile& file, const storage::HFileInfo& info, SourceUse use);
  void bloomFilter(const StoreFile& file, BloomType type, bool perhaps);
  void merge(size_t sources);

  /// A Get has its answer.
  void finish(size_t cells);

  /// A scanner outlives the sink of the call that opened it.
  void stop() { sink_ = nullptr; }

  const storage::BlockObserver& blockObserver() const { return observer_; }

  /// The current store's. Null in a scan.
  storage::CellExplainer* explainer() const {
    return explainers_.empty() ? nullptr : explainers_.back().get();
  }

 private:
  void step(TracePart part, TraceOutcome outcome, Phrase what, std::string file = {});
  void block(const storage::BlockAccess& access);
  void cell(JudgedCell judged);

  api::TraceSink* sink_;
  const Region& region_;
  const storage::ReadSpec& read_;
  const uint64_t readPoint_;
  const storage::BlockObserver observer_;
  const Store* store_ = nullptr;
  const storage::Qualifiers* columns_ = nullptr;
  std::map<std::string, Bytes> familyOfFile_;
  std::vector<std::unique_ptr<storage::CellExplainer>> explainers_;
  size_t taken_ = 0;
};

}  // namespace rowscope::sandbox
