// The service's methods on tables and regions.

#include "thrift/service.h"

namespace rowscope::thrift {

void Service::getTableNames(Names& answer) {
  for (const auto& table : orThrow(client_->call(api::ListTables{}, context_)))
    answer.push_back(table.name.text());
}

void Service::getTableNamesWithIsTableEnabled(std::map<Bytes, bool>& answer) {
  Names tables;
  getTableNames(tables);
  for (const Bytes& table : tables) answer[table] = isTableEnabled(table);
}

void Service::createTable(const Bytes& table, const std::vector<idl::Family>& families) {
  api::CreateTable request{.schema = {.name = table}};
  for (const idl::Family& family : families) request.schema.families.push_back(orRefuse(familyOf(family)));
  const auto created = client_->call(request, context_);
  if (!created && created.error().code == ErrorCode::TableExists)
    throwWith<idl::AlreadyExists>("table name already in use");
  orRefuse(created);
}

void Service::deleteTable(const Bytes& table) {
  const auto deleted = client_->call(api::DeleteTable{.table = table}, context_);
  if (!deleted && deleted.error().code == ErrorCode::TableNotFound)
    throwWith<idl::IoError>("java.io.IOException: table does not exist");
  orThrow(deleted);
}

void Service::enableTable(const Bytes& table) {
  orThrow(client_->call(api::EnableTable{.table = table}, context_));
}

void Service::disableTable(const Bytes& table) {
  orThrow(client_->call(api::DisableTable{.table = table}, context_));
}

bool Service::isTableEnabled(const Bytes& table) {
  return orThrow(client_->tableState(table, context_)) == TableState::Enabled;
}

void Service::getColumnDescriptors(std::map<Bytes, idl::Family>& answer, const Bytes& table) {
  const TableSchema schema = orThrow(client_->call(api::DescribeTable{.table = table}, context_));
  for (const FamilySchema& family : schema.families) answer[family.name + ':'] = describeFamily(family);
}

void Service::getTableRegions(std::vector<idl::Region>& answer, const Bytes& table) {
  const auto regions = client_->regions(table, context_);
  if (!regions && regions.error().code == ErrorCode::TableNotFound) return;
  for (const RegionLocation& location : orThrow(regions)) answer.push_back(describeRegion(location));
}

void Service::getRegionInfo(idl::Region& answer, const Bytes& metaRow) {
  // `table,key,id`, where only the key can hold a comma.
  const size_t tableEnd = metaRow.find(',');
  const size_t keyEnd = metaRow.rfind(',');
  const Bytes key = keyEnd > tableEnd ? metaRow.substr(tableEnd + 1, keyEnd - tableEnd - 1) : Bytes();
  for (const RegionLocation& location : orThrow(client_->regions(metaRow.substr(0, tableEnd), context_))) {
    if (location.region.contains(key)) answer = describeRegion(location);
  }
}

void Service::compact(const Bytes& tableOrRegion) { compactNamed(tableOrRegion, false); }

void Service::majorCompact(const Bytes& tableOrRegion) { compactNamed(tableOrRegion, true); }

void Service::getClusterId(std::string& answer) {
  answer = orThrow(client_->call(api::GetClusterStatus{}, context_)).clusterId;
}

int32_t Service::getThriftServerType() { return 1; }

void Service::compactNamed(const Bytes& tableOrRegion, bool major) {
  const auto region = parseRegionName(tableOrRegion);
  client::Client::Compaction compaction{.major = major};
  if (region) compaction.row = region->startKey;
  orThrow(client_->compact(region ? region->table : TableName(tableOrRegion), compaction, context_));
}

}  // namespace rowscope::thrift
