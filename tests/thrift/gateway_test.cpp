#include "thrift/gateway.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTcpSocket>

#include "connect/connect.h"
#include "support/programs.h"
#include "support/test.h"
#include "workload/sample_table.h"

namespace rowscope::thrift {
namespace {

using namespace std::chrono_literals;
using testing::must;

testing::ProgramOutput runPython(const std::string& program, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {testing::sourcePath("scripts/python.sh"), testing::sourcePath(program)});
  return testing::runProgram("/bin/bash", arguments);
}

QStringList transcriptAt(int port, const std::string& transport = "buffered",
                         const std::string& protocol = "binary") {
  const auto run = runPython("tests/thrift/every_method.py",
                             {std::to_string(port), testing::uniqueName("thrift"), transport, protocol});
  if (run.exitCode != 0) qFatal("%s", run.err.c_str());
  return QString::fromStdString(run.out).split('\n');
}

std::unique_ptr<Gateway> gatewayTo(const std::string& address, GatewayLimits limits = {}) {
  return must(Gateway::start(must(connect::open(address)).client, "127.0.0.1", 0, limits));
}

bool dial(QTcpSocket& socket, int port) {
  socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
  return socket.waitForConnected();
}

}  // namespace

class GatewayTest : public QObject {
  Q_OBJECT

  static QByteArray callOf(const QByteArray& method) {
    return QByteArray::fromHex("80010001 000000") + static_cast<char>(method.size()) + method +
           QByteArray(4, 0);
  }

  static bool answers(QTcpSocket& socket) {
    socket.write(callOf("getTableNames") + '\0');
    return socket.waitForReadyRead() && socket.readAll().startsWith(QByteArray::fromHex("80010002"));
  }

 private slots:
  void everyTransportAndProtocolGivesTheSame() {
    const auto gateway = gatewayTo("temp:");
    const QStringList plain = transcriptAt(gateway->port());
    QVERIFY(plain.filter("=>").size() > 30);
    QCOMPARE(transcriptAt(gateway->port(), "framed", "binary"), plain);
    QCOMPARE(transcriptAt(gateway->port(), "framed", "compact"), plain);
    QCOMPARE(transcriptAt(gateway->port(), "buffered", "compact"), plain);
  }

  void theExamplesRun() {
    const auto client = must(connect::open("temp:")).client;
    VERIFY_OK(workload::loadSampleTable(*client, workload::kSampleTable, 2000));
    const auto gateway = must(Gateway::start(client, "127.0.0.1", 0));
    const std::vector<std::string> at = {"--host", "127.0.0.1", "--port", std::to_string(gateway->port())};

    const auto students = runPython("examples/python/student.py", at);
    QCOMPARE(students.err, "");
    VERIFY_CONTAINS(students.out, "2024003 {'info:name': '王五'");
    VERIFY_CONTAINS(students.out, "Logins: 1\nRows left: 2\n");

    Scan first;
    first.limit = 1;
    const auto trips = runPython("examples/python/trip_order.py", at);
    QCOMPARE(trips.err, "");
    VERIFY_CONTAINS(trips.out, must(client->scanAll(workload::kSampleTable, first)).front().key());
  }

  void aBadRequestEndsOnlyItsOwnConnection_data() {
    QTest::addColumn<QByteArray>("request");
    const QByteArray call = callOf("getRows");
    QTest::newRow("a huge string") << call + QByteArray::fromHex("0b0001 7fffffff");
    QTest::newRow("a huge list") << call + QByteArray::fromHex("0f0002 0b 7fffffff");
    QTest::newRow("a huge frame") << QByteArray::fromHex("7fffffff") + call;
    QTest::newRow("too many bytes") << call + QByteArray::fromHex("0b0001 00400000") +
                                           QByteArray(4 << 20, 'x');
    QTest::newRow("deep nesting") << call + QByteArray::fromHex("0c0063").repeated(100'000);
    QTest::newRow("a request that stops half way") << call;
    QTest::newRow("another protocol") << QByteArray("GET / HTTP/1.1\r\n\r\n");
  }

  void aBadRequestEndsOnlyItsOwnConnection() {
    QFETCH(const QByteArray, request);
    const auto gateway = gatewayTo("temp:", {.requestBytes = 1 << 20, .requestTime = 500ms});
    QTcpSocket good;
    QTcpSocket bad;
    QVERIFY(dial(good, gateway->port()) && answers(good) && dial(bad, gateway->port()));
    bad.write(request);
    QVERIFY(bad.waitForDisconnected());
    QVERIFY(answers(good));
  }

  void theSizeLimitIsForEachRequestAlone() {
    const auto gateway = gatewayTo("temp:", {.requestBytes = 1000});
    QTcpSocket socket;
    QVERIFY(dial(socket, gateway->port()));
    for (int call = 0; call < 200; ++call) QVERIFY(answers(socket));
  }

  void aConnectionPastTheLimitIsClosed() {
    const auto gateway = gatewayTo("temp:", {.connections = 1});
    QTcpSocket first;
    QTcpSocket second;
    QVERIFY(dial(first, gateway->port()) && answers(first) && dial(second, gateway->port()));
    QVERIFY(second.waitForDisconnected());
    QVERIFY(answers(first));
  }
};

/// HBase's own Thrift server is the referee.
class StockThriftTest : public QObject {
  Q_OBJECT

 private slots:
  void happybaseSeesTheSame() {
    QTcpServer freePort;
    QVERIFY(freePort.listen(QHostAddress::LocalHost));
    const int port = freePort.serverPort();
    freePort.close();

    QProcess stock;
    stock.setStandardOutputFile(QProcess::nullDevice());
    stock.setStandardErrorFile(QProcess::nullDevice());
    stock.start(testing::sourcePath("dev").c_str(),
                {"hbase", "java", "--name", testing::refereeName().c_str(), "--version", "2.4", "--",
                 "org.apache.hadoop.hbase.thrift.ThriftServer", "-b", "127.0.0.1", "-p",
                 QString::number(port), "--infoport", "-1", "start"});
    const auto ending = qScopeGuard([&] {
      stock.kill();
      stock.waitForFinished();
    });
    QVERIFY(testing::eventually(
        [&] {
          QTcpSocket probe;
          return dial(probe, port);
        },
        120s));

    const QStringList expected = transcriptAt(port);
    for (const std::string& address : {std::string("temp:"), testing::refereeAddress()}) {
      const QStringList ours = transcriptAt(gatewayTo(address)->port());
      QCOMPARE(ours.size(), expected.size());
      for (qsizetype line = 0; line < ours.size(); ++line) {
        if (ours[line] != expected[line])
          qWarning("%s\n  stock: %s\n  ours:  %s", address.c_str(), qPrintable(expected[line]),
                   qPrintable(ours[line]));
      }
      QVERIFY(ours == expected);
    }
  }
};

ROWSCOPE_TEST(GatewayTest)
ROWSCOPE_HBASE_TEST(StockThriftTest)

}  // namespace rowscope::thrift

#include "gateway_test.moc"
