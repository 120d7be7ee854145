#include <algorithm>

#include "api/internals.h"
#include "api/trace.h"
#include "browse/changes.h"
#include "browse/versions.h"
#include "client/buffered_writer.h"
#include "inside/followed_request.h"
#include "lessons/fixtures.h"
#include "limits/trial.h"
#include "monitor/history.h"
#include "sandbox/sandbox.h"
#include "storage/io/memory_file_system.h"
#include "tester/input/sources.h"

// The limits past which something is left out, and nothing is refused.

namespace rowscope::testing {
namespace {

Result<void> keptAll(size_t given, size_t kept) {
  return kept == given ? Result<void>() : makeError(ErrorCode::Failed, "Only {} were kept", kept);
}

Mutation rowOfColumns(size_t count) {
  Mutation put = Mutation::put("r");
  for (size_t i = 0; i < count; ++i) put.add("f", std::to_string(i), "v");
  return put;
}

/// In memory, since each move of the clock is synced.
Result<void> logEvents(size_t count) {
  constexpr uint64_t kDiskBytes = 64 << 20;
  RS_LET(const auto cluster,
         sandbox::Sandbox::open(
             {.folder = "/sandbox", .fileSystem = storage::makeMemoryFileSystem(kDiskBytes)}));
  const auto client = std::make_unique<client::Client>(cluster);
  RS_LET(const auto atStart, client->call(api::ReadEvents()));
  for (size_t have = atStart.size(); have < count; ++have) RS_TRY(client->call(api::MoveClock{.byMs = 1}));
  RS_LET(const auto events, client->call(api::ReadEvents()));
  return keptAll(count, events.size());
}

/// A history is trimmed as its samples age.
Result<std::shared_ptr<monitor::History>> agedHistory(size_t events, size_t slowCalls) {
  constexpr int64_t kNowMs = 1'700'000'000'000;
  RS_LET(auto history, monitor::History::create());
  const auto snapshot = std::make_shared<monitor::Snapshot>();
  snapshot->sinceMs = kNowMs - 1000;
  snapshot->timeMs = kNowMs;
  monitor::Observation seen{snapshot};
  for (size_t i = 0; i < events; ++i) seen.events.push_back({.timeMs = kNowMs - static_cast<int64_t>(i)});
  for (size_t i = 0; i < slowCalls; ++i)
    seen.slowCalls.push_back({.timeMs = kNowMs - static_cast<int64_t>(i)});
  RS_TRY(history->append(seen));
  return history;
}

Result<void> recordEvents(size_t count) {
  RS_LET(const auto history, agedHistory(count, 0));
  RS_LET(const auto events, history->events({.limit = count}));
  return keptAll(count, events.size());
}

Result<void> recordSlowCalls(size_t count) {
  RS_LET(const auto history, agedHistory(0, count));
  RS_LET(const auto calls, history->slowCalls({}, count));
  return keptAll(count, calls.size());
}

Result<tester::Records> sampleOf(client::Client& client, size_t count = 1) {
  return tester::loadRecords({.kind = tester::Source::Kind::Table, .location = "t", .count = count}, &client);
}

Result<void> sampleRows(size_t count) {
  const auto client = sandboxWithTable();
  client::BufferedWriter writer(*client, "t");
  for (size_t i = 0; i < count; ++i)
    RS_TRY(writer.add(Mutation::put(fmt::format("{:08}", i)).add("f", "q", "v")));
  RS_TRY(writer.flush());
  RS_LET(const auto records, sampleOf(*client, count));
  return keptAll(count, records.size());
}

Result<void> sampleColumns(size_t count) {
  const auto client = sandboxWithTable();
  RS_TRY(client->mutate("t", rowOfColumns(count)));
  RS_LET(const auto records, sampleOf(*client));
  return keptAll(count,
                 std::ranges::count_if(records.names, [](BytesView name) { return name.starts_with("f:"); }));
}

Result<void> sampleValueOf(size_t bytes) {
  const auto client = sandboxWithTable();
  RS_TRY(client->mutate("t", Mutation::put("r").add("f", "q", Bytes(bytes, 'v'))));
  RS_LET(const auto records, sampleOf(*client));
  return keptAll(bytes, records.names.back() == "f:q" ? records.columns.back().at(0).size() : 0);
}

Result<void> undoSteps(size_t count) {
  browse::ChangeSet staged;
  for (size_t i = 0; i < count; ++i)
    RS_TRY(staged.stage({browse::Change::put({std::to_string(i), browse::Column{"f", "q"}}, "v", nullptr)}));
  while (staged.canUndo()) staged.undo();
  return keptAll(count, count - staged.all().size());
}

Result<void> showVersions(size_t count) {
  const auto client = sandboxWithTable({{"VERSIONS", std::to_string(count)}});
  Mutation put = Mutation::put("r");
  for (size_t i = 1; i <= count; ++i) put.add("f", "q", "v", static_cast<int64_t>(i));
  RS_TRY(client->mutate("t", std::move(put)));
  RS_LET(const auto history, browse::readHistory(*client, {"t", "r", {"f", "q"}}, {}));
  return keptAll(count, history.versions.size());
}

/// The name of the file that it is flushed to.
Result<std::string> flushed(client::Client& client, Mutation put) {
  RS_TRY(client.mutate("t", std::move(put)));
  RS_TRY(client.flush("t"));
  RS_LET(const auto outline, client.call(api::OutlineCluster()));
  for (const auto& server : outline.servers) {
    for (const auto& region : server.regions) {
      if (region.info.table == TableName("t")) return region.stores.at(0).files.at(0).name;
    }
  }
  return Error(ErrorCode::Failed, "The table has no region");
}

Result<void> listBlocks(size_t count) {
  constexpr size_t kBlockBytes = 1024;
  const auto client = sandboxWithTable({{"BLOCKSIZE", std::to_string(kBlockBytes)}, {"BLOOMFILTER", "NONE"}});
  Mutation put = Mutation::put("r");
  for (size_t i = 0; i < count; ++i) put.add("f", std::to_string(i), Bytes(kBlockBytes, 'v'));
  RS_LET(const auto file, flushed(*client, std::move(put)));
  RS_LET(const auto layout, client->call(api::DescribeHFile{.file = file}));
  return keptAll(count, std::ranges::count(layout.blocks, HFilePart::Data, &HFileBlock::part));
}

Result<void> showEntries(size_t count) {
  const auto client = sandboxWithTable({{"BLOCKSIZE", "1048576"}});
  RS_LET(const auto file, flushed(*client, rowOfColumns(count)));
  RS_LET(const auto block, client->call(api::ReadHFileBlock{.file = file}));
  return keptAll(count, block.cells.size());
}

Result<void> traceCells(size_t count) {
  const auto client = sandboxWithTable();
  RS_TRY(client->mutate("t", rowOfColumns(count)));
  api::TraceLog trace;
  RS_TRY(client->get("t", Get("r"), {.trace = &trace}));
  return keptAll(
      count, std::ranges::count_if(trace.steps(), [](const auto& step) { return step.cell.has_value(); }));
}

Result<void> pictureRegions(size_t count) {
  RS_LET(const auto cluster,
         sandbox::Sandbox::open({.folder = std::filesystem::absolute("sandbox"), .servers = 1}));
  const auto client = std::make_unique<client::Client>(cluster);
  const size_t ofMeta = 1;
  api::CreateTable create{.schema = {.name = "t", .families = {{.name = "f"}}}};
  while (ofMeta + create.splits.size() + 1 < count)
    create.splits.push_back(std::to_string(create.splits.size()));
  RS_TRY(client->call(create));
  RS_LET(const auto outline, client->call(api::OutlineCluster{.mostRegions = inside::kMostRegionsShown}));
  return keptAll(count, outline.servers.at(0).regions.size());
}

Result<void> compareReadOf(size_t cells) {
  const std::string check = "[[check]]\nkind = 'read'\ngoal = 'Read'\ntable = 't'\nhas = ['r f:0=v']\n";
  RS_LET(auto lesson, lessons::Lesson::parse("read", std::string(lessons::kSmallLesson) + check));
  const lessons::Student student(std::move(lesson));
  RS_TRY(student.client->mutate("t", rowOfColumns(cells)));
  RS_TRY(student.client->get("t", Get("r")));
  const lessons::Outcome outcome = lessons::judge(student.lesson, *student.lab, {}).outcomes.back();
  return outcome.state == lessons::Outcome::State::Passed ? Result<void>()
                                                          : Error(ErrorCode::Failed, outcome.wrong.en);
}

}  // namespace

Trials cutTrials() {
  return {
      {"events in the sandbox's log", {"Only 10000 ", logEvents}},
      {"events of a history", {"Only 20000 ", recordEvents}},
      {"slow calls of a history", {"Only 5000 ", recordSlowCalls}},
      {"rows scanned to sample a table", {"Only 2000000 ", sampleRows}},
      {"columns in a table's sample", {"Only 64 ", sampleColumns}},
      {"a value in a table's sample", {"Only 0 ", sampleValueOf}},
      {"steps of undo", {"Only 200 ", undoSteps}},
      {"versions shown of a cell", {"Only 1000 ", showVersions}},
      {"blocks of an HFile", {"Only 2000 ", listBlocks}},
      {"entries of a block", {"Only 5000 ", showEntries}},
      {"cells of a family in a trace", {"Only 200 ", traceCells}},
      {"regions of a server in the picture", {"Only 12 ", pictureRegions}},
      {"cells of a read that a check compares", {"ask for fewer", compareReadOf}},
  };
}

}  // namespace rowscope::testing
