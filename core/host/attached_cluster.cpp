#include "host/attached_cluster.h"
#include "api/route_call.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace rowscope::host {
namespace {

// A wait inside flock() could not be cancelled, so the lock is polled.
constexpr auto kLookInterval = std::chrono::milliseconds(100);
constexpr auto kLookIntervalAfterError = std::chrono::seconds(1);

/// The cluster that takes calls now, or why none does.
class Destination {
 public:
  using Choice = Result<std::shared_ptr<api::Cluster>>;

  explicit Destination(Choice choice) : choice_(std::move(choice)) {}

  Choice get() const {
    const std::lock_guard lock(mutex_);
    return choice_;
  }

  /// The old cluster goes outside the lock, since that runs its pending completions.
  void set(Choice choice) {
    const std::lock_guard lock(mutex_);
    choice_.swap(choice);
  }

 private:
  mutable std::mutex mutex_;
  Choice choice_;
};

class Forwarder final : public api::Locator,
                        public api::Master,
                        public api::RegionServer,
                        public api::Internals {
 public:
  Forwarder(std::shared_ptr<Destination> destination, ServerName server)
      : destination_(std::move(destination)), server_(std::move(server)) {}

  ROWSCOPE_LOCATOR_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_MASTER_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request>
  void dispatch(const Request& request, const api::Context& context,
                api::Done<typename Request::Response> done) {
    const auto choice = destination_->get();
    if (!choice) return done(choice.error());
    api::routeCall(**choice, server_, request, context, std::move(done));
  }

  std::shared_ptr<Destination> destination_;
  ServerName server_;
};

class AttachedCluster final : public api::Cluster {
 public:
  AttachedCluster(OwnerSearch search, std::shared_ptr<api::Cluster> remote)
      : search_(std::move(search)),
        destination_(std::make_shared<Destination>(std::move(remote))),
        forwarder_(destination_, {}),
        watcher_([this](const std::stop_token& stop) { watch(stop); }) {}

  ~AttachedCluster() override {
    watcher_.request_stop();
    watcher_.join();
    destination_->set(Error(ErrorCode::Cancelled, "The sandbox was closed"));
  }

  api::Locator& locator() override { return forwarder_; }
  api::Master& master() override { return forwarder_; }
  std::shared_ptr<api::RegionServer> regionServer(const ServerName& name) override {
    return std::make_shared<Forwarder>(destination_, name);
  }
  api::Internals* internals() override { return &forwarder_; }

 private:
  void watch(const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any wake;
    std::unique_lock lock(mutex);
    auto interval = kLookInterval;
    while (!wake.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
      const auto route = search_.look();
      destination_->set(route ? Destination::Choice(route->cluster) : route.error());
      if (route && route->owned) return;
      interval = route ? kLookInterval : kLookIntervalAfterError;
    }
  }

  OwnerSearch search_;
  std::shared_ptr<Destination> destination_;
  Forwarder forwarder_;
  std::jthread watcher_;
};

}  // namespace

std::shared_ptr<api::Cluster> followOwner(OwnerSearch search, std::shared_ptr<api::Cluster> remote) {
  return std::make_shared<AttachedCluster>(std::move(search), std::move(remote));
}

}  // namespace rowscope::host
