#include "transfer/blueprint.h"

namespace rowscope::transfer {

Result<Blueprint> readBlueprint(client::Client& client, const TableName& table, const api::Context& context) {
  Blueprint blueprint;
  RS_LET(blueprint.schema, client.call(api::DescribeTable{.table = table}, context));
  RS_LET(const auto locations, client.regions(table, context));
  for (const RegionLocation& location : locations) {
    if (!location.region.startKey.empty()) blueprint.splits.push_back(location.region.startKey);
  }
  return blueprint;
}

}  // namespace rowscope::transfer
