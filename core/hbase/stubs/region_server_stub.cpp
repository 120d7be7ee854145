#include "hbase/stubs/region_server_stub.h"

#include <algorithm>

#include "hbase/stubs/calls.h"
#include "hbase/stubs/jmx.h"
#include "hbase/stubs/prefix_filter_bug.h"
#include "hbase/stubs/region_admin.h"
#include "hbase/stubs/web_pages.h"

namespace rowscope::hbase {
namespace {

template <class Request>
Result<Call> encodeSafely(const Request& request) {
  if constexpr (requires { avoidPrefixFilterBug(request); }) {
    if (const auto safe = avoidPrefixFilterBug(request)) return encodeRequest(*safe);
  }
  return encodeRequest(request);
}

// The client matches results to actions by position.
Result<api::Multi::Response> decodeMulti(const Reply& reply, const std::vector<size_t>& actionCounts) {
  RS_LET(auto regions, decodeReply<api::Multi>(reply));
  const auto complete = [](const auto& results, size_t count) {
    return !results || results->size() == count;
  };
  if (!std::ranges::equal(regions, actionCounts, complete)) {
    return Error(ErrorCode::Failed, "The answer to a batch does not have one result per action")
        .perhapsApplied();
  }
  return regions;
}

template <class Request>
  requires(wire::Rpc<Request>::kService == wire::Service::None)
Task<typename Request::Response> performInSteps(Session& session, const ServerName& server,
                                                const Request& request, const api::Context& context) {
  if constexpr (std::same_as<Request, api::GetServerCounters>) {
    return readJmxCounters(session.dialer(), server, request.infoPort, context);
  } else {
    return askWebPort(session.dialer(), server, request, context);
  }
}

class RegionServerStub final : public api::RegionServer {
 public:
  RegionServerStub(std::shared_ptr<Session> session, ServerName server)
      : session_(std::move(session)), server_(std::move(server)) {}

  ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request>
  void dispatch(const Request& request, const api::Context& context,
                api::Done<typename Request::Response> done) {
    if constexpr (requires { performInSteps(*session_, server_, request, context); }) {
      runCall<typename Request::Response>(
          *session_,
          [session = session_.get(), server = server_, request, context] {
            return performInSteps(*session, server, request, context);
          },
          std::move(done));
    } else {
      send(encodeSafely(request), decodeReply<Request>, context, std::move(done));
    }
  }

  void dispatch(const api::MutateRow& request, const api::Context& context, api::Done<api::Mutated> done) {
    if (request.mutations.size() != 1) return dispatch<api::MutateRow>(request, context, std::move(done));
    auto call = encodeRequest<api::MutateRow, pb::MutateRequest>(request);
    if (call) call->method = "Mutate";
    send(std::move(call), decodeReply<api::MutateRow, pb::MutateResponse>, context, std::move(done));
  }

  void dispatch(const api::Multi& request, const api::Context& context,
                api::Done<api::Multi::Response> done) {
    std::vector<size_t> counts;
    for (const auto& region : request.regions) counts.push_back(region.actions.size());
    send(
        encodeSafely(request), [counts](const Reply& reply) { return decodeMulti(reply, counts); }, context,
        std::move(done));
  }

  // The request was encoded on the caller's thread, so its cells are copied once and the request not at all.
  template <class T, class Decode>
  void send(Result<Call> call, Decode decode, const api::Context& context, api::Done<T> done) {
    if (!call) return done(call.error());
    transmit(*std::move(call), context, [decode, done = std::move(done)](const Result<Reply>& reply) {
      done(reply ? decode(*reply) : Result<T>(reply.error()));
    });
  }

  void transmit(Call call, const api::Context& context, api::Done<Reply> done) {
    runCall<Reply>(
        *session_,
        [session = session_.get(), server = server_, call = std::move(call), context]() mutable {
          return session->callServer(server, std::move(call), context);
        },
        std::move(done));
  }

  const std::shared_ptr<Session> session_;
  const ServerName server_;
};

}  // namespace

std::shared_ptr<api::RegionServer> makeRegionServerStub(std::shared_ptr<Session> session, ServerName server) {
  return std::make_shared<RegionServerStub>(std::move(session), std::move(server));
}

}  // namespace rowscope::hbase
