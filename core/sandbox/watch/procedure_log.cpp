#include "sandbox/watch/procedure_log.h"

namespace rowscope::sandbox {

constexpr size_t kProceduresKept = 100;

void ProcedureLog::begin(std::string name) {
  const std::lock_guard lock(mutex_);
  const int64_t now = clock_.nowMs();
  procedures_.push_back({.id = procedures_.empty() ? 1 : procedures_.back().id + 1,
                         .name = std::move(name),
                         .state = "RUNNABLE",
                         .submittedMs = now,
                         .updatedMs = now});
  if (procedures_.size() > kProceduresKept) procedures_.pop_front();
}

void ProcedureLog::end(const Error* failure) {
  const std::lock_guard lock(mutex_);
  Procedure& procedure = procedures_.back();
  procedure.state = failure ? "ROLLEDBACK" : "SUCCESS";
  procedure.updatedMs = clock_.nowMs();
  if (failure) procedure.failure = failure->message;
}

std::vector<Procedure> ProcedureLog::list() const {
  const std::lock_guard lock(mutex_);
  return {procedures_.begin(), procedures_.end()};
}

}  // namespace rowscope::sandbox
