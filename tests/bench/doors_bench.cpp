// The ways in that the YCSB benchmark does not take: gRPC, Thrift, and the command line's import and count.

#include <unistd.h>

#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

#include <fstream>
#include <sstream>

#include "bench/sandbox_with_doors.h"

namespace rowscope::bench {
namespace {

constexpr int kDoorRounds = 3;

Bytes scatteredKey(uint64_t index) { return fmt::format("{:016x}", (index + 1) * 0x9E3779B97F4A7C15); }

void createQuartered(client::Client& client, const TableName& table) {
  must(client.call(
      api::CreateTable{.schema = {.name = table, .families = {{"f"}}}, .splits = {"4", "8", "c"}}));
}

std::string outputOf(const testing::ProgramOutput& output) {
  expect(output.exitCode == 0, output.err);
  return output.out + output.err;
}

double cpuSecondsOf(qint64 process) {
  std::ifstream file(fmt::format("/proc/{}/stat", process));
  std::string line;
  std::getline(file, line);
  const QStringList fields = QString::fromStdString(line.substr(line.rfind(')'))).split(' ');
  return (fields.at(12).toDouble() + fields.at(13).toDouble()) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

struct HappybaseFigures {
  std::vector<double> perSecond;
  std::vector<double> serverMicroseconds;
  std::string digest;
};

/// The first round only warms up.
HappybaseFigures timeHappybase(int port, const TableName& table, const std::string& work, int operations,
                               const std::vector<qint64>& servers) {
  const auto serverSeconds = [&] {
    double seconds = 0;
    for (const qint64 process : servers) seconds += cpuSecondsOf(process);
    return seconds;
  };
  HappybaseFigures figures;
  for (int round = 0; round <= kDoorRounds; ++round) {
    const double before = serverSeconds();
    std::istringstream output(outputOf(testing::runProgram(
        "/bin/bash",
        {testing::sourcePath("scripts/python.sh"), testing::sourcePath("tests/bench/happybase_loop.py"),
         std::to_string(port), table.text(), work, std::to_string(operations)})));
    double seconds = 0;
    output >> seconds >> figures.digest;
    if (round == 0) continue;
    figures.perSecond.push_back(operations / seconds);
    figures.serverMicroseconds.push_back((serverSeconds() - before) * 1e6 / operations);
  }
  return figures;
}

}  // namespace

ROWSCOPE_BENCHMARK(grpc) {
  constexpr int kRows = 400'000;
  SandboxWithDoors sandbox;
  const auto remote = must(connect::open(sandbox.grpcAddress())).client;
  std::array<std::vector<double>, 2> batches;
  std::array<std::vector<double>, 2> scans;
  for (int round = 0; round < 5; ++round) {
    std::array<uint64_t, 2> digests{};
    for (const size_t side : {0, 1}) {
      client::Client& client = side == 0 ? *remote : sandbox.inProcess();
      createQuartered(client, "t");
      batches.at(side).push_back(kRows / measure([&] {
                                           writeAll(client, "t", kRows, [](int row) {
                                             Mutation put = Mutation::put(scatteredKey(row));
                                             for (const char* column : {"a", "b", "c", "d", "e"})
                                               put.add("f", column, "twenty bytes of text");
                                             return put;
                                           });
                                         }).seconds);
      must(client.flush("t"));
      scans.at(side).push_back(kRows /
                               measure([&] { digests.at(side) = digestOfScan(client, "t", {}); }).seconds);
      dropTable(client, "t");
    }
    expect(digests[0] == digests[1], "the two scans differ");
  }
  reportRates("batched rows of five cells, over gRPC", "in process", batches[0], batches[1], "a second");
  reportRates("rows scanned, over gRPC", "in process", scans[0], scans[1], "a second");
}

ROWSCOPE_BENCHMARK(happybase) {
  const auto peer = must(connect::open(peerAddress())).client;
  QTcpServer freePort;
  freePort.listen(QHostAddress::LocalHost);
  const quint16 port = freePort.serverPort();
  freePort.close();
  QProcess stock;
  stock.setStandardOutputFile(QProcess::nullDevice());
  stock.setStandardErrorFile(QProcess::nullDevice());
  stock.start(testing::sourcePath("dev").c_str(),
              {"hbase", "java", "--name", kPeerName.data(), "--version", "2.4", "--bench", "--",
               "org.apache.hadoop.hbase.thrift.ThriftServer", "-b", "127.0.0.1", "-p", QString::number(port),
               "--infoport", "-1", "start"});
  expect(testing::eventually([&] {
           QTcpSocket probe;
           probe.connectToHost(QHostAddress::LocalHost, port);
           return probe.waitForConnected();
         }),
         "HBase's Thrift server did not start");
  const qint64 hbase =
      QString::fromStdString(outputOf(testing::devHBase({"roles", "--name", std::string(kPeerName)})))
          .simplified()
          .section(' ', 1, 1)
          .toLongLong();

  SandboxWithDoors sandbox;
  const TableName table = testing::uniqueName("python");
  createQuartered(sandbox.inProcess(), table);
  createQuartered(*peer, table);
  for (const auto& [work, operations] :
       {std::pair("batch", 100'000), {"put", 8000}, {"get", 10'000}, {"scan", 100'000}}) {
    const auto ours = timeHappybase(sandbox.thriftPort(), table, work, operations, {getpid()});
    const auto theirs = timeHappybase(port, table, work, operations, {stock.processId(), hbase});
    expect(ours.digest == theirs.digest, "the two servers gave different answers");
    reportRates(fmt::format("{}: rows", work), "HBase's Thrift server", ours.perSecond, theirs.perSecond,
                "a second");
    reportTimes(fmt::format("{}: the servers' CPU for a row", work), "HBase's Thrift server",
                ours.serverMicroseconds, theirs.serverMicroseconds, "µs");
  }
  dropTable(*peer, table);
  stock.kill();
  stock.waitForFinished();
}

ROWSCOPE_BENCHMARK(million) {
  constexpr int kRows = 1'000'000;
  const QTemporaryDir scratch;
  const std::string folder = scratch.path().toStdString();
  const std::string file = folder + "/rows.tsv";
  {
    std::ofstream lines(file);
    for (int row = 0; row < kRows; ++row)
      lines << fmt::format("{}\tname {}\t{}\n", scatteredKey(row), row, row % 997);
  }
  const auto peer = must(connect::open(peerAddress())).client;
  const auto runTool = [&](const std::string& tool, const std::vector<std::string>& operands) {
    std::vector<std::string> arguments = {"java",
                                          "--name",
                                          std::string(kPeerName),
                                          "--version",
                                          "2.4",
                                          "--bench",
                                          "--",
                                          "org.apache.hadoop.hbase.mapreduce." + tool};
    for (const char* setting :
         {"hadoop.tmp.dir", "hbase.fs.tmp.dir", "mapreduce.jobtracker.staging.root.dir"})
      arguments.push_back(fmt::format("-D{}={}/work", setting, folder));
    arguments.insert(arguments.end(), operands.begin(), operands.end());
    return measure([&] { outputOf(testing::devHBase(arguments)); }).seconds;
  };

  std::array<std::vector<double>, 2> imports;
  std::array<std::vector<double>, 2> counts;
  for (int round = 0; round < kDoorRounds; ++round) {
    const std::string table = testing::uniqueName("million");
    const std::string address = fmt::format("sandbox:{}/{}", folder, table);
    const auto runOurs = [&](std::vector<std::string> arguments, const std::string& input,
                             std::string_view expected) {
      arguments.insert(arguments.begin(), {"--cluster", address});
      return measure([&] {
               const std::string output =
                   outputOf(testing::runProgram(testing::builtProgram("rowscope-cli"), arguments, input));
               expect(output.find(expected) != std::string::npos, output);
             })
          .seconds;
    };
    imports[0].push_back(runOurs(
        {"import", table, file, "--columns", "HBASE_ROW_KEY,f:name,f:n", "--splits", "4,8,c", "--json"}, {},
        "1000000"));
    counts[0].push_back(
        runOurs({"shell"}, fmt::format("count '{}', INTERVAL => 2000000\n", table), "1000000 row(s)"));

    createQuartered(*peer, table);
    imports[1].push_back(
        runTool("ImportTsv", {"-Dimporttsv.columns=HBASE_ROW_KEY,f:name,f:n", table, "file://" + file}));
    counts[1].push_back(runTool("RowCounter", {table}));
    expect(digestOfScan(*peer, table, {}) == digestOfScan(*must(connect::open(address)).client, table, {}),
           "the two tables differ");
    dropTable(*peer, table);
  }
  reportTimes("import of a million rows, from launch to exit", "ImportTsv on Apache HBase", imports[0],
              imports[1], "s");
  reportTimes("their count", "RowCounter on Apache HBase", counts[0], counts[1], "s");
}

}  // namespace rowscope::bench
