#include "script/run.h"

#include <algorithm>

namespace rowscope::script {
namespace {

void setAttributes(Attributes& attributes, const Attributes& changes) {
  for (const auto& [key, value] : changes) {
    if (value.empty()) {
      attributes.erase(key);
    } else {
      attributes[key] = value;
    }
  }
}

std::optional<Bytes> firstRowOf(const std::optional<RegionInfo>& region) {
  return region ? std::optional(region->startKey) : std::nullopt;
}

struct Runner {
  client::Client& client;
  const api::Context& context;

  template <class Call>
  Result<void> operator()(const Call& call) const {
    if constexpr (std::derived_from<Call, api::Writes>) {
      RS_TRY(client.call(call, context));
      return {};
    } else {
      return Error(ErrorCode::InvalidArgument, "Only a change to the cluster can be run");
    }
  }

  Result<void> operator()(const api::Balance& call) const {
    RS_LET(const bool ran, client.call(call, context));
    if (ran) return {};
    return Error(ErrorCode::Failed, "The balancer did not run: it is switched off, or regions are moving");
  }

  Result<void> operator()(const WriteRow& write) const {
    if (!write.condition && write.mutations.size() == 1) {
      RS_TRY(client.mutate(write.table, write.mutations.front(), context));
      return {};
    }
    RS_LET(const auto outcome, client.mutateRow(write.table, write.mutations, write.condition, context));
    if (outcome.processed) return {};
    return Error(ErrorCode::Failed, "The row was not changed, because the condition did not hold");
  }

  Result<void> operator()(const Flush& flush) const {
    return client.flush(flush.table, firstRowOf(flush.region), context);
  }

  Result<void> operator()(const Compact& compact) const {
    return client.compact(compact.table, {.major = compact.major, .row = firstRowOf(compact.region)},
                          context);
  }

  Result<void> operator()(const AlterTable& change) const {
    RS_LET(auto schema, client.call(api::DescribeTable{.table = change.table}, context));
    RS_LET(schema, altered(std::move(schema), change));
    return client.call(api::ModifyTable{.schema = std::move(schema)}, context);
  }

  Result<void> operator()(const AlterNamespace& change) const {
    RS_LET(auto spaces, client.call(api::ListNamespaces{}, context));
    const auto found = std::ranges::find(spaces, change.name, &Namespace::name);
    if (found == spaces.end())
      return makeError(ErrorCode::NamespaceNotFound, "There is no namespace {}", change.name);
    setAttributes(found->configuration, change.configuration);
    return client.call(api::ModifyNamespace{.space = *found}, context);
  }
};

}  // namespace

Result<void> run(client::Client& client, const Request& request, const api::Context& context) {
  return std::visit(Runner{client, context}, request);
}

Result<void> run(client::Client& client, const Requests& requests, const api::Context& context) {
  for (const Request& request : requests) RS_TRY(run(client, request, context));
  return {};
}

Result<TableSchema> altered(TableSchema schema, const AlterTable& change) {
  for (const auto& [name, attributes] : change.families) {
    const auto family = std::ranges::find(schema.families, name, &FamilySchema::name);
    if (family == schema.families.end()) {
      return makeError(ErrorCode::NoSuchFamily, "Table {} has no family {}", schema.name.text(),
                       readableBytes(name));
    }
    setAttributes(family->attributes, attributes);
  }
  setAttributes(schema.attributes, change.attributes);
  return schema;
}

}  // namespace rowscope::script
