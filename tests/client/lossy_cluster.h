#pragma once

#include <functional>

#include "api/cluster.h"
#include "api/internals.h"
#include "client/await.h"

namespace rowscope::client {

/// A cluster whose region servers do what they are asked, after which a test may have the answer go missing.
class LossyCluster final : public api::Cluster {
 public:
  explicit LossyCluster(std::shared_ptr<api::Cluster> inner) : inner_(std::move(inner)) {}

  api::Locator& locator() override { return inner_->locator(); }
  api::Master& master() override { return inner_->master(); }
  api::Internals* internals() override { return inner_->internals(); }
  std::shared_ptr<api::RegionServer> regionServer(const ServerName& name) override {
    return std::make_shared<Server>(*this, inner_->regionServer(name));
  }

  /// Runs on the calling thread once a call has been carried out. True loses its answer.
  std::function<bool()> loseAnswer = [] { return false; };

 private:
  class Server final : public api::RegionServer {
   public:
    Server(LossyCluster& cluster, std::shared_ptr<api::RegionServer> inner)
        : cluster_(cluster), inner_(std::move(inner)) {}
    ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_DISPATCH_CALL)

   private:
    template <class Request>
    void dispatch(const Request& request, const api::Context& context,
                  api::Done<typename Request::Response> done) {
      auto answer = await(*inner_, request, context);
      if (answer && cluster_.loseAnswer()) {
        const Error lost(ErrorCode::ConnectionLost, "The answer was lost");
        done(Request::kWrites ? lost.perhapsApplied() : lost);
      } else {
        done(std::move(answer));
      }
    }

    LossyCluster& cluster_;
    std::shared_ptr<api::RegionServer> inner_;
  };

  std::shared_ptr<api::Cluster> inner_;
};

}  // namespace rowscope::client
