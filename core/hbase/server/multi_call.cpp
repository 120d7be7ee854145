// Multi. One request can mix plain batches with atomic and conditional changes of single rows, and a faulty
// action fails alone. So it becomes one api::Multi for all that is plain, and an api::MutateRow for each of
// the rest.

#include "hbase/server/incoming.h"
#include "wire/errors.h"
#include "wire/operations.h"

namespace rowscope::hbase::serving {
namespace {

/// One RegionAction of the request, and what became of it.
struct BatchPart {
  bool atomic = false;
  bool meta = false;
  std::vector<uint32_t> indexes;  ///< The client's numbers for the actions that were sent on.
  std::vector<std::pair<uint32_t, Error>> refusals;  ///< The same for those that could not be read.
  Result<api::Mutated> mutated;                      ///< If atomic.
};

/// Sends the response when the last of its calls has been answered.
class BatchAnswer {
 public:
  explicit BatchAnswer(Responder responder) : responder_(std::move(responder)) {}

  void expect() { ++unanswered_; }
  void answered() {
    if (--unanswered_ == 0) send();
  }

  std::vector<BatchPart> parts;
  Result<api::Multi::Response> plain;  ///< For the parts that are not atomic, in order.

 private:
  void send() {
    // Then nothing was done, and a client copes best with an error of the whole call.
    if (!plain && std::ranges::none_of(parts, &BatchPart::atomic)) return responder_.fail(plain.error());
    google::protobuf::Arena arena;
    auto& response = *google::protobuf::Arena::CreateMessage<pb::MultiResponse>(&arena);
    size_t nextPlain = 0;
    for (BatchPart& part : parts) {
      pb::RegionActionResult& region = *response.add_region_action_result();
      if (part.atomic) {
        addAtomic(part, region);
        response.set_processed(region.processed());
      } else if (!plain) {
        addError(plain.error(), *region.mutable_exception());
      } else {
        addPlain(part, (*plain)[nextPlain++], region);
      }
    }
    responder_.send(response, cells_);
  }

  void addAtomic(const BatchPart& part, pb::RegionActionResult& region) {
    if (!part.mutated) return addError(part.mutated.error(), *region.mutable_exception());
    region.set_processed(part.mutated->processed);
    // These count from 0, whatever the client called them. A 2.0 client heeds `processed` only if they are
    // bare.
    for (uint32_t index = 0; index < part.indexes.size(); ++index) addEntry(index, region);
    if (part.mutated->row.empty()) return;
    putCellsInside(part.mutated->row, *region.mutable_result_or_exception(0)->mutable_result());
  }

  void addPlain(const BatchPart& part, Result<std::vector<Result<Row>>>& rows,
                pb::RegionActionResult& region) {
    if (!rows) return addError(rows.error(), *region.mutable_exception());
    for (size_t i = 0; i < rows->size(); ++i) {
      Result<Row>& row = (*rows)[i];
      pb::ResultOrException& entry = addEntry(part.indexes[i], region);
      if (row && part.meta) row = responder_.seat->site.publicMetaRow(*std::move(row));
      if (row) {
        addRow(*row, entry);
      } else {
        addError(row.error(), *entry.mutable_exception());
      }
    }
    for (const auto& [index, error] : part.refusals)
      addError(error, *addEntry(index, region).mutable_exception());
  }

  static pb::ResultOrException& addEntry(uint32_t index, pb::RegionActionResult& region) {
    pb::ResultOrException& entry = *region.add_result_or_exception();
    entry.set_index(index);
    return entry;
  }

  void addRow(const Row& row, pb::ResultOrException& entry) {
    if (responder_.form == CellForm::Inside || row.empty())
      return putCellsInside(row, *entry.mutable_result());
    wire::encode(row, *entry.mutable_result(), cells_);
  }

  void addError(const Error& error, pb::ActionError& message) const {
    wire::encodeError(responder_.seat->site.publicError(error), message);
  }

  const Responder responder_;
  std::atomic<size_t> unanswered_ = 1;
  wire::CellRuns cells_;
};

/// Takes the action's cells from the block even if it is faulty, or the next action would get them.
Result<Action> readAction(const pb::Action& action, uint64_t nonceGroup, CellBlock& cells) {
  if (action.has_mutation()) {
    RS_LET(CellBlock own, wire::takeCells(cells, action.mutation().associated_cell_count()));
    return wire::decode(action.mutation(), nonceGroup, own);
  }
  if (action.has_get()) return wire::decode(action.get());
  return Error(ErrorCode::Unsupported, "A batch may only hold gets and mutations");
}

std::vector<Action> readActions(const pb::RegionAction& region, uint64_t nonceGroup, CellBlock& cells,
                                BatchPart& part) {
  std::vector<Action> actions;
  actions.reserve(region.action_size());
  part.indexes.reserve(region.action_size());
  for (const pb::Action& message : region.action()) {
    if (auto action = readAction(message, nonceGroup, cells)) {
      actions.push_back(*std::move(action));
      part.indexes.push_back(message.index());
    } else {
      part.refusals.emplace_back(message.index(), std::move(action).error());
    }
  }
  return actions;
}

Result<api::MutateRow> asRowChange(api::RegionActions batch, const BatchPart& part,
                                   const pb::Condition* condition) {
  if (!part.refusals.empty()) return part.refusals.front().second;
  if (batch.actions.empty()) return Error(ErrorCode::InvalidArgument, "An atomic batch holds no mutation");
  api::MutateRow request{.region = std::move(batch.region)};
  for (Action& action : batch.actions) {
    auto* mutation = std::get_if<Mutation>(&action);
    if (!mutation) return Error(ErrorCode::InvalidArgument, "An atomic batch may only hold mutations");
    request.mutations.push_back(std::move(*mutation));
  }
  if (condition) {
    RS_LET(request.condition, wire::decode(*condition, request.mutations.front().row));
  }
  return request;
}

const pb::Condition* conditionOf(const pb::RegionAction& region, const pb::MultiRequest& request) {
  if (region.has_condition()) return &region.condition();
  return request.has_condition() ? &request.condition() : nullptr;
}

}  // namespace

Result<void> serveMulti(Incoming& call) {
  RS_LET(const auto* message, call.parameter<pb::MultiRequest>());
  RS_LET(CellBlock cells, call.cells());
  const auto server = call.seat().server();
  const auto answer = std::make_shared<BatchAnswer>(call.responder);
  answer->parts.reserve(message->region_action_size());

  api::Multi plain;
  for (const pb::RegionAction& region : message->region_action()) {
    const pb::Condition* condition = conditionOf(region, *message);
    BatchPart& part = answer->parts.emplace_back();
    part.atomic = region.atomic() || condition != nullptr;
    part.meta = isMetaRegion(region.region().value());
    api::RegionActions batch{region.region().value(),
                             readActions(region, message->nonce_group(), cells, part)};
    if (!part.atomic) {
      plain.regions.push_back(std::move(batch));
    } else if (const auto change = asRowChange(std::move(batch), part, condition)) {
      answer->expect();
      server->call(*change, call.context, [answer, &part](Result<api::Mutated> mutated) {
        part.mutated = std::move(mutated);
        answer->answered();
      });
    } else {
      part.mutated = change.error();
    }
  }
  if (!plain.regions.empty()) {
    answer->expect();
    server->call(plain, call.context, [answer](Result<api::Multi::Response> results) {
      answer->plain = std::move(results);
      answer->answered();
    });
  }
  answer->answered();
  return {};
}

}  // namespace rowscope::hbase::serving
