#pragma once

#include <deque>
#include <map>

#include "api/master.h"

namespace rowscope::sandbox {

struct ClusterState;

/// Takes the calls for whichever master is active, and runs its periodic chores.
class ActiveMaster final : public api::Master {
 public:
  explicit ActiveMaster(ClusterState& state) : state_(state) {}

  void startChores();

  ROWSCOPE_MASTER_CALLS(ROWSCOPE_OVERRIDE_CALL)

 private:
  template <class Request>
  void dispatch(const char* name, const Request& request, const api::Context& context,
                api::Done<typename Request::Response> done);
  template <class Request>
  Result<typename Request::Response> runOnce(const char* name, const Request& request, Nonce nonce);
  Result<void> requireActive() const;
  void remember(Nonce nonce, bool answer);
  void runChores();

  ClusterState& state_;
  int64_t lastBalanceMs_ = 0;
  std::map<Nonce, bool> answers_;  ///< Of the latest changes, for clients that repeat one.
  std::deque<Nonce> answerOrder_;
};

}  // namespace rowscope::sandbox
