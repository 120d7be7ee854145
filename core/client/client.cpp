#include "client/client.h"

#include "client/batch.h"
#include "client/router.h"
#include "client/write_doubt.h"

namespace rowscope::client {

Client::Client(std::shared_ptr<api::Cluster> cluster, Options options)
    : router_(std::make_shared<Router>(std::move(cluster), options)) {}

Client::~Client() = default;

bool Client::readOnly() const { return router_->options().readOnly; }

bool Client::hasInternals() const { return router_->cluster().internals() != nullptr; }

std::shared_ptr<api::Cluster> Client::cluster() const { return {router_, &router_->cluster()}; }

std::vector<RegionLocation> Client::knownLocations() const { return router_->knownLocations(); }

void Client::forgetLocations(const TableName& table) { router_->forget(table); }

Result<Row> Client::get(const TableName& table, Get get, const Context& context) {
  RS_TRY(validate(get));
  api::GetRow request{.get = std::move(get)};
  return router_->onRegion(table, request.get.row, context, [&](const Route& route, const Context& attempt) {
    request.region = route.location.name;
    return await(*route.server, request, attempt);
  });
}

Result<Row> Client::mutate(const TableName& table, Mutation mutation, const Context& context) {
  std::vector<Mutation> mutations;
  mutations.push_back(std::move(mutation));
  RS_LET(auto mutated, mutateRow(table, std::move(mutations), std::nullopt, context));
  return std::move(mutated.row);
}

Result<api::Mutated> Client::mutateRow(const TableName& table, std::vector<Mutation> mutations,
                                       std::optional<Condition> condition, const Context& context) {
  if (mutations.empty()) return Error(ErrorCode::InvalidArgument, "There is no mutation to apply");
  // HBase has one nonce for a whole row mutation.
  const Nonce nonce = router_->newNonce();
  for (Mutation& mutation : mutations) {
    RS_TRY(prepareToSend(*router_, mutation, nonce));
    if (mutation.row != mutations.front().row) {
      return makeError(ErrorCode::InvalidArgument, "An atomic change covers one row, not both {} and {}",
                       escapeBytes(mutations.front().row), escapeBytes(mutation.row));
    }
  }

  api::MutateRow request{.mutations = std::move(mutations), .condition = std::move(condition)};
  WriteDoubt doubt;
  const auto send = [&](const Route& route, const Context& attempt) -> Result<api::Mutated> {
    RS_TRY(doubt.allowRepeat(request.mutations, route.location.server));
    request.region = route.location.name;
    auto answer = await(*route.server, request, attempt);
    if (!answer) doubt.note(answer.error(), route.location.server);
    return answer;
  };
  auto result = router_->onRegion(table, request.mutations.front().row, context, send);
  if (!result) return doubt.mark(result.error());
  if (!result->processed && doubt.exists()) {
    return doubt.mark({ErrorCode::Failed,
                       "The condition no longer holds, perhaps because an unanswered attempt was applied"});
  }
  return result;
}

std::vector<Result<Row>> Client::batch(const TableName& table, std::vector<Action> actions,
                                       const Context& context) {
  return runBatch(*router_, table, std::move(actions), context);
}

Scanner Client::scan(const TableName& table, Scan scan, const Context& context) {
  return {router_, table, std::move(scan), context};
}

Result<std::vector<Row>> Client::scanAll(const TableName& table, Scan scan, const Context& context) {
  Scanner scanner = this->scan(table, std::move(scan), context);
  std::vector<Row> rows;
  while (true) {
    RS_LET(auto row, scanner.next());
    if (!row) return rows;
    rows.push_back(*std::move(row));
  }
}

}  // namespace rowscope::client
