#include "sandbox/rig.h"

#include "api/internals.h"
#include "client/await.h"
#include "sandbox/catalog/records.h"

namespace rowscope::testing {

TableSchema twoFamilySchema(const TableName& name) {
  return {.name = name, .families = {{.name = "a"}, {.name = "b"}}};
}

Mutation twoFamilyPut(const Bytes& row, const Bytes& value, int64_t timestamp) {
  return Mutation::put(row).add("a", "v", value, timestamp).add("b", "v", value, timestamp);
}

Result<RowValues> readWholeRows(sandbox::Sandbox& sandbox, client::Client& client, const TableName& table) {
  RS_LET(const auto locations, client::await(sandbox.locator(), api::ListRegions{.table = table}, {}));
  std::vector<RegionInfo> regions;
  for (const RegionLocation& location : locations) regions.push_back(location.region);
  if (!sandbox::tileKeySpace(regions))
    return Error(ErrorCode::Failed, "The regions do not tile the key space");

  RowValues values;
  RS_LET(const auto rows, client.scanAll(table, {}));
  for (const Row& row : rows) {
    if (!row.value("a", "v") || row.value("a", "v") != row.value("b", "v")) {
      return makeError(ErrorCode::Failed, "Row {} is half written", row.key());
    }
    if (!values.emplace(row.key(), *row.value("a", "v")).second) {
      return makeError(ErrorCode::Failed, "Row {} came twice", row.key());
    }
  }
  return values;
}

Rig::Rig(uint64_t seed)
    : disk(std::make_shared<FaultFileSystem>(seed)),
      options{.folder = "/sandbox", .fileSystem = disk, .executor = std::make_shared<storage::Executor>()} {}

Result<void> Rig::open() {
  close();
  RS_LET(sandbox, sandbox::Sandbox::open(options));
  client = std::make_shared<client::Client>(sandbox);
  return {};
}

void Rig::close() {
  client.reset();
  sandbox.reset();
}

void Rig::crash(Loss loss) {
  disk->cutPower();
  close();
  disk->restart(loss);
}

void Rig::start(std::vector<Bytes> splits) {
  must(open());
  must(client->call(api::CreateTable{.schema = twoFamilySchema("t"), .splits = std::move(splits)}));
}

RowValues Rig::fill(int count, const Bytes& value, const TableName& table) const {
  RowValues values;
  std::vector<Action> puts;
  for (int i = 0; i < count; ++i) {
    const Bytes row = fmt::format("r{:03}", i);
    values[row] = value;
    puts.emplace_back(twoFamilyPut(row, value));
  }
  for (auto& result : client->batch(table, std::move(puts))) must(std::move(result));
  return values;
}

std::vector<Event> Rig::events(Event::Kind kind) const {
  auto found = must(client->call(api::ReadEvents()));
  std::erase_if(found, [&](const Event& event) { return event.kind != kind; });
  return found;
}

std::vector<std::string> Rig::paths(std::string_view part) const {
  auto found = disk->paths();
  std::erase_if(found, [&](const std::string& path) { return path.find(part) == std::string::npos; });
  return found;
}

std::map<std::string, Bytes> Rig::contents() const {
  std::map<std::string, Bytes> files;
  for (const std::string& path : disk->paths()) files[path] = must(disk->readAll(path));
  return files;
}

}  // namespace rowscope::testing
