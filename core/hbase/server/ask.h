#pragma once

#include <atomic>

#include "hbase/rpc/task.h"
#include "hbase/server/seat.h"

namespace rowscope::hbase::serving {

/// Lets a coroutine await a call of api/. It goes on wherever the completion runs, so it must never block.
template <class Service, class Request>
class [[nodiscard]] Asking {
 public:
  using Answer = Result<typename Request::Response>;

  Asking(Service& service, const Request& request, const api::Context& context)
      : service_(service), request_(request), context_(context) {}

  bool await_ready() const { return false; }

  bool await_suspend(std::coroutine_handle<> waiter) {
    // The completion may run before the call returns. Whichever of the two comes second goes on.
    service_.call(request_, context_, [this, waiter](Answer answer) {
      answer_.emplace(std::move(answer));
      if (halfDone_.exchange(true)) waiter.resume();
    });
    return !halfDone_.exchange(true);
  }

  Answer await_resume() { return std::move(*answer_); }

 private:
  Service& service_;
  const Request& request_;
  const api::Context& context_;
  std::optional<Answer> answer_;
  std::atomic<bool> halfDone_ = false;
};

/// Asks the master, or the locator. As rpc/task.h explains, the request must have a name.
template <class Request>
Task<typename Request::Response> ask(Site& site, const Request& request, const api::Context& context) {
  if constexpr (requires { site.cluster().locator().call(request, context, {}); }) {
    Asking asking(site.cluster().locator(), request, context);
    co_return co_await asking;
  } else {
    Asking asking(site.cluster().master(), request, context);
    co_return co_await asking;
  }
}

template <class Request>
Task<typename Request::Response> ask(std::shared_ptr<api::RegionServer> server, const Request& request,
                                     const api::Context& context) {
  Asking asking(*server, request, context);
  co_return co_await asking;
}

// What several services need to know.

/// With the seats' names.
Task<ClusterStatus> askStatus(Site& site, const api::Context& context);
Task<RegionLocation> askMetaLocation(Site& site, const api::Context& context);

Task<std::vector<RegionLocation>> askRegions(Site& site, const TableName& table, const api::Context& context);

/// By its full name or, if it is open, by its encoded one.
Task<RegionLocation> findRegion(Site& site, BytesView name, const api::Context& context);

}  // namespace rowscope::hbase::serving
