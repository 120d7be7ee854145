#include "hbase/server/ask.h"

namespace rowscope::hbase::serving {
namespace {

std::optional<RegionNameParts> openRegionNamed(const ClusterStatus& status, BytesView encodedName) {
  for (const ServerLoad& server : status.servers) {
    for (const RegionLoad& region : server.regions) {
      if (auto parts = parseRegionName(region.name); parts && parts->encodedName == encodedName) return parts;
    }
  }
  return std::nullopt;
}

}  // namespace

Task<ClusterStatus> askStatus(Site& site, const api::Context& context) {
  const api::GetClusterStatus request;
  CO_LET(ClusterStatus status, co_await ask(site, request, context));
  co_return site.publicStatus(std::move(status));
}

Task<RegionLocation> askMetaLocation(Site& site, const api::Context& context) {
  const api::LocateRegion request{.table = TableName::meta()};
  CO_LET(RegionLocation location, co_await ask(site, request, context));
  location.server = site.publicName(location.server, SeatKind::RegionServer);
  co_return location;
}

Task<std::vector<RegionLocation>> askRegions(Site& site, const TableName& table,
                                             const api::Context& context) {
  const api::ListRegions request{.table = table};
  co_return co_await ask(site, request, context);
}

Task<RegionLocation> findRegion(Site& site, BytesView name, const api::Context& context) {
  std::optional<RegionNameParts> parts = parseRegionName(name);
  if (!parts) {
    CO_LET(const ClusterStatus status, co_await askStatus(site, context));
    parts = openRegionNamed(status, name);
  }
  if (parts) {
    const api::LocateRegion request{.table = parts->table, .row = parts->startKey};
    auto location = co_await ask(site, request, context);
    if (location ? location->region.encodedName() == parts->encodedName
                 : location.error().code != ErrorCode::TableNotFound)
      co_return location;
  }
  co_return makeError(ErrorCode::UnknownRegion, "There is no open region {}", escapeBytes(name));
}

}  // namespace rowscope::hbase::serving
