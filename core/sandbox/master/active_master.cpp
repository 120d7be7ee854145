#include "sandbox/master/active_master.h"

#include "sandbox/cluster/cluster_state.h"
#include "sandbox/master/assigner.h"
#include "sandbox/master/procedures.h"

namespace rowscope::sandbox {

constexpr std::chrono::seconds kMasterChorePeriod(1);
constexpr size_t kRememberedAnswers = 1000;

Result<void> ActiveMaster::requireActive() const {
  if (state_.hasActiveMaster()) return {};
  return Error(ErrorCode::MasterNotRunning, "No master is running. Restart one, or add one.");
}

void ActiveMaster::remember(Nonce nonce, bool answer) {
  if (nonce.value == 0) return;
  answers_[nonce] = answer;
  answerOrder_.push_back(nonce);
  if (answerOrder_.size() <= kRememberedAnswers) return;
  answers_.erase(answerOrder_.front());
  answerOrder_.pop_front();
}

template <class Request>
Result<typename Request::Response> ActiveMaster::runOnce(const char* name, const Request& request,
                                                         Nonce nonce) {
  constexpr bool kHasAnswer = !std::is_void_v<typename Request::Response>;
  RS_TRY(requireActive());
  if (const auto earlier = answers_.find(nonce); earlier != answers_.end()) {
    if constexpr (kHasAnswer) return earlier->second;
    return {};
  }
  state_.procedures.begin(name);
  auto result = execute(state_, request);
  state_.procedures.end(result ? nullptr : &result.error());
  if constexpr (kHasAnswer) {
    if (result) remember(nonce, *result);
  } else {
    if (result) remember(nonce, true);
  }
  return result;
}

template <class Request>
void ActiveMaster::dispatch(const char* name, const Request& request, const api::Context& context,
                            api::Done<typename Request::Response> done) {
  if constexpr (Request::kWrites) {
    answerOn(state_.masterThread, state_.timers, context, std::move(done),
             [this, name, request, nonce = context.nonce] { return runOnce(name, request, nonce); });
  } else {
    done([&]() -> Result<typename Request::Response> {
      RS_TRY(context.check());
      RS_TRY(requireActive());
      return execute(state_, request);
    }());
  }
}

#define ROWSCOPE_DEFINE_MASTER_CALL(Request)                                        \
  void ActiveMaster::call(const api::Request& request, const api::Context& context, \
                          api::Done<api::Request::Response> done) {                 \
    dispatch(#Request, request, context, std::move(done));                          \
  }
ROWSCOPE_MASTER_CALLS(ROWSCOPE_DEFINE_MASTER_CALL)
#undef ROWSCOPE_DEFINE_MASTER_CALL

void ActiveMaster::startChores() {
  lastBalanceMs_ = state_.clock.nowMs();
  state_.masterThread.post("chores", [this] { runChores(); });
}

void ActiveMaster::runChores() {
  state_.masterThread.postAfter(kMasterChorePeriod, "chores", [this] { runChores(); });
  if (!state_.hasActiveMaster()) return;
  // What fails here, as on a full disk, is tried again next time.
  (void)state_.catalog.settle();
  if (state_.assignments.anyFailed()) assignRegions(state_, everyRegion(state_));
  state_.wals.clean();
  deleteExpiredSnapshots(state_);
  if (!state_.chores->isPaused() &&
      state_.clock.nowMs() - lastBalanceMs_ >= state_.members.settings().balancerPeriodMs) {
    lastBalanceMs_ = state_.clock.nowMs();
    (void)execute(state_, api::Balance());
  }
}

}  // namespace rowscope::sandbox
