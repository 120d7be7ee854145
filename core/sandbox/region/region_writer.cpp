#include "sandbox/region/region_writer.h"

#include "sandbox/region/edit_builder.h"
#include "sandbox/region/region_scan.h"
#include "sandbox/region/region_trace.h"

namespace rowscope::sandbox {
namespace {

Result<void> checkWritable(const Region& region, const Region::Writer& writer) {
  RS_TRY(writer.checkOpen());
  if (writer.view().table->readOnly) return Error(ErrorCode::Failed, "region is read only");
  if (region.info().table.isMeta()) {
    return Error(ErrorCode::Unsupported, "The sandbox's hbase:meta can be read but not written");
  }
  return {};
}

Row rowFrom(CellBuffer& cells) { return {.cells = cells.empty() ? CellBlock() : cells.finish()}; }

class ActionRunner {
 public:
  ActionRunner(Region& region, std::span<const Action> actions, api::TraceSink* trace, WriteMark& mark)
      : region_(region), actions_(actions), trace_(trace), mark_(mark), results_(actions.size(), Row()) {}

  std::vector<Result<Row>> run(int64_t& bytesLeft) {
    for (size_t index = 0; index < actions_.size(); ++index) {
      const auto* mutation = std::get_if<Mutation>(&actions_[index]);
      if (bytesLeft < 0) {
        results_[index] = Error(ErrorCode::MultiResultTooLarge, "The answer to the batch is full");
      } else if (!mutation) {
        // A batch sees its own increments, though they are not synced yet.
        results_[index] = getRow(region_, std::get<Get>(actions_[index]), trace_, mark_.sequence);
      } else if (mutation->readsRow()) {
        writeGathered();
        gathered_.push_back(index);
        writeGathered();
      } else {
        gathered_.push_back(index);
      }
      if (results_[index]) bytesLeft -= static_cast<int64_t>(results_[index]->cells.bytes().size());
    }
    writeGathered();
    return std::move(results_);
  }

 private:
  void writeGathered() {
    std::span<const size_t> left = gathered_;
    while (!left.empty()) left = left.subspan(writeOneEdit(left));
    gathered_.clear();
  }

  /// Returns how many of the actions it dealt with.
  size_t writeOneEdit(std::span<const size_t> indexes) {
    Region::Writer writer(region_);
    if (auto writable = checkWritable(region_, writer); !writable) return fail(indexes, writable.error());
    EditBuilder edit(region_, writer, trace_);
    RegionServices& services = region_.services();
    size_t count = 0;
    size_t replicated = 0;
    CellBuffer cells;
    for (const size_t index : indexes) {
      const auto& mutation = std::get<Mutation>(actions_[index]);
      if (!edit.fits(mutation)) break;
      ++count;
      replicated += !mutation.clusterIds.empty();
      services.keys.note(region_.name(), mutation.row, true);
      if (auto added = edit.add(mutation, cells); !added) {
        results_[index] = added.error();
      } else if (!cells.empty()) {
        results_[index] = rowFrom(cells);
      }
    }
    region_.writes += count;
    if (auto applied = edit.apply(); !applied) return fail(indexes.first(count), applied.error());
    if (replicated > 0) {
      services.replicatedWrites += replicated;
      services.lastReplicatedMs = services.clock.nowMs();
    }
    mark_ = writer.mark();
    return count;
  }

  size_t fail(std::span<const size_t> indexes, const Error& error) {
    for (const size_t index : indexes) {
      if (results_[index]) results_[index] = error;
    }
    return indexes.size();
  }

  Region& region_;
  std::span<const Action> actions_;
  api::TraceSink* trace_;
  WriteMark& mark_;
  std::vector<Result<Row>> results_;
  std::vector<size_t> gathered_;
};

}  // namespace

Result<api::Mutated> mutateRow(Region& region, const api::MutateRow& request, api::TraceSink* trace,
                               WriteMark& mark) {
  if (request.mutations.empty()) return Error(ErrorCode::InvalidArgument, "No mutations to apply");
  const BytesView row = request.mutations.front().row;
  for (const Mutation& mutation : request.mutations) {
    if (mutation.row != row) {
      return makeError(ErrorCode::Failed, "Changes that apply together must be to one row, not to {} and {}",
                       escapeBytes(row), escapeBytes(mutation.row));
    }
  }

  Region::Writer writer(region);
  RS_TRY(checkWritable(region, writer));
  EditBuilder edit(region, writer, trace);
  api::Mutated answer;
  if (request.condition) {
    RS_LET(answer.processed, edit.check(row, *request.condition));
    if (trace) {
      trace->step(
          answer.processed
              ? stepIn(region, TracePart::Region, Phrase::tr("The condition holds."), TraceOutcome::Yes)
              : stepIn(region, TracePart::Region, Phrase::tr("The condition fails, and nothing is written."),
                       TraceOutcome::No));
    }
  }
  if (answer.processed) {
    region.writes.fetch_add(request.mutations.size(), std::memory_order_relaxed);
    region.services().keys.note(region.name(), row, true);
    CellBuffer cells;
    RS_TRY(edit.addAll(request.mutations, cells));
    RS_TRY(edit.apply());
    answer.row = rowFrom(cells);
  }
  mark = writer.mark();
  return answer;
}

std::vector<Result<Row>> runActions(Region& region, std::span<const Action> actions, api::TraceSink* trace,
                                    WriteMark& mark, int64_t& bytesLeft) {
  return ActionRunner(region, actions, trace, mark).run(bytesLeft);
}

}  // namespace rowscope::sandbox
