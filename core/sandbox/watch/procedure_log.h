#pragma once

#include <deque>
#include <mutex>
#include <vector>

#include "model/diagnostics.h"
#include "model/result.h"
#include "storage/io/clock.h"

namespace rowscope::sandbox {

/// The latest changes that clients asked the master for. Thread-safe.
class ProcedureLog {
 public:
  explicit ProcedureLog(const storage::Clock& clock) : clock_(clock) {}

  /// They run one at a time, so `end` is for the last that began.
  void begin(std::string name);
  void end(const Error* failure);

  std::vector<Procedure> list() const;

 private:
  const storage::Clock& clock_;
  mutable std::mutex mutex_;
  std::deque<Procedure> procedures_;
};

}  // namespace rowscope::sandbox
