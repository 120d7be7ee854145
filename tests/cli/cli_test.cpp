#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include "connect/connect.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::cli {

using testing::must;

/// The commands, flags, exit codes and JSON fields that users' scripts rely on.
class CliTest : public QObject {
  Q_OBJECT

  std::unique_ptr<QTemporaryDir> home_;

  static testing::ProgramOutput cli(const std::vector<std::string>& arguments,
                                    const std::string& input = {}) {
    return testing::runProgram(testing::builtProgram("rowscope-cli"), arguments, input);
  }

  static QJsonObject jsonOf(const testing::ProgramOutput& output) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(output.out)).object();
  }

 private slots:
  void init() {
    home_ = std::make_unique<QTemporaryDir>();
    qputenv("XDG_DATA_HOME", home_->filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home_->filePath("config").toUtf8());
  }

  void importsIntoTheUsersOwnSandboxAndExports() {
    const auto import =
        cli({"import", "t", "-", "--key", "{md5(id, 4)}_{id}", "--family", "f", "--splits", "hex:16"},
            "id,v\nabc,\nb,2\n");
    QCOMPARE(import.err, "");
    QCOMPARE(import.exitCode, 0);
    const std::string expected = "key,f:id,f:v\n9001_abc,abc,\n92eb_b,b,2\n";
    QCOMPARE(cli({"export", "t", "-"}).out, expected);
    QCOMPARE(cli({"import", "copy", "-", "--key", "{key}"}, expected).exitCode, 0);
    QCOMPARE(cli({"export", "copy", "-"}).out, expected);
  }

  void aRepeatedKeyFailsUnlessTheLastWins() {
    const std::string file = "id,v\n1,a\n1,b\n";
    const auto first = cli({"import", "t", "-", "--key", "{id}"}, file);
    QCOMPARE(first.exitCode, 1);
    VERIFY_CONTAINS(first.err, "line 3");
    const auto last = cli({"import", "t", "-", "--key", "{id}", "--last-wins", "--json"}, file);
    QCOMPARE(last.exitCode, 0);
    QCOMPARE(jsonOf(last)["superseded"].toInt(), 1);
    QCOMPARE(cli({"export", "t", "-"}).out, "key,cf:id,cf:v\n1,1,b\n");
  }

  void aTableTravelsByFileAndByCopy() {
    QCOMPARE(cli({"import", "t", "-", "--columns", "HBASE_ROW_KEY,f:q,HBASE_TS_KEY"}, "r\t=1\t7\n").exitCode,
             0);
    QCOMPARE(cli({"export", "t", "-", "--format", "tsv", "--bom"}).out, "\uFEFFkey\tf:q\nr\t\\x3D1\n");
    const std::string file = home_->filePath("t.jsonl").toStdString();
    QCOMPARE(jsonOf(cli({"export", "t", file, "--json"}))["cells"].toInt(), 1);
    QCOMPARE(cli({"import", "u", file}).out, "Wrote 1 rows to the new table u.\n");

    const std::string other = "sandbox:" + home_->filePath("other").toStdString();
    QCOMPARE(jsonOf(cli({"copy", "u", "--to", other, "--key", "{key}!", "--json"}))["written"].toInt(), 1);
    VERIFY_CONTAINS(cli({"--cluster", other, "export", "u", "-", "--format", "jsonl"}).out,
                    R"({"key":"r!","cells":[{"column":"f:q","timestamp":7,"value":"=1"}]})");
    QCOMPARE(cli({"copy", "u", "--to", other}).exitCode, 1);
    QCOMPARE(cli({"copy", "u"}).exitCode, 2);
    QCOMPARE(cli({"import", "u", file, "--key", "{key}"}).exitCode, 2);
    QCOMPARE(cli({"export", "u", "-", "--format", "xml"}).exitCode, 2);
  }

  void statusShowsTheCountsOfTheProgramThatOwnsTheSandbox() {
    const auto owner = must(connect::open(connect::defaultAddress()));
    QCOMPARE(cli({"import", "t", "-", "--key", "{id}", "--splits", "b"}, "id\na\nb\nc\n").exitCode, 0);
    must(owner.client->flush("t"));
    must(owner.client->get("t", Get("a")));
    const QJsonObject status = jsonOf(cli({"status", "--json"}));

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
    VERIFY_CONTAINS(cli({"status"}).out, "CACHE HITS");
  }

  void settingsAreKeptAndUnknownOnesRefused() {
    QCOMPARE(cli({"settings", "hfile.block.cache.size=0.25"}).exitCode, 0);
    VERIFY_CONTAINS(cli({"settings", "--json"}).out, "\"value\": \"0.25\"");
    VERIFY_CONTAINS(cli({"settings", "no.such=1"}).err, "no.such");
    QCOMPARE(cli({"settings", "nonsense"}).exitCode, 2);
  }

  void aKilledServerShowsAmongTheEvents() {
    const auto owner = must(connect::open(connect::defaultAddress()));
    const std::string added = QString::fromStdString(cli({"server", "add"}).out).trimmed().toStdString();
    QCOMPARE(cli({"server", "kill", added}).exitCode, 0);
    QVERIFY(testing::eventually([&] {
      return cli({"events", "--json"}).out.find("\"kind\":\"server-died\",\"server\":\"" + added) !=
             std::string::npos;
    }));
    QCOMPARE(cli({"server", "restart", added}).exitCode, 0);
    QCOMPARE(jsonOf(cli({"status", "--json"}))["servers"].toArray().size(), 4);
    VERIFY_CONTAINS(cli({"events"}).out, "server-started");
  }

  void loadSendsWhatItIsAskedFor() {
    const QJsonObject counts =
        jsonOf(cli({"--cluster", "temp:", "load", "--operations", "200", "--rate", "0", "--json"}));
    QCOMPARE(counts["table"].toString(), "trip_order");
    QCOMPARE(counts["reads"].toInt() + counts["writes"].toInt(), 200);
  }

  void misuseExitsWithTwoAndFailureWithOne() {
    QCOMPARE(cli({}).exitCode, 2);
    QCOMPARE(cli({"nonsense"}).exitCode, 2);
    QCOMPARE(cli({"import", "t", "-"}).exitCode, 2);
    QCOMPARE(cli({"import", "t", "-", "--key", "{open"}).exitCode, 2);
    QCOMPARE(cli({"import", "t", "-", "--key", "{a}", "--splits", "hex:0"}).exitCode, 2);
    QCOMPARE(cli({"--help"}).exitCode, 0);
    const auto noFile = cli({"import", "t", home_->filePath("none.csv").toStdString(), "--key", "{a}"});
    QCOMPARE(noFile.exitCode, 1);
    VERIFY_CONTAINS(noFile.err, "none.csv: No such file");
    const auto noTable = cli({"export", "missing", "-"});
    QCOMPARE(noTable.exitCode, 1);
    QCOMPARE(noTable.out, "");
    VERIFY_CONTAINS(noTable.err, "missing");
  }
};

ROWSCOPE_TEST(CliTest)

}  // namespace rowscope::cli

#include "cli_test.moc"
