#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <fstream>
#include <future>

#include "api/internals.h"
#include "connect/connect.h"
#include "served_sandbox.h"
#include "support/programs.h"
#include "workload/sample_table.h"

namespace rowscope::testing {
namespace {

ProgramOutput runJava(const std::string& version, const std::string& address,
                      const std::vector<std::string>& command) {
  std::vector<std::string> arguments = {"java", "--version", version, "--address", address, "--"};
  arguments.insert(arguments.end(), command.begin(), command.end());
  return devHBase(std::move(arguments));
}

std::string javaFile(const std::string& name) { return sourcePath("tests/interop/java/" + name + ".java"); }

void verifySuitePasses(const std::string& version, const std::string& address) {
  const ProgramOutput output = runJava(version, address, {javaFile("ClientSuite")});
  QVERIFY2(output.exitCode == 0, (output.out + output.err).c_str());
  VERIFY_CONTAINS(output.out, "client " + version);
  qInfo("%s", output.out.c_str());
}

}  // namespace

/// Apache HBase's Java client, unchanged, on the sandbox.
class JavaClientTest : public QObject {
  Q_OBJECT

 private slots:
  void theSuitePassesOnClient24() { verifySuitePasses("2.4", ServedSandbox().address()); }
  void theSuitePassesOnClient26() { verifySuitePasses("2.6", ServedSandbox().address()); }

  void aWriterOutlivesKilledServersAndMasters() {
    ServedSandbox sandbox;
    client::Client& client = sandbox.client;
    sandbox.createTable("t", {"h", "q"});
    auto writer = std::async(std::launch::async, runJava, "2.6", sandbox.address(),
                             std::vector<std::string>{javaFile("SteadyWriter"), "t"});
    const auto round = [&] {
      return Bytes(must(client.get("t", Get("round"))).value("f", "f").value_or(""));
    };
    // The second change shows a round that began afterwards.
    const auto goesOn = [&] {
      for (int change = 0; change < 2; ++change) {
        const Bytes before = round();
        if (!eventually([&] { return round() != before; }, std::chrono::minutes(2))) return false;
      }
      return true;
    };
    bool survived = goesOn();
    const ServerName metaServer = must(client.regions(TableName::meta())).front().server;
    must(client.call(api::KillServer{.server = metaServer}));
    survived = survived && goesOn();
    for (const ServerName& target :
         {must(client.call(api::RestartServer{.server = metaServer})), must(client.call(api::AddServer{}))}) {
      for (const RegionLocation& region : must(client.regions("t")))
        must(client.call(api::MoveRegion{.region = region.region, .target = target}));
      survived = survived && goesOn();
    }
    must(client.call(api::KillServer{.server = must(client.call(api::GetClusterStatus())).master}));
    must(client.call(api::KillServer{.server = must(client.regions("t")).front().server}));
    survived = survived && goesOn();
    must(client.mutate("t", Mutation::put("stop").add("f", "f", "")));

    const ProgramOutput output = writer.get();
    QVERIFY2(survived && output.exitCode == 0, output.err.c_str());
    VERIFY_CONTAINS(output.out, ", lost 0\n");
  }
};

ROWSCOPE_TEST(JavaClientTest)

/// The same programs on Apache HBase, and the slower ones on both.
class StockToolsTest : public QObject {
  Q_OBJECT

  void onBoth() {
    QTest::addColumn<QString>("address");
    QTest::newRow("Apache HBase") << QString::fromStdString(refereeAddress());
    QTest::newRow("sandbox") << QString::fromStdString(sandbox_->address());
  }

  static std::string address() {
    QFETCH(const QString, address);
    return address.toStdString();
  }

  std::optional<ServedSandbox> sandbox_;
  QTemporaryDir scratch_;

 private slots:
  void initTestCase() { sandbox_.emplace(); }
  void cleanupTestCase() { sandbox_.reset(); }

  void theSuitePassesOnApacheHBaseWithClient24() { verifySuitePasses("2.4", refereeAddress()); }
  void theSuitePassesOnApacheHBaseWithClient26() { verifySuitePasses("2.6", refereeAddress()); }

  void aTutorialRunsOnClient20_data() { onBoth(); }
  void aTutorialRunsOnClient20() {
    const ProgramOutput output = runJava("2.0", address(), {javaFile("Tutorial"), uniqueName("tutorial")});
    QVERIFY2(output.exitCode == 0, output.err.c_str());
    QCOMPARE(output.out,
             "client 2.0.3\nlisted true\ngot 张三\nrenamed true\nrenamed false\nscanned Rob\nscanned "
             "Dee\nexists false\n");
  }

  void theStockShellPrintsTheSameOnBoth() {
    QFile file(sourcePath("tests/interop/session.hbase"));
    QVERIFY(file.open(QIODevice::ReadOnly));
    const QByteArray script = file.readAll().replace("PFX", uniqueName("shell").c_str());
    const auto transcript = [&](const std::string& address) {
      const ProgramOutput output = devHBase({"shell", "--address", address}, script.toStdString());
      return QString::fromStdString(output.out)
          .remove(QRegularExpression(R"(Took [\d.]+ seconds)"))
          .split('\n');
    };
    const QStringList expected = transcript(refereeAddress());
    QVERIFY2(expected.join('\n').contains("COUNTER VALUE = 5"), qPrintable(expected.join('\n')));
    QCOMPARE(transcript(sandbox_->address()), expected);
  }

  void importTsvLoadsWhatRowCounterCounts_data() { onBoth(); }
  void importTsvLoadsWhatRowCounterCounts() {
    const std::string tools = "org.apache.hadoop.hbase.mapreduce.";
    const std::string file = scratch_.filePath("rows.tsv").toStdString();
    std::ofstream rows(file);
    for (int i = 0; i < 3000; ++i) rows << fmt::format("{:04}\t名{}\t{}\n", i, i, i % 100);
    rows.close();
    const auto client = must(connect::open(address())).client;
    const TableName table = uniqueName("imported");
    must(client->call(
        api::CreateTable{.schema = {.name = table, .families = {{.name = "f"}}}, .splits = {"1", "2"}}));

    const ProgramOutput imported = runJava(
        "2.4", address(),
        {tools + "ImportTsv", "-Dimporttsv.columns=HBASE_ROW_KEY,f:name,f:score", table.text(), file});
    QVERIFY2(imported.exitCode == 0, imported.err.c_str());
    QCOMPARE(must(client->get(table, Get("2999"))).value("f", "name").value_or(""), "名2999");
    const auto countExits = [&](int expected) {
      return runJava("2.4", address(),
                     {tools + "RowCounter", table.text(), fmt::format("--expectedCount={}", expected)})
          .exitCode;
    };
    QCOMPARE(countExits(3000), 0);
    QCOMPARE(countExits(2999), 1);
    must(client->call(api::DisableTable{.table = table}));
    must(client->call(api::DeleteTable{.table = table}));
  }

  void theExampleProjectRuns() {
    must(workload::loadSampleTable(sandbox_->client, workload::kSampleTable, 5000));
    const std::filesystem::path copy = scratch_.filePath("example").toStdString();
    std::filesystem::copy(sourcePath("examples/java"), copy, std::filesystem::copy_options::recursive);
    const auto run = [&](const std::string& program) {
      const ProgramOutput output =
          runProgram("env", {"MAVEN_OPTS=-Dfile.encoding=UTF-8", "mvn", "--batch-mode", "-q", "--file", copy,
                             "compile", "exec:java", "-Dexec.mainClass=example." + program,
                             fmt::format("-Dexec.args=localhost:{}", sandbox_->server->ports().zooKeeper)});
      return output.exitCode == 0 ? output.out : "failed: " + output.err;
    };
    VERIFY_CONTAINS(run("Students"),
                    "2024003 info:name=王五 score:math=85\nLogins: 1\n2024002 still exists: false\n");

    Scan ofOneCar;
    const std::vector<Row> all = must(sandbox_->client.scanAll(workload::kSampleTable, ofOneCar));
    const BytesView prefix = all.front().key().substr(0, all.front().key().rfind('_'));
    ofOneCar.setPrefix(prefix);
    VERIFY_CONTAINS(run("Trips"),
                    fmt::format("{}: {} trips", prefix.substr(3),
                                must(sandbox_->client.scanAll(workload::kSampleTable, ofOneCar)).size()));
  }
};

ROWSCOPE_LONG_HBASE_TEST(StockToolsTest)

}  // namespace rowscope::testing

#include "java_test.moc"
