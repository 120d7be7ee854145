#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <thread>

#include "connect/connect.h"
#include "support/cli.h"
#include "support/test.h"
#include "workload/traffic_table.h"

namespace rowscope::cli {

/// status, top and record, on a sandbox that this process owns.
class CliWatchingTest : public QObject {
  Q_OBJECT

  testing::ProgramOutput cli(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"--cluster", address_});
    return testing::runCli(arguments);
  }

  QJsonObject json(std::vector<std::string> arguments) const {
    arguments.emplace_back("--json");
    return testing::jsonOf(cli(std::move(arguments)));
  }

  /// In batches, which are enough for a finding however slow the machine is.
  std::jthread readOneRow() const {
    return std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        client_->batch(workload::kTrafficTable, std::vector<Action>(600, Get("k00000007")));
        QTest::qSleep(100);
      }
    });
  }

  QTemporaryDir folder_;
  const std::string address_ = "sandbox:" + folder_.filePath("sandbox").toStdString();
  std::shared_ptr<client::Client> client_;

 private slots:
  void initTestCase() {
    client_ = testing::must(connect::open(address_)).client;
    testing::must(workload::loadTrafficTable(*client_, workload::kTrafficTable, 1200));
  }

  void statusAddsFindingsOnlyWhenItWatches() {
    QVERIFY(!json({"status"}).contains("findings"));
    const QJsonObject idle = json({"status", "--watch", "0.2"});
    QCOMPARE(idle["findings"], QJsonValue(QJsonArray()));
    QCOMPARE(idle["servers"][0]["read_rate"], QJsonValue(0));
    QVERIFY(idle["servers"][0]["get_p99_ms"].isNull());

    const auto reader = readOneRow();
    QJsonValue finding;
    QVERIFY(testing::eventually(
        [&] { return (finding = json({"status", "--watch", "1"})["findings"].toArray().at(0)).isObject(); }));
    QCOMPARE(finding["kind"].toString(), "hot-row");
    QCOMPARE(finding["start"].toString(), "k00000007");
    QVERIFY(finding["evidence"].toString().startsWith("The row k00000007 took"));
  }

  void topSortsAndNarrows() {
    const QJsonObject tables = json({"top", "--by", "table", "--sort", "writes", "--interval", "0.1"});
    QCOMPARE(tables["rows"][0]["name"].toString(), "rowscope_traffic");
    QCOMPARE(tables["rows"][0]["writes"].toInt(), 1200);
    const auto text = cli({"top", "--table", "hbase:meta", "--fields", "stores", "--interval", "0.1"});
    VERIFY_CONTAINS(text.out, "Stores  *Rows/s\nhbase:meta,");
    VERIFY_CONTAINS(text.out, "\nOnly table hbase:meta\n");
    VERIFY_CONTAINS(cli({"top", "--table", "misspelt", "--interval", "0.1"}).out,
                    "\nOnly table misspelt: no region is open there\n");
    const auto misused = cli({"top", "--sort", "call_queue"});
    QCOMPARE(misused.exitCode, 2);
    VERIFY_CONTAINS(misused.err, "A region has no figure 'call_queue'");
  }

  void aRecordingOpensOfflineAndTakesNoOtherCluster() {
    const std::string file = folder_.filePath("recording").toStdString();
    QVERIFY(json({"record", file, "--seconds", "0.3", "--interval", "0.1"})["samples"].toInt() >= 2);
    QCOMPARE(json({"status", "--recording", file})["regions"].toArray().size(), 13);
    const auto other = testing::runCli({"--cluster", "temp:", "record", file, "--seconds", "0.1"});
    QCOMPARE(other.exitCode, 1);
    VERIFY_CONTAINS(other.err, "a recording of another cluster");
  }

  void loadTakesAPattern() {
    const QJsonObject sent = json({"load", "--pattern", "sequential", "--operations", "20"});
    QCOMPARE(sent["table"].toString(), "rowscope_traffic");
    QCOMPARE(sent["writes"].toInt(), 20);
    QCOMPARE(cli({"load", "--pattern", "other"}).exitCode, 2);
  }
};

ROWSCOPE_TEST(CliWatchingTest)

}  // namespace rowscope::cli

#include "watching_test.moc"
