#pragma once

#include "api/internals.h"
#include "remote/protocol.h"
#include "wire/rpc.h"

// What follows the header, in a request and in a reply alike. See proto/envelope.proto.

namespace rowscope::remote {

/// The name of a request of api/, which is also its method's.
template <class Request>
constexpr std::string_view kNameOf;

#define ROWSCOPE_NAME_CALL(Request) \
  template <>                       \
  inline constexpr std::string_view kNameOf<api::Request> = #Request;
ROWSCOPE_LOCATOR_CALLS(ROWSCOPE_NAME_CALL)
ROWSCOPE_MASTER_CALLS(ROWSCOPE_NAME_CALL)
ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_NAME_CALL)
ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_NAME_CALL)
#undef ROWSCOPE_NAME_CALL

/// A change answers once it is done, so it needs nothing of HBase's reply, such as a procedure's id.
template <class Request>
using ReplyTo = std::conditional_t<std::is_void_v<typename Request::Response>, pb::Empty,
                                   typename wire::Rpc<Request>::Reply>;

template <class Message, class Value>
Result<void> appendBody(Bytes& packet, const Value& value) {
  Message message;
  wire::CellRuns cells;
  RS_TRY(wire::encodeInto(value, message, cells));
  wire::appendDelimited(packet, message);
  cells.appendTo(packet);
  return {};
}

/// Parses the message, and returns the cell block after it.
inline Result<CellBlock> parseBody(Packet body, google::protobuf::MessageLite& message) {
  RS_TRY(wire::takeDelimited(body.bytes, message));
  return CellBlock::parse(std::move(body.owner), body.bytes);
}

}  // namespace rowscope::remote
