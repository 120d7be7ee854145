#pragma once

#include <QTemporaryDir>

#include <any>
#include <functional>
#include <mutex>

#include "api/cluster.h"
#include "api/internals.h"
#include "remote/remote.h"
#include "support/test.h"

namespace rowscope::testing {

/// A cluster that hands every call to the test.
class ScriptedCluster final : public api::Cluster,
                              api::Locator,
                              api::Master,
                              api::RegionServer,
                              api::Internals {
 public:
  /// What to do with the next calls, which must all be of this kind.
  template <class Request, class Script>
  void expect(Script script) {
    const std::lock_guard lock(mutex_);
    script_ = Handler<Request>(std::move(script));
  }

  api::Locator& locator() override { return *this; }
  api::Master& master() override { return *this; }
  std::shared_ptr<api::RegionServer> regionServer(const ServerName& name) override {
    const std::lock_guard lock(mutex_);
    lastServer_ = name;
    return {std::shared_ptr<void>(), static_cast<api::RegionServer*>(this)};
  }
  api::Internals* internals() override { return hasInternals ? this : nullptr; }

  ServerName lastServer() {
    const std::lock_guard lock(mutex_);
    return lastServer_;
  }

  bool hasInternals = true;

 private:
  template <class Request>
  using Handler =
      std::function<void(const Request&, const api::Context&, api::Done<typename Request::Response>)>;

  ROWSCOPE_LOCATOR_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_MASTER_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_DISPATCH_CALL)

  template <class Request>
  void dispatch(const Request& request, const api::Context& context,
                api::Done<typename Request::Response> done) {
    std::unique_lock lock(mutex_);
    const std::any script = script_;
    lock.unlock();
    const auto* handler = std::any_cast<Handler<Request>>(&script);
    if (handler == nullptr) return done(Error(ErrorCode::Failed, "Another kind of call was expected"));
    (*handler)(request, context, std::move(done));
  }

  std::mutex mutex_;
  std::any script_;
  ServerName lastServer_;
};

/// A scripted cluster behind a socket, and a connection to it.
struct ServedScript {
  QTemporaryDir folder;
  std::string target = "unix:" + folder.path().toStdString() + "/a b%41?#京.sock";
  std::shared_ptr<ScriptedCluster> script = std::make_shared<ScriptedCluster>();
  std::unique_ptr<remote::Server> server = must(remote::Server::start(script, target));
  std::shared_ptr<api::Cluster> cluster = must(remote::connect(target, std::chrono::seconds(60)));
};

}  // namespace rowscope::testing
