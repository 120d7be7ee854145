#include <QTcpSocket>

#include "api/internals.h"
#include "connect/connect.h"
#include "hbase/rpc/zookeeper_records.h"
#include "limits/trial.h"
#include "support/serve_process.h"
#include "support/test.h"

// The limits of what `rowscope-cli serve` takes on its ports.

namespace rowscope::testing {
namespace {

constexpr const char* kHungUp = "The server hung up";

/// A served sandbox with a table `t` that has the family `f`.
struct ServedTable {
  ServedTable() {
    must(must(connect::open(serve.door("grpc")))
             .client->call(api::CreateTable{.schema = {.name = "t", .families = {{.name = "f"}}}}));
  }

  /// A refusal counts only if the server outlives it.
  Result<void> survives(Result<void> outcome) {
    return serve.stop().exitCode == 0 ? std::move(outcome) : Error(ErrorCode::Failed, "The server died");
  }

  ServeProcess serve{"temp:"};
};

/// Sends the request `count` times over one connection. Each answer must hold `expected`.
Result<void> converse(const char* door, const Bytes& request, BytesView expected, size_t count = 1) {
  constexpr int kPatienceMs = 120'000;
  ServedTable served;
  const std::string address = served.serve.door(door);
  QTcpSocket socket;
  socket.connectToHost(QHostAddress::LocalHost, std::stoi(address.substr(address.rfind(':') + 1)));
  if (!socket.waitForConnected()) return Error(ErrorCode::Unreachable, "Cannot connect");
  for (size_t i = 0; i < count; ++i) {
    socket.write(request.data(), std::ssize(request));
    if (!socket.waitForReadyRead(kPatienceMs)) {
      const bool hungUp = socket.state() == QTcpSocket::UnconnectedState;
      return served.survives(Error(ErrorCode::ConnectionLost, hungUp ? kHungUp : "No answer came"));
    }
    const Bytes answer = socket.readAll().toStdString();
    if (answer.find(expected) == Bytes::npos) return served.survives(Error(ErrorCode::Failed, answer));
  }
  return served.survives({});
}

/// Gives `take` the qualifier and value of each cell of a row `r` whose cells take `bytes` in all.
void makeRowOf(size_t bytes, const std::function<void(const Bytes&, const Bytes&)>& take) {
  constexpr size_t kCellBytes = 8 << 20;
  const size_t emptyCell = Mutation::put("r").add("f", "q", "").cells.bytes().size();
  for (size_t done = 0; done < bytes; done += kCellBytes) {
    const size_t size = std::min(kCellBytes, bytes - done);
    take(Bytes(1, static_cast<char>(done / kCellBytes)), Bytes(size - std::min(size, emptyCell), 'v'));
  }
}

/// One atomic change of a row, which the client cannot divide.
Result<void> putInOneRequest(const char* door, size_t bytes) {
  ServedTable served;
  Mutation put = Mutation::put("r");
  makeRowOf(bytes, [&](const Bytes& qualifier, const Bytes& value) { put.add("f", qualifier, value); });
  const auto written = must(connect::open(served.serve.door(door))).client->mutate("t", std::move(put));
  return served.survives(written ? Result<void>() : written.error());
}

Result<void> getInOneAnswer(size_t bytes) {
  ServedTable served;
  const auto owner = must(connect::open(served.serve.door("grpc"))).client;
  RS_TRY(
      owner->call(api::ChangeSettings{.values = {{"hbase.table.max.rowsize", std::to_string(2 * bytes)}}}));
  makeRowOf(bytes, [&](const Bytes& qualifier, const Bytes& value) {
    must(owner->mutate("t", Mutation::put("r").add("f", qualifier, value)));
  });
  const auto row = must(connect::open(served.serve.door("zookeeper"))).client->get("t", Get("r"));
  return served.survives(row ? Result<void>() : row.error());
}

/// All but the last wait for events that never come.
Result<void> callAtOnce(size_t count) {
  constexpr uint32_t kWaitMs = 120'000;
  ServedTable served;
  auto client = must(connect::open(served.serve.door("grpc"))).client;
  RS_TRY(client->call(api::ListSettings()));
  for (size_t i = 1; i < count; ++i)
    client->cluster()->internals()->call(api::ReadEvents{.after = INT64_MAX, .waitMs = kWaitMs}, {},
                                         [](auto) {});
  const auto last = client->call(api::ListSettings(), api::Context().within(std::chrono::seconds(5)));
  client.reset();
  if (last) return served.survives({});
  return served.survives(last.error().code == ErrorCode::Timeout
                             ? Error(ErrorCode::Timeout, "The last call waited")
                             : last.error());
}

// Thrift's binary protocol: a field is its type, its number and its value, and a zero ends a struct.

Bytes thriftString(BytesView text) { return toBigEndian(static_cast<uint32_t>(text.size())) + Bytes(text); }
Bytes thriftField(char type, int16_t number) { return type + toBigEndian(number); }

constexpr char kThriftInteger = 8;
constexpr char kThriftString = 11;
constexpr char kThriftList = 15;

/// Its first argument is the table `t`. An answer with a result has that as its field 0.
Result<void> callThrift(const Bytes& method, const Bytes& arguments, char resultType, size_t count = 1) {
  const Bytes name = thriftString(method) + toBigEndian(int32_t{0});
  return converse(
      "thrift",
      toBigEndian(0x80010001U) + name + thriftField(kThriftString, 1) + thriftString("t") + arguments + '\0',
      name + thriftField(resultType, 0), count);
}

Result<void> getColumnNamedWith(size_t bytes) {
  return callThrift("get",
                    thriftField(kThriftString, 2) + thriftString("r") + thriftField(kThriftString, 3) +
                        thriftString(padded("f:", bytes, 'q')),
                    kThriftList);
}

Result<void> getColumns(size_t count) {
  return callThrift("getRowWithColumns",
                    thriftField(kThriftString, 2) + thriftString("r") + thriftField(kThriftList, 3) +
                        kThriftString + toBigEndian(static_cast<uint32_t>(count)) +
                        repeated(thriftString("f:q"), count),
                    kThriftList);
}

Result<void> openSessionWithPacketOf(size_t bytes) {
  constexpr int32_t kTimeoutMs = 10'000;
  const Bytes record = hbase::encodeSessionRequest(kTimeoutMs).substr(sizeof(uint32_t));
  return converse("zookeeper", toBigEndian(static_cast<uint32_t>(bytes)) + padded(record, bytes, '\0'),
                  toBigEndian(kTimeoutMs));
}

}  // namespace

Trials portTrials() {
  return {
      {"a request in HBase's protocol",
       {"268435456", [](size_t size) { return putInOneRequest("zookeeper", size); }, 1024}},
      {"an answer in HBase's protocol", {"exceeds 1024 MB", getInOneAnswer, 1024}},
      {"a request on a TCP port", {"64 MB", [](size_t size) { return putInOneRequest("grpc", size); }, 1024}},
      {"calls at once on a TCP connection", {"The last call waited", callAtOnce}},
      {"a ZooKeeper packet", {kHungUp, openSessionWithPacketOf}},
      {"the head of a request for `/jmx`",
       {"16 KB",
        [](size_t size) {
          return converse("jmx", padded("GET /jmx HTTP/1.1\r\nX: ", size - 4, 'x') + "\r\n\r\n", "200 OK");
        }}},
      {"a string in Thrift", {kHungUp, getColumnNamedWith}},
      {"a list in Thrift", {kHungUp, getColumns}},
      {"open scanners in Thrift",
       {"1000 scanners", [](size_t count) { return callThrift("scannerOpen", {}, kThriftInteger, count); }}},
  };
}

}  // namespace rowscope::testing
