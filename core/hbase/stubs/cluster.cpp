#include "hbase/stubs/cluster.h"

#include "hbase/stubs/calls.h"
#include "hbase/stubs/master_stub.h"
#include "hbase/stubs/meta_table.h"
#include "hbase/stubs/region_server_stub.h"
#include "hbase/stubs/security_stub.h"

namespace rowscope::hbase {
namespace {

class HBaseCluster final : public api::Cluster, api::Locator {
 public:
  explicit HBaseCluster(std::shared_ptr<Session> session)
      : session_(std::move(session)),
        master_(makeMasterStub(*session_)),
        security_(makeSecurityStub(*session_)) {}
  ~HBaseCluster() override { session_->network().shutDown(session_); }

  api::Locator& locator() override { return *this; }
  api::Master& master() override { return *master_; }
  std::shared_ptr<api::RegionServer> regionServer(const ServerName& name) override {
    return makeRegionServerStub(session_, name);
  }
  api::Internals* internals() override { return nullptr; }
  api::Security* security() override { return security_.get(); }

  ROWSCOPE_LOCATOR_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request, class Response = typename Request::Response>
  void dispatch(const Request& request, const api::Context& context, api::Done<Response> done) {
    runCall<Response>(
        *session_,
        [session = session_.get(), request, context] { return lookUp(*session, request, context); },
        std::move(done));
  }

  const std::shared_ptr<Session> session_;
  const std::unique_ptr<api::Master> master_;
  const std::unique_ptr<api::Security> security_;
};

}  // namespace

Result<std::shared_ptr<api::Cluster>> open(ClusterAddress address, Route route, const api::Context& context) {
  const auto session = std::make_shared<Session>(std::move(address), std::move(route));
  RS_TRY(session->network().start<void>([&] { return session->reach(context); }).get().toResult());
  return std::make_shared<HBaseCluster>(session);
}

}  // namespace rowscope::hbase
