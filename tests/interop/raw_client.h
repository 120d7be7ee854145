#pragma once

#include "hbase/rpc/messages.h"
#include "loopback/server.h"
#include "support/test.h"
#include "wire/proto/rpc.pb.h"

namespace rowscope::testing {

/// Speaks HBase's RPC frame by frame, to send what no well-made client would.
class RawClient {
 public:
  /// With no greeting.
  explicit RawClient(int port) : socket(loopback::Socket::connected(port)) {}

  RawClient(int port, std::string_view service) : RawClient(port) {
    socket->write(hbase::encodeGreeting(service));
  }

  void greet(const pb::ConnectionHeader& header) const {
    socket->write(BytesView("HBas\0P", 6));
    socket->writeFrame(header.SerializeAsString());
  }

  static Bytes frameOf(const hbase::Call& call) {
    return hbase::encodeRequestHead(7, call, api::Deadline::max()) + call.body;
  }

  /// ConnectionLost if the server hangs up instead.
  Result<hbase::Reply> receive() const {
    auto bytes = socket->readFrame();
    if (!bytes) return Error(ErrorCode::ConnectionLost, "The server hung up");
    const auto owner = std::make_shared<const Bytes>(*std::move(bytes));
    return hbase::decodeResponse({owner, *owner}).value().reply;
  }

  Result<hbase::Reply> call(const hbase::Call& call) const {
    socket->write(frameOf(call));
    return receive();
  }

  template <class Reply>
  Result<Reply> call(std::string_view method, const google::protobuf::MessageLite& parameter,
                     const wire::CellRuns& cells = {}) const {
    RS_LET(const hbase::Reply reply, call(hbase::encodeCall({}, method, parameter, cells)));
    return hbase::parseReply<Reply>(reply);
  }

  /// Waits for more from the server, and says whether its end came instead.
  bool isHungUpOn() const { return socket->readSome().empty(); }

  std::unique_ptr<loopback::Socket> socket;
};

}  // namespace rowscope::testing
