// What nobody tunes, at a usual size and at ten times it. Our client crosses a socket to both sides.

#include <sys/resource.h>

#include <QScopeGuard>

#include <algorithm>
#include <future>

#include "bench/sandbox_with_doors.h"
#include "filter/language.h"
#include "model/filter.h"

namespace rowscope::bench {
namespace {

/// One cluster at one size: the times of its probes, in the order that they ran.
struct Trial {
  struct Probe {
    std::string what;
    double milliseconds;
    uint64_t digest;
  };

  explicit Trial(std::string at, int scale)
      : address(std::move(at)), client(must(connect::open(address)).client), scale(scale) {}

  void create(Attributes attributes = {}) {
    table = testing::uniqueName("shape");
    must(client->call(
        api::CreateTable{.schema = {.name = table, .families = {{"f", std::move(attributes)}}}}));
  }

  void once(const std::string& what, const std::function<void()>& work) {
    probes.push_back({what, 1000 * measure(work).seconds, 0});
  }

  void write(const std::string& what, int count, const std::function<Mutation(int)>& mutationOf) {
    once(what + ": write and flush", [&] {
      writeAll(*client, table, count, mutationOf);
      must(client->flush(table));
    });
  }

  /// The best of three, so that caches and HBase's compiler are warm.
  void read(const std::string& what, const std::function<uint64_t()>& work) {
    Probe probe{what, std::numeric_limits<double>::max(), 0};
    for (int run = 0; run < 3; ++run)
      probe.milliseconds =
          std::min(probe.milliseconds, 1000 * measure([&] { probe.digest = work(); }).seconds);
    probes.push_back(probe);
  }

  void scan(const std::string& what, const std::function<void(Scan&)>& shape) {
    Scan request;
    shape(request);
    read(what, [&] { return digestOfScan(*client, table, request); });
  }

  void command(const std::string& what, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"--cluster", address});
    once(what, [&] {
      const auto output = testing::runProgram(testing::builtProgram("rowscope-cli"), arguments);
      expect(output.exitCode == 0, output.err);
    });
  }

  std::string address;
  std::shared_ptr<client::Client> client;
  int scale;
  TableName table;
  std::vector<Probe> probes;
};

Bytes shapeKey(int index) { return fmt::format("row{:07}", index); }

Mutation plainRow(int index) {
  Mutation put = Mutation::put(shapeKey(index));
  for (const char* column : {"a", "b", "c", "d", "e"})
    put.add("f", column, fmt::format("value {} of {}", index * 7 % 1000, column), 1000 + index % 10);
  return put;
}

void tryFilters(Trial& trial) {
  for (const std::string text :
       {"RowFilter(=, 'substring:77')",
        "RowFilter(=, 'regexstring:7.7$')",
        "FamilyFilter(!=, 'binary:f')",
        "QualifierFilter(=, 'binary:c')",
        "ValueFilter(=, 'binaryprefix:value 77')",
        "PrefixFilter('row0019')",
        "InclusiveStopFilter('row0019')",
        "PageFilter(5000)",
        "ColumnPrefixFilter('c')",
        "MultipleColumnPrefixFilter('b', 'e')",
        "ColumnRangeFilter('b', true, 'c', false)",
        "ColumnCountGetFilter(5)",
        "ColumnPaginationFilter(1, 2)",
        "ColumnValueFilter('f', 'c', =, 'substring:77')",
        "SingleColumnValueFilter('f', 'c', =, 'substring:77')",
        "SingleColumnValueExcludeFilter('f', 'c', <, 'binary:value 2')",
        "DependentColumnFilter('f', 'c')",
        "TimestampsFilter(1003)",
        "KeyOnlyFilter()",
        "FirstKeyOnlyFilter()",
        "SKIP ValueFilter(!=, 'substring:7')",
        "WHILE RowFilter(<, 'binary:row1')",
        "ColumnPrefixFilter('a') OR ValueFilter(=, 'substring:77') AND QualifierFilter(>, 'binary:c')"}) {
    trial.scan(text, [&](Scan& scan) { scan.filter = must(filter::parseFilter(text)); });
  }
  MultiRowRangeFilter ranges;
  for (int start = 0; start < 20'000 * trial.scale; start += 100)
    ranges.ranges.push_back({.start = shapeKey(start), .stop = shapeKey(start + 2)});
  trial.scan("MultiRowRangeFilter", [&](Scan& scan) { scan.filter = makeFilter(ranges); });
  trial.scan("FuzzyRowFilter", [](Scan& scan) {
    scan.filter = makeFilter(FuzzyRowFilter{{{"row0000077", Bytes(3, 0) + Bytes(5, 1) + Bytes(2, 0)}}});
  });
  trial.scan("RandomRowFilter", [](Scan& scan) { scan.filter = makeFilter(RandomRowFilter{1e-12F}); });
  trial.scan("FirstKeyValueMatchingQualifiersFilter",
             [](Scan& scan) { scan.filter = makeFilter(FirstKeyValueMatchingQualifiersFilter{{"b"}}); });
}

void tryPlainRows(Trial& trial) {
  const int rows = 20'000 * trial.scale;
  trial.create();
  trial.write("200,000 rows", rows, plainRow);
  trial.scan("scan", [](Scan& /*scan*/) {});
  trial.scan("reversed scan", [](Scan& scan) { scan.reversed = true; });
  tryFilters(trial);

  std::vector<std::shared_ptr<client::Client>> clients;
  trial.once("200 connections: open", [&] {
    while (std::ssize(clients) < int64_t{20} * trial.scale)
      clients.push_back(must(connect::open(trial.address)).client);
  });
  trial.read("200 connections: 100 gets on each", [&] {
    std::vector<std::future<void>> running;
    running.reserve(clients.size());
    for (const auto& client : clients) {
      running.push_back(std::async(std::launch::async, [&] {
        for (int row = 0; row < 100; ++row)
          expect(!must(client->get(trial.table, Get(shapeKey(row * 199)))).empty(), "a get missed");
      }));
    }
    return uint64_t{0};
  });
  clients.clear();

  const QTemporaryDir scratch;
  trial.command("export to CSV", {"export", trial.table.text(), scratch.filePath("t.csv").toStdString()});
  trial.command("export to JSON Lines",
                {"export", trial.table.text(), scratch.filePath("t.jsonl").toStdString()});
  trial.command("copy", {"copy", trial.table.text(), trial.table.text() + "_copy"});
  dropTable(*trial.client, trial.table.text() + "_copy");

  trial.write("a delete marker in each row", rows - 1,
              [](int row) { return Mutation::remove(shapeKey(row)); });
  trial.scan("scan past them", [](Scan& /*scan*/) {});
  dropTable(*trial.client, trial.table);
}

void tryWideRow(Trial& trial) {
  const int columns = 100'000 * trial.scale;
  trial.create();
  trial.write("a row of a million columns", columns / 1000, [](int part) {
    Mutation put = Mutation::put("wide");
    for (int column = 0; column < 1000; ++column) put.add("f", shapeKey(part * 1000 + column), "v", 1);
    return put;
  });
  trial.scan("read it whole", [](Scan& /*scan*/) {});
  trial.scan("read its last column", [&](Scan& scan) { scan.addColumn("f", shapeKey(columns - 1)); });
  dropTable(*trial.client, trial.table);
}

void tryVersions(Trial& trial) {
  trial.create({{"VERSIONS", "1000"}});
  trial.write("200 cells of 1,000 versions", 200 * 100 * trial.scale, [](int index) {
    return Mutation::put(shapeKey(index % 200)).add("f", "q", shapeKey(index), index / 200);
  });
  trial.scan("read the newest", [](Scan& /*scan*/) {});
  trial.scan("read all", [](Scan& scan) { scan.maxVersions = kAllVersions; });
  dropTable(*trial.client, trial.table);
}

void tryLargeCells(Trial& trial) {
  const Bytes value(size_t{1'000'000} * trial.scale, 'v');
  trial.create();
  trial.write("10 cells of 10 MB", 10,
              [&](int row) { return Mutation::put(shapeKey(row)).add("f", "q", value); });
  trial.scan("read them", [](Scan& /*scan*/) {});
  dropTable(*trial.client, trial.table);
}

void tryFileFormats(Trial& trial) {
  for (const std::string choice :
       {"GZ", "SNAPPY", "LZ4", "ZSTD", "PREFIX", "DIFF", "FAST_DIFF", "ROW_INDEX_V1"}) {
    const bool isCodec = choice == "GZ" || choice == "SNAPPY" || choice == "LZ4" || choice == "ZSTD";
    trial.create({{isCodec ? "COMPRESSION" : "DATA_BLOCK_ENCODING", choice}});
    trial.write(choice + ", 100,000 rows", 10'000 * trial.scale, plainRow);
    trial.scan(choice + ": scan past the cache", [](Scan& scan) { scan.cacheBlocks = false; });
    trial.read(choice + ": 2,000 gets", [&] {
      uint64_t bytes = 0;
      for (int i = 0; i < 2000; ++i)
        bytes += must(trial.client->get(trial.table, Get(shapeKey(i * 4999 % (10'000 * trial.scale)))))
                     .cells.bytes()
                     .size();
      return bytes;
    });
    dropTable(*trial.client, trial.table);
  }
}

void tryManyTables(Trial& trial) {
  const std::string stem = testing::uniqueName("many");
  const auto onEach = [&](const std::function<void(const TableName&)>& work) {
    constexpr int kThreads = 20;
    std::array<std::future<void>, kThreads> running;
    for (int thread = 0; thread < kThreads; ++thread) {
      running.at(thread) = std::async(std::launch::async, [&, thread] {
        for (int index = thread; index < 100 * trial.scale; index += kThreads)
          work(fmt::format("{}_{}", stem, index));
      });
    }
  };
  client::Client& client = *trial.client;
  trial.once("1,000 tables: create", [&] {
    onEach([&](const TableName& table) {
      must(client.call(api::CreateTable{.schema = {.name = table, .families = {{"f"}}}}));
    });
  });
  trial.once("put a row in each",
             [&] { onEach([&](const TableName& table) { must(client.mutate(table, plainRow(0))); }); });
  trial.read("list them", [&] {
    return std::ranges::count_if(must(client.call(api::ListTables{})),
                                 [&](const auto& table) { return table.name.text().starts_with(stem); });
  });
  trial.read("the cluster's status",
             [&] { return must(client.call(api::GetClusterStatus{})).deadServers.size(); });
  trial.once("drop them", [&] { onEach([&](const TableName& table) { dropTable(client, table); }); });
}

void compareShapes(const std::string& hbase, std::initializer_list<void (*)(Trial&)> shapes) {
  // Both ends of 200 clients' connections are in this process.
  rlimit usual{};
  getrlimit(RLIMIT_NOFILE, &usual);
  const rlimit raised{usual.rlim_max, usual.rlim_max};
  setrlimit(RLIMIT_NOFILE, &raised);
  const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_NOFILE, &usual); });

  fmt::print("  {:<60}{:>9}{:>9}{:>8}{:>9}{:>8}\n", "milliseconds", "a tenth", "whole", "growth", "HBase",
             "ratio");
  for (const auto shape : shapes) {
    const SandboxWithDoors sandbox;
    std::array trials = {Trial(sandbox.hbaseAddress(), 1), Trial(sandbox.hbaseAddress(), 10), Trial(hbase, 1),
                         Trial(hbase, 10)};
    for (Trial& trial : trials) shape(trial);
    for (size_t i = 0; i < trials[0].probes.size(); ++i) {
      const auto& [what, tenth, digest] = trials[0].probes[i];
      const double whole = trials[1].probes[i].milliseconds;
      const double peer = trials[3].probes[i].milliseconds;
      expect(digest == trials[2].probes[i].digest && trials[1].probes[i].digest == trials[3].probes[i].digest,
             what + " differs");
      fmt::print("  {:<60.58}{:>9.1f}{:>9.1f}{:>8.1f}{:>9.1f}{:>8.1f}\n", what, tenth, whole, whole / tenth,
                 peer, peer / whole);
    }
    std::fflush(stdout);
  }
}

}  // namespace

ROWSCOPE_BENCHMARK(shapes) {
  compareShapes(peerAddress(), {tryPlainRows, tryWideRow, tryVersions, tryLargeCells, tryFileFormats});
}

ROWSCOPE_BENCHMARK(manyTables) {
  // By default each of HBase's MemStores starts with a chunk of 2 MB, and a thousand of them exhaust its
  // heap.
  const auto started = testing::devHBase(
      {"start", "--name", "many", "--bench", "--set", "hbase.hregion.memstore.mslab.enabled=false"});
  expect(started.exitCode == 0, started.err);
  compareShapes(started.out.substr(0, started.out.find('\n')), {tryManyTables});
  testing::devHBase({"stop", "--name", "many"});
}

}  // namespace rowscope::bench
