#pragma once

#include <google/protobuf/arena.h>

#include "hbase/rpc/messages.h"
#include "hbase/stubs/session.h"
#include "wire/rpc.h"

// From a request of api/ to a Call, and from its Reply to the response. A batch is thousands of small
// messages, which an arena allocates and frees at once.

namespace rowscope::hbase {

constexpr std::string_view serviceName(wire::Service service) {
  if (service == wire::Service::Client) return "ClientService";
  return service == wire::Service::Admin ? "AdminService" : kMasterService;
}

/// For a message that was filled or changed by hand.
template <class Request>
Call callOf(const google::protobuf::MessageLite& message, const wire::CellRuns& cells = {}) {
  Call call =
      encodeCall(serviceName(wire::Rpc<Request>::kService), wire::Rpc<Request>::kMethod, message, cells);
  call.writes = Request::kWrites;
  return call;
}

/// `nonce` is for the master's procedures: a mutation carries its own.
template <class Request, class Message = typename wire::Rpc<Request>::Message>
Result<Call> encodeRequest(const Request& request, [[maybe_unused]] Nonce nonce = {}) {
  google::protobuf::Arena arena;
  Message& message = *google::protobuf::Arena::CreateMessage<Message>(&arena);
  wire::CellRuns cells;
  RS_TRY(wire::encodeInto(request, message, cells));
  if constexpr (requires { message.set_nonce(0); }) {
    if (nonce.value != 0) {
      message.set_nonce_group(nonce.group);
      message.set_nonce(nonce.value);
    }
  }
  return callOf<Request>(message, cells);
}

/// The rows share the reply's memory.
template <class Request, class Message = typename wire::Rpc<Request>::Reply>
Result<typename Request::Response> decodeReply(const Reply& reply) {
  google::protobuf::Arena arena;
  Message& message = *google::protobuf::Arena::CreateMessage<Message>(&arena);
  BytesView bytes = reply.message;
  RS_TRY(wire::takeDelimited(bytes, message));
  RS_LET(auto cells, CellBlock::parse(reply.owner, reply.cells));
  return wire::decodeAs<typename Request::Response>(message, std::move(cells));
}

template <class Request>
Task<typename Request::Response> askServer(Session& session, const ServerName& server, const Request& request,
                                           const api::Context& context) {
  CO_LET(Call call, encodeRequest(request));
  CO_LET(const Reply reply, co_await session.callServer(server, std::move(call), context));
  co_return decodeReply<Request>(reply);
}

template <class Request>
Task<typename Request::Response> askMaster(Session& session, const Request& request,
                                           const api::Context& context) {
  CO_LET(Call call, encodeRequest(request));
  CO_LET(const Reply reply, co_await session.callMaster(std::move(call), context));
  co_return decodeReply<Request>(reply);
}

/// Runs a task on the session's thread for a call of api/. `make` holds copies of what the task refers to.
template <class T>
void runCall(Session& session, std::function<Task<T>()> make, api::Done<T> done) {
  session.network().start(
      std::move(make), [done = std::move(done)](Outcome<T> outcome) { done(std::move(outcome).toResult()); });
}

}  // namespace rowscope::hbase
