#include "workbench.h"

#include <algorithm>

#include "storage/read/cell_explainer.h"

namespace rowscope::testing {

void addBothWays() {
  QTest::addColumn<bool>("overGrpc");
  QTest::newRow("in process") << false;
  QTest::newRow("over gRPC") << true;
}

void Workbench::open() {
  QFETCH_GLOBAL(const bool, overGrpc);
  sandbox_ = must(sandbox::Sandbox::open(
      {.folder = "/sandbox", .fileSystem = disk, .clock = std::make_shared<storage::ManualClock>(kNowMs)}));
  std::shared_ptr<api::Cluster> cluster = sandbox_;
  if (overGrpc) {
    served_ = must(remote::Server::start(sandbox_, "unix:" + sockets_.filePath("socket").toStdString()));
    cluster = must(remote::connect(served_->target(), std::chrono::seconds(60)));
  }
  client = std::make_shared<client::Client>(std::move(cluster));
}

void Workbench::reopen() {
  client.reset();
  served_.reset();
  sandbox_.reset();
  open();
}

void Workbench::createTable(Attributes family, Attributes configuration) {
  configuration["hbase.table.sanity.checks"] = "false";
  call(api::CreateTable{.schema = {.name = "t",
                                   .families = {{"f", std::move(family)}},
                                   .configuration = std::move(configuration)}});
}

void Workbench::compact(bool major) {
  must(client->compact("t", {.major = major}));
  call(api::StepBackground{.untilDone = true});
}

Workbench::Followed Workbench::follow(const Get& get, const TableName& table) const {
  api::TraceLog log;
  Row answer = must(client->get(table, get, {.trace = &log}));
  return {std::move(answer), log.steps()};
}

api::ServerOutline Workbench::server(const TableName& table) {
  for (api::ServerOutline& each : call(api::OutlineCluster{.table = table}).servers) {
    std::erase_if(each.regions, [](const api::RegionOutline& region) {
      return region.info.table.isMeta() || !region.info.startKey.empty();
    });
    if (!each.regions.empty()) return std::move(each);
  }
  failSetUp({ErrorCode::Failed, "No server has the table"});
}

std::vector<CellCopy> Workbench::cellsOfFile(const std::string& file) {
  std::vector<CellCopy> cells;
  for (const HFileBlock& block : call(api::DescribeHFile{.file = file}).blocks) {
    if (block.part != HFilePart::Data) continue;
    for (CellCopy& cell : call(api::ReadHFileBlock{{}, file, block.offset}).cells)
      cells.push_back(std::move(cell));
  }
  return cells;
}

std::vector<CellCopy> Workbench::cellsOfMemStore() {
  return call(api::ReadMemStore{{}, server().regions.at(0).name, "f"}).cells;
}

Event Workbench::lastEvent(Event::Kind kind) {
  const auto events = call(api::ReadEvents{});
  const auto found =
      std::find_if(events.rbegin(), events.rend(), [&](const Event& event) { return event.kind == kind; });
  return found == events.rend() ? Event() : *found;
}

std::string shortText(const CellCopy& cell) {
  return fmt::format("{}/{}@{}={}", cell.row, cell.qualifier, cell.timestamp,
                     cell.type == CellType::Put ? cell.value : nameOf(cell.type));
}

std::string shortText(const std::vector<CellCopy>& cells) {
  std::string text;
  for (const CellCopy& cell : cells) text += (text.empty() ? "" : " ") + shortText(cell);
  return text;
}

std::string shortText(const Row& row) {
  std::vector<CellCopy> cells;
  for (const Cell cell : row.cells) cells.push_back(storage::copyOf(cell));
  return shortText(cells);
}

}  // namespace rowscope::testing
