// Generated code is run, and must read and leave behind what our own client does on a fresh sandbox.

#include <QProcess>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>

#include <fstream>

#include "browse/schema_edit.h"
#include "connect/connect.h"
#include "replay.h"
#include "scenarios.h"
#include "support/cli.h"
#include "support/programs.h"
#include "support/test.h"
#include "thrift/gateway.h"

namespace rowscope::script {

using testing::must;

class ScriptRig : public QObject {
  Q_OBJECT

 protected:
  using Runner = std::function<testing::ProgramOutput(const std::string& code)>;

  static void compareLines(const QStringList& actual, const QStringList& expected) {
    const auto at = std::ranges::mismatch(actual, expected).in1 - actual.begin();
    const qsizetype from = std::max<qsizetype>(at - 3, 0);
    if (actual != expected)
      qWarning().noquote() << "got\n"
                           << actual.mid(from, 8).join('\n').left(2000) << "\nfor\n"
                           << expected.mid(from, 8).join('\n').left(2000);
    QVERIFY(actual == expected);
  }

  /// `refused` is how many of the scenario's requests the language cannot say.
  void check(Language language, size_t refused, const Runner& runCode, bool administers = false) {
    const std::string stem = testing::uniqueName("code");
    const auto cleanUp = qScopeGuard([&] { removeAll(*client_, stem); });
    const auto twin = must(connect::open("temp:")).client;
    const auto scenarioFor = [&](client::Client& client) {
      Requests steps = dataScenario(stem + "_data");
      if (!administers) return steps;
      must(browse::createTable(client, {.name = stem, .families = {{.name = "f"}}}, {"c", "g", "p"}));
      const Requests admin = adminScenario(client, stem, peerKey_);
      steps.insert(steps.begin(), admin.begin(), admin.end());
      return steps;
    };
    const Requests all = scenarioFor(*client_);
    const Requests sayable = sayableIn(language, all);
    QCOMPARE(all.size() - sayable.size(), refused);

    const testing::ProgramOutput output = runCode(must(write(language, sayable, target_)).code);
    const size_t error = output.out.find("ERROR");
    QVERIFY2(output.exitCode == 0 && error == std::string::npos,
             (output.err.substr(0, 1500) +
              output.out.substr(std::max<size_t>(std::min(error, output.out.size()), 500) - 500, 1200))
                 .c_str());
    const QStringList expected = replay(*twin, sayableIn(language, scenarioFor(*twin)));
    QVERIFY(expected.size() > 100);
    compareLines(readingsIn(output.out, 2), expected);
    compareLines(stateOf(*client_, stem), stateOf(*twin, stem));
  }

  static testing::ProgramOutput runPython(const std::string& code) {
    return testing::runProgram(
        "bash", {testing::sourcePath("scripts/python.sh"), testing::sourcePath("tests/script/run_script.py")},
        code);
  }

  static constexpr size_t kRefusedByShell = 4;
  static constexpr size_t kRefusedByPython = 16;

  std::shared_ptr<client::Client> client_;
  Target target_;
  std::string peerKey_;
};

class ScriptRunsTest : public ScriptRig {
  Q_OBJECT

  QTemporaryDir folder_;
  const std::string address_ = "sandbox:" + folder_.filePath("sandbox").toStdString();

 private slots:
  void initTestCase() {
    client_ = must(connect::open(address_)).client;
    peerKey_ = "sandbox:" + folder_.filePath("peer").toStdString();
  }
  void cleanupTestCase() { client_.reset(); }

  void ourShellDoesTheSame() {
    check(
        Language::Shell, kRefusedByShell,
        [this](const std::string& code) {
          return testing::runCli({"--cluster", address_, "shell", "-n"}, code);
        },
        true);
  }

  void happybaseDoesTheSame() {
    const auto gateway = must(thrift::Gateway::start(client_, "127.0.0.1", 0));
    target_ = {.thriftHost = "127.0.0.1", .thriftPort = gateway->port()};
    check(Language::Python, kRefusedByPython, runPython);
  }
};

ROWSCOPE_TEST(ScriptRunsTest)

/// Administration takes HBase a second a step, so only a long run includes it.
class ScriptOnHBaseTest : public ScriptRig {
  Q_OBJECT

 private slots:
  void initTestCase() {
    client_ = must(connect::open(testing::refereeAddress())).client;
    target_ = targetOf(testing::refereeAddress());
    peerKey_ = target_.quorum + ":/nobody";
  }

  void theStockShellDoesTheSame() {
    check(
        Language::Shell, kRefusedByShell,
        [](const std::string& code) {
          // Its echo of a line would come between the cells.
          return testing::devHBase({"shell", "--name", testing::refereeName()},
                                   "conf.verbose = false; conf.prompt_mode = :NULL\n" + code);
        },
        testing::longRun());
  }

  void javaDoesTheSame() {
    check(
        Language::Java, 0,
        [](const std::string& code) {
          const QTemporaryDir folder;
          const std::string file = folder.filePath("Command.java").toStdString();
          std::ofstream(file) << code;
          // With no cluster of that name, only the program itself says where to connect.
          return testing::devHBase({"java", "--name", testing::uniqueName("none"), "--", file});
        },
        testing::longRun());
  }

  void happybaseDoesTheSameThroughHBasesOwnGateway() {
    QTcpServer finder;
    QVERIFY(finder.listen(QHostAddress::LocalHost));
    target_.thriftHost = "127.0.0.1";
    target_.thriftPort = finder.serverPort();
    finder.close();
    QProcess gateway;
    gateway.setStandardOutputFile(QProcess::nullDevice());
    gateway.setStandardErrorFile(QProcess::nullDevice());
    gateway.start(testing::sourcePath("dev").c_str(),
                  {"hbase", "java", "--name", testing::refereeName().c_str(), "--version", "2.4", "--",
                   "org.apache.hadoop.hbase.thrift.ThriftServer", "-b", "127.0.0.1", "-p",
                   QString::number(target_.thriftPort), "--infoport", "-1", "start"});
    const auto stop = qScopeGuard([&] {
      gateway.kill();
      gateway.waitForFinished();
    });
    QVERIFY(testing::eventually(
        [&] {
          QTcpSocket probe;
          probe.connectToHost(QHostAddress::LocalHost, target_.thriftPort);
          return probe.waitForConnected();
        },
        std::chrono::minutes(2)));
    check(Language::Python, kRefusedByPython, runPython);
  }
};

ROWSCOPE_HBASE_TEST(ScriptOnHBaseTest)

}  // namespace rowscope::script

#include "runs_test.moc"
