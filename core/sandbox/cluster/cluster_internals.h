#pragma once

#include "api/internals.h"
#include "storage/io/executor.h"

namespace rowscope::sandbox {

struct ClusterState;

/// These calls are the operator's, not the master's, so they work while no master does.
class ClusterInternals final : public api::Internals {
 public:
  explicit ClusterInternals(ClusterState& state) : state_(state) {}

  /// Waits for the call under way, and fails the others.
  void shutDown();

  ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_OVERRIDE_CALL)

 private:
  template <class Request>
  void look(const Request& request, const api::Context& context, api::Done<typename Request::Response> done);

  ClusterState& state_;
  storage::Executor operator_{1};
  storage::Executor inspector_{2};
  storage::Executor copier_{1};  ///< Snapshots take long to copy, and must hold nothing else up.
};

/// Checks the changes, keeps them, and hands the result to every server.
Result<void> changeSettings(ClusterState& state, const Attributes& changes);

}  // namespace rowscope::sandbox
