#pragma once

#include "hbase/server/ask.h"
#include "hbase/server/incoming.h"
#include "wire/rpc.h"

// The calls that are not on the hot path are coroutines: Task<Reply> name(Seat&, const Message&, const
// Context&).

namespace rowscope::hbase::serving {

template <class Reply, class Message>
Result<void> startTask(Incoming& call, Task<Reply> (*task)(Seat&, const Message&, const api::Context&)) {
  RS_LET(const auto* message, call.parameter<Message>());
  const auto kept = std::make_shared<std::pair<Message, api::Context>>(*message, call.context);
  spawn(task(call.seat(), kept->first, kept->second),
        [kept, responder = call.responder](Outcome<Reply> reply) {
          if (!reply) return responder.fail(std::move(reply).error());
          responder.send(*reply);
        });
  return {};
}

/// Makes such a coroutine a Method.
template <auto kTask>
Result<void> asMethod(Incoming& call) {
  return startTask(call, kTask);
}

/// Passes a call on as it is.
template <class Request, class Rpc = wire::Rpc<Request>>
Task<typename Rpc::Reply> relay(Seat& seat, const typename Rpc::Message& message,
                                const api::Context& context) {
  CO_LET(const Request request, wire::decodeAs<Request>(message));
  auto asking = [&] {
    if constexpr (Rpc::kService == wire::Service::Master) {
      return ask(seat.site, request, context);
    } else {
      return ask(seat.server(), request, context);
    }
  }();
  CO_CHECK(response, co_await asking);
  typename Rpc::Reply reply;
  if constexpr (!std::is_void_v<typename Request::Response>) wire::encode(*response, reply);
  co_return reply;
}

template <class Request>
Methods::value_type relayed() {
  return {wire::Rpc<Request>::kMethod, asMethod<relay<Request>>};
}

/// Beyond loopback nobody has logged in, so nobody may make the server touch a path of their choice.
inline Result<void> requireLocalClients(const Site& site, std::string_view what) {
  if (site.isLocal) return {};
  return makeError(
      ErrorCode::AccessDenied,
      "{} can name files on the server, so it is refused when the sandbox listens beyond loopback", what);
}

}  // namespace rowscope::hbase::serving
