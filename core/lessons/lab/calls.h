#pragma once

#include "api/route_call.h"
#include "client/await.h"

// How a lesson treats each request of api/.

#define ROWSCOPE_LESSON_CALLS(X)  \
  ROWSCOPE_LOCATOR_CALLS(X)       \
  ROWSCOPE_MASTER_CALLS(X)        \
  ROWSCOPE_REGION_SERVER_CALLS(X) \
  ROWSCOPE_INTERNALS_CALLS(X)

namespace rowscope::lessons {

template <class Request, class... Listed>
constexpr bool kIsOneOf = (std::is_same_v<Request, Listed> || ...);

/// These name files. They could reach only the lesson's own, in memory, but a refusal says more.
template <class Request>
constexpr bool kRefused = kIsOneOf<Request, api::BulkLoad, api::ExportSnapshot, api::ImportSnapshot>;

/// Changes, and reads of data: checks judge their results, and they fill the caches.
template <class Request>
constexpr bool kJournaled =
    !kRefused<Request> &&
    (Request::kWrites || kIsOneOf<Request, api::GetRow, api::OpenScanner, api::ContinueScanner,
                                  api::CloseScanner, api::AggregateRegion>);

/// One attempt, and no retry: a lesson's sandbox is at rest, so the answer would stay the same.
template <class Request>
Result<typename Request::Response> askOnce(api::Cluster& sandbox, const Request& request,
                                           const ServerName& server = {}, const api::Context& context = {}) {
  constexpr std::chrono::seconds kPatience(30);
  client::Pending<typename Request::Response> answer;
  api::routeCall(sandbox, server, request, context.within(kPatience), answer.completion());
  return answer.wait();
}

}  // namespace rowscope::lessons
