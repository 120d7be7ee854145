#include <QJsonArray>
#include <QTemporaryDir>

#include "connect/connect.h"
#include "support/cli.h"
#include "support/test.h"

namespace rowscope::cli {

using testing::jsonOf;
using testing::must;
using testing::runCli;

/// The commands, flags, exit codes and JSON fields that users' scripts rely on.
class CliTest : public QObject {
  Q_OBJECT

  std::unique_ptr<QTemporaryDir> home_;

 private slots:
  void init() {
    home_ = std::make_unique<QTemporaryDir>();
    qputenv("XDG_DATA_HOME", home_->filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home_->filePath("config").toUtf8());
  }

  void importsIntoTheUsersOwnSandboxAndExports() {
    const auto import =
        runCli({"import", "t", "-", "--key", "{md5(id, 4)}_{id}", "--family", "f", "--splits", "hex:16"},
               "id,v\nabc,\nb,2\n");
    QCOMPARE(import.err, "");
    QCOMPARE(import.exitCode, 0);
    const std::string expected = "key,f:id,f:v\n9001_abc,abc,\n92eb_b,b,2\n";
    QCOMPARE(runCli({"export", "t", "-"}).out, expected);
    QCOMPARE(runCli({"import", "copy", "-", "--key", "{key}"}, expected).exitCode, 0);
    QCOMPARE(runCli({"export", "copy", "-"}).out, expected);
  }

  void aRepeatedKeyFailsUnlessTheLastWins() {
    const std::string file = "id,v\n1,a\n1,b\n";
    const auto first = runCli({"import", "t", "-", "--key", "{id}"}, file);
    QCOMPARE(first.exitCode, 1);
    VERIFY_CONTAINS(first.err, "line 3");
    const auto last = runCli({"import", "t", "-", "--key", "{id}", "--last-wins", "--json"}, file);
    QCOMPARE(last.exitCode, 0);
    QCOMPARE(jsonOf(last)["superseded"].toInt(), 1);
    QCOMPARE(runCli({"export", "t", "-"}).out, "key,cf:id,cf:v\n1,1,b\n");
  }

  void aTableTravelsByFileAndByCopy() {
    QCOMPARE(
        runCli({"import", "t", "-", "--columns", "HBASE_ROW_KEY,f:q,HBASE_TS_KEY"}, "r\t=1\t7\n").exitCode,
        0);
    QCOMPARE(runCli({"export", "t", "-", "--format", "tsv", "--bom"}).out, "\uFEFFkey\tf:q\nr\t\\x3D1\n");
    const std::string file = home_->filePath("t.jsonl").toStdString();
    QCOMPARE(jsonOf(runCli({"export", "t", file, "--json"}))["cells"].toInt(), 1);
    QCOMPARE(runCli({"import", "u", file}).out, "Wrote 1 row to the new table u.\n");

    const std::string other = "sandbox:" + home_->filePath("other").toStdString();
    QCOMPARE(jsonOf(runCli({"copy", "u", "--to", other, "--key", "{key}!", "--json"}))["written"].toInt(), 1);
    VERIFY_CONTAINS(runCli({"--cluster", other, "export", "u", "-", "--format", "jsonl"}).out,
                    R"({"key":"r!","cells":[{"column":"f:q","timestamp":7,"value":"=1"}]})");
    QCOMPARE(runCli({"copy", "u", "--to", other}).exitCode, 1);
    QCOMPARE(runCli({"copy", "u"}).exitCode, 2);
    QCOMPARE(runCli({"import", "u", file, "--key", "{key}"}).exitCode, 2);
    QCOMPARE(runCli({"export", "u", "-", "--format", "xml"}).exitCode, 2);
  }

  void anExportedSnapshotLoadsIntoOtherRegions() {
    const std::string folder = home_->filePath("backup").toStdString();
    QCOMPARE(runCli({"import", "t", "-", "--key", "{id}"}, "id\na\nz\n").exitCode, 0);
    QCOMPARE(runCli({"shell", "-n"}, "snapshot 't', 's'\ncreate 'u', 'cf', SPLITS => ['m']\n").exitCode, 0);
    QCOMPARE(runCli({"snapshot", "export", "s", folder}).exitCode, 0);
    QCOMPARE(jsonOf(runCli({"bulkload", "u", folder, "--json"})),
             QJsonObject({{"table", "u"}, {"files", 1}, {"files_cut", 1}, {"cells", 2}}));
    QCOMPARE(runCli({"export", "u", "-"}).out, "key,cf:id\na,a\nz,z\n");
    QCOMPARE(runCli({"bulkload", "none", folder}).err, "rowscope-cli: There is no table none\n");
  }

  void statusShowsTheCountsOfTheProgramThatOwnsTheSandbox() {
    const auto owner = must(connect::open(connect::defaultAddress()));
    QCOMPARE(runCli({"import", "t", "-", "--key", "{id}", "--splits", "b"}, "id\na\nb\nc\n").exitCode, 0);
    must(owner.client->flush("t"));
    must(owner.client->get("t", Get("a")));
    const QJsonObject status = jsonOf(runCli({"status", "--json"}));

    QStringList regions;
    for (const auto& entry : status["regions"].toArray()) {
      const QJsonObject region = entry.toObject();
      if (region["table"] != "t") continue;
      QVERIFY(!region["server"].toString().isEmpty());
      regions << QString("%1-%2 r%3 w%4")
                     .arg(region["start"].toString(), region["end"].toString())
                     .arg(region["reads"].toInt())
                     .arg(region["writes"].toInt());
    }
    QCOMPARE(regions, QStringList({"-b r1 w1", "b- r0 w2"}));
    int misses = 0;
    for (const auto& entry : status["servers"].toArray()) {
      const QJsonObject server = entry.toObject();
      QVERIFY(server["name"].isString() && server["reads"].isDouble() && server["writes"].isDouble() &&
              server["cache_hits"].isDouble());
      misses += server["cache_misses"].toInt();
    }
    QCOMPARE(status["servers"].toArray().size(), 3);
    QVERIFY(misses > 0);
    VERIFY_CONTAINS(runCli({"status"}).out, "CACHE HITS");
  }

  void settingsAreKeptAndUnknownOnesRefused() {
    QCOMPARE(runCli({"settings", "hfile.block.cache.size=0.25"}).exitCode, 0);
    VERIFY_CONTAINS(runCli({"settings", "--json"}).out, "\"value\": \"0.25\"");
    VERIFY_CONTAINS(runCli({"settings", "no.such=1"}).err, "no.such");
    QCOMPARE(runCli({"settings", "nonsense"}).exitCode, 2);
  }

  void aKilledServerShowsAmongTheEvents() {
    const auto owner = must(connect::open(connect::defaultAddress()));
    const std::string added = QString::fromStdString(runCli({"server", "add"}).out).trimmed().toStdString();
    QCOMPARE(runCli({"server", "kill", added}).exitCode, 0);
    QVERIFY(testing::eventually([&] {
      return runCli({"events", "--json"}).out.find("\"kind\":\"server-died\",\"server\":\"" + added) !=
             std::string::npos;
    }));
    QCOMPARE(runCli({"server", "restart", added}).exitCode, 0);
    QCOMPARE(jsonOf(runCli({"status", "--json"}))["servers"].toArray().size(), 4);
    VERIFY_CONTAINS(runCli({"events"}).out, "server-started");
  }

  void loadSendsWhatItIsAskedFor() {
    const QJsonObject counts =
        jsonOf(runCli({"--cluster", "temp:", "load", "--operations", "200", "--rate", "0", "--json"}));
    QCOMPARE(counts["table"].toString(), "trip_order");
    QCOMPARE(counts["reads"].toInt() + counts["writes"].toInt(), 200);
  }

  void misuseExitsWithTwoAndFailureWithOne() {
    QCOMPARE(runCli({}).exitCode, 2);
    QCOMPARE(runCli({"nonsense"}).exitCode, 2);
    QCOMPARE(runCli({"import", "t", "-"}).exitCode, 2);
    QCOMPARE(runCli({"import", "t", "-", "--key", "{open"}).exitCode, 2);
    QCOMPARE(runCli({"import", "t", "-", "--key", "{a}", "--splits", "hex:0"}).exitCode, 2);
    QCOMPARE(runCli({"--help"}).exitCode, 0);
    const auto noFile = runCli({"import", "t", home_->filePath("none.csv").toStdString(), "--key", "{a}"});
    QCOMPARE(noFile.exitCode, 1);
    VERIFY_CONTAINS(noFile.err, "none.csv: No such file");
    const auto noTable = runCli({"export", "missing", "-"});
    QCOMPARE(noTable.exitCode, 1);
    QCOMPARE(noTable.out, "");
    QCOMPARE(noTable.err, "rowscope-cli: There is no table missing\n");
  }

  static void anErrorIsMoreThanAName() {
    QCOMPARE(runCli({"shell", "-n"}, "create 't', 'f'\nsnapshot 't', 's'\n").exitCode, 0);
    VERIFY_CONTAINS(runCli({"snapshot", "clone", "s", "t"}).err, "There is already a table t\n");
    VERIFY_CONTAINS(runCli({"snapshot", "clone", "s", "no:t"}).err, "There is no namespace no\n");
    VERIFY_CONTAINS(runCli({"snapshot", "restore", "s"}).err, "t is enabled\n");
  }

  static void misuseIsExplainedAlike_data() {
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("explanation");
    const auto add = [](const char* line, const char* explanation) {
      QTest::newRow(line) << QString(line) << QString(explanation);
    };
    add("statsu", "There is no command 'statsu'. Did you mean status?\nSee: rowscope-cli --help");
    add("snapshot tkae", "Did you mean take?\nSee: rowscope-cli snapshot --help");
    add("server", "server needs one of: add, kill, restart");
    add("snapshot take t", "NAME is required\nSee: rowscope-cli snapshot take --help");
    add("load --seconds nan", "'nan' is not a number from 0 to 1000000000");
    add("status --watch nan", "'nan' is not a number");
    add("top --interval 0", "'0' is not a number from 0.1 to 3600");
    add("load --rate 0.0001", "at least 0.001");
    for (const char* line : {"load a/b", "export a/b -", "copy t a/b", "snapshot take a/b s",
                             "bulkload a/b f", "top --table a/b", "rowkey --table a/b"})
      add(line, "Illegal character");
  }

  static void misuseIsExplainedAlike() {
    QFETCH(const QString, line);
    QFETCH(const QString, explanation);
    std::vector<std::string> words;
    for (const QString& word : line.split(' ')) words.push_back(word.toStdString());
    const auto output = runCli(words);
    QCOMPARE(output.exitCode, 2);
    QCOMPARE(output.out, "");
    QVERIFY(output.err.starts_with("rowscope-cli: "));
    VERIFY_CONTAINS(output.err, explanation.toStdString());
  }

  static void outputThatIsLostIsAFailure() {
    for (const char* command : {"--version", "--cluster temp: doctor", "--cluster temp: shell"}) {
      const auto output = testing::runProgram(
          "sh", {"-c", fmt::format("\"$0\" {} >/dev/full", command), testing::builtProgram("rowscope-cli")},
          "puts 1\n");
      QCOMPARE(output.exitCode, 1);
      VERIFY_CONTAINS(output.err, "Cannot write the output");
    }
  }
};

ROWSCOPE_TEST(CliTest)

}  // namespace rowscope::cli

#include "cli_test.moc"
