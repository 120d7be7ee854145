#include "client/await.h"
#include "connect/connect.h"
#include "hbase/stubs/web_port.h"
#include "limits/trial.h"
#include "loopback/fake_cluster.h"
#include "wire/message.h"
#include "wire/proto/client.pb.h"

// The limits of what our client takes from a cluster, which is played here on loopback.

namespace rowscope::testing {
namespace {

/// Connects to a cluster whose ZooKeeper has `padding` bytes of unknown fields after the cluster's id.
Result<connect::Connection> connectWithPaddedZnode(size_t padding, const loopback::Server& server) {
  static std::optional<loopback::Server> zooKeeper;
  loopback::Znodes znodes = loopback::clusterZnodes(loopback::nameOf(server), loopback::nameOf(server));
  znodes.at("/hbase/hbaseid") += repeated("\x78\x01", (padding + 1) / 2);
  zooKeeper.emplace(loopback::zooKeeper(std::move(znodes)));
  return connect::open(loopback::addressOf(zooKeeper->port()));
}

Result<void> readZnodeOf(size_t bytes) {
  const loopback::Server server(loopback::idleHBaseServer());
  RS_TRY(connectWithPaddedZnode(bytes, server));
  return {};
}

/// Sends a row of at least `bytes`, and less than a cell's framing more, without holding it.
void sendRowOf(size_t bytes, uint32_t call, const loopback::Socket& socket) {
  constexpr size_t kCells = 512;
  CellBuffer cell;
  cell.append(Cell{.row = "r", .family = "f"});
  const Bytes value((bytes + kCells - 1) / kCells - cell.finish().bytes().size(), 'v');
  cell.append(Cell{.row = "r", .family = "f", .value = value});

  pb::ResponseHeader header;
  header.set_call_id(call);
  header.mutable_cell_block_meta()->set_length(kCells * cell.bytes().size());
  pb::GetResponse result;
  result.mutable_result()->set_associated_cell_count(kCells);
  Bytes head;
  wire::appendDelimited(head, header);
  wire::appendDelimited(head, result);
  socket.write(toBigEndian(static_cast<uint32_t>(head.size() + header.cell_block_meta().length())) + head);
  for (size_t i = 0; i < kCells; ++i) socket.write(cell.bytes());
}

Result<void> readAnswerOf(size_t bytes) {
  const loopback::Server idle(loopback::idleHBaseServer());
  const loopback::Server server([bytes](const loopback::Socket& socket) {
    loopback::readGreeting(socket);
    // A huge length at the very start would pass for another protocol.
    socket.write(loopback::response(UINT16_MAX, pb::GetResponse()));
    if (const auto request = loopback::readRequest(socket)) sendRowOf(bytes, request->id, socket);
    socket.readToEnd();
  });
  RS_LET(const auto connection, connectWithPaddedZnode(0, idle));
  const auto stub = connection.client->cluster()->regionServer(loopback::nameOf(server));
  RS_LET(const Row row, client::await(*stub, api::GetRow{.region = "region", .get = Get("r")}, {}));
  return row.cells.bytes().size() >= bytes ? Result<void>() : Error(ErrorCode::Failed, "The row was cut");
}

Result<void> readWebPageOf(size_t bytes) {
  const loopback::Server server([bytes](const loopback::Socket& socket) {
    socket.readSome();
    socket.write(fmt::format("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", bytes) + Bytes(bytes, 'p'));
    socket.readToEnd();
  });
  RS_LET(const std::string page, hbase::fetchWebPage({}, {"127.0.0.1", server.port()}, "/"));
  return page.size() == bytes ? Result<void>() : Error(ErrorCode::Failed, "The page was cut");
}

}  // namespace

Trials answerTrials() {
  return {
      {"an answer from a cluster", {"the limit is 1073741824", readAnswerOf, 1024}},
      {"a packet from a cluster's ZooKeeper", {"the limit is 4194304", readZnodeOf, 1024}},
      {"a web page from a cluster", {"larger than 16", readWebPageOf}},
  };
}

}  // namespace rowscope::testing
