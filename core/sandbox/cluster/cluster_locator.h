#pragma once

#include "api/locator.h"

namespace rowscope::sandbox {

struct ClusterState;

class ClusterLocator final : public api::Locator {
 public:
  explicit ClusterLocator(const ClusterState& state) : state_(state) {}

  ROWSCOPE_LOCATOR_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request>
  void dispatch(const Request& request, const api::Context& context,
                api::Done<typename Request::Response> done) {
    if (const auto alive = context.check(); !alive) return done(alive.error());
    auto found = answer(request);
    if constexpr (std::is_same_v<Request, api::LocateRegion>) {
      if (context.trace && found) traceLookup(*context.trace, *found);
    }
    done(std::move(found));
  }

  Result<RegionLocation> answer(const api::LocateRegion& request) const;
  Result<std::vector<RegionLocation>> answer(const api::ListRegions& request) const;
  Result<TableState> answer(const api::GetTableState& request) const;

  void traceLookup(api::TraceSink& trace, const RegionLocation& found) const;

  const ClusterState& state_;
};

}  // namespace rowscope::sandbox
