// The client's calls to the master, the locator, the sandbox's internals and single servers.

#include "api/internals.h"
#include "client/checked_request.h"
#include "client/router.h"

namespace rowscope::client {
namespace {

/// Creating or disabling a table of thousands of regions takes minutes.
constexpr auto kProcedureTimeout = std::chrono::minutes(30);

/// Without a nonce to recognise it by, a change that got no answer is not sent again.
enum class Repeats : uint8_t { Harmless, Unsafe };

template <class Service, class Request>
Result<typename Request::Response> callWithRetries(Router& router, Service& service, const Request& request,
                                                   Context context, Repeats repeats = Repeats::Harmless) {
  if constexpr (Request::kWrites) {
    RS_TRY(router.allowWrite());
    context.nonce = router.newNonce();
  }
  RS_TRY(context.check());
  Attempts attempts(context, router.options());
  bool unanswered = false;
  while (true) {
    auto result =
        await(service, request, Request::kWrites ? context.within(kProcedureTimeout) : attempts.next());
    if (result) return result;
    unanswered |= result.error().mayHaveApplied;
    if (unanswered && repeats == Repeats::Unsafe) return result;
    if (auto again = attempts.backOff(result.error()); !again) {
      return unanswered ? again.error().perhapsApplied() : again.error();
    }
  }
}

template <class Request>
Result<typename Request::Response> callSecurity(Router& router, const Request& request,
                                                const Context& context) {
  api::Security* security = router.cluster().security();
  if (!security) {
    return Error(ErrorCode::Unsupported, "The sandbox has no users or permissions; Apache HBase has");
  }
  return callWithRetries(router, *security, request, context);
}

template <class Request>
Result<typename Request::Response> callServer(Router& router, const ServerName& server,
                                              const Request& request, const Context& context) {
  if constexpr (Request::kWrites) RS_TRY(router.allowWrite());
  return await(*router.cluster().regionServer(server), request, context.within(router.options().callTimeout));
}

bool tileTheKeySpace(const std::vector<RegionLocation>& regions) {
  BytesView reached;
  for (const auto& location : regions) {
    if (location.region.startKey != reached) return false;
    reached = location.region.endKey;
  }
  return !regions.empty() && reached.empty();
}

}  // namespace

#define ROWSCOPE_CALL_MASTER(Request)                                                                \
  Result<api::Request::Response> Client::call(const api::Request& request, const Context& context) { \
    RS_LET(const auto sound, checked(request));                                                      \
    return callWithRetries(*router_, router_->cluster().master(), sound, context);                   \
  }
ROWSCOPE_MASTER_CALLS(ROWSCOPE_CALL_MASTER)

template <class Request>
Result<typename Request::Response> Client::call(const Request& request, const Context& context) {
  api::Internals* internals = router_->cluster().internals();
  if (!internals) return Error(ErrorCode::Unsupported, "Only the sandbox can do this; Apache HBase cannot");
  return callWithRetries(*router_, *internals, request, context, Repeats::Unsafe);
}

#define ROWSCOPE_CALL_INTERNALS(Request) \
  template Result<api::Request::Response> Client::call(const api::Request&, const Context&);
ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_CALL_INTERNALS)

#define ROWSCOPE_CALL_SECURITY(Request)                                                              \
  Result<api::Request::Response> Client::call(const api::Request& request, const Context& context) { \
    return callSecurity(*router_, request, context);                                                 \
  }
ROWSCOPE_SECURITY_CALLS(ROWSCOPE_CALL_SECURITY)

#define ROWSCOPE_CALL_SERVER(Request)                                                                \
  Result<api::Request::Response> Client::call(const ServerName& server, const api::Request& request, \
                                              const Context& context) {                              \
    return callServer(*router_, server, request, context);                                           \
  }
ROWSCOPE_WHOLE_SERVER_CALLS(ROWSCOPE_CALL_SERVER)

Result<TableState> Client::tableState(const TableName& table, const Context& context) {
  RS_TRY(validate(table));
  return callWithRetries(*router_, router_->cluster().locator(), api::GetTableState{.table = table}, context);
}

Result<std::vector<RegionLocation>> Client::regions(const TableName& table, const Context& context) {
  RS_TRY(validate(table));
  Attempts attempts(context, router_->options());
  while (true) {
    RS_LET(auto regions, callWithRetries(*router_, router_->cluster().locator(),
                                         api::ListRegions{.table = table}, attempts.overall()));
    if (tileTheKeySpace(regions)) return regions;
    RS_TRY(attempts.backOff(
        makeError(ErrorCode::NoServerForRegion, "hbase:meta has a hole or an overlap in {}", table.text())));
  }
}

}  // namespace rowscope::client
