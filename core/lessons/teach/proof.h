#pragma once

#include "client/client.h"
#include "lessons/checks/verdict.h"
#include "lessons/lab/run_script.h"
#include "lessons/student/hand_in.h"

namespace rowscope::lessons {

struct Trial {
  Attempt attempt;
  Verdict verdict;
};

/// Does a lesson by script, in a fresh sandbox.
Result<Trial> tryApproach(const Lesson& lesson, const Setup& setup, const Approach& approach, OnError onError,
                          const api::Context& context = {});

/// Runs a claim's scripts, with `tables` in place of `claim` in its tables' names. Its defaults are not
/// looked at.
Result<void> testClaim(const Claim& claim, const std::shared_ptr<client::Client>& client,
                       const std::string& tables, const api::Context& context);

/// Fails, saying why, unless the solution passes, live and replayed; doing nothing fails, even with the
/// questions answered; each mistake fails and is told what it should be; and each claim holds on the sandbox.
Result<void> prove(const Lesson& lesson, const api::Context& context = {});

}  // namespace rowscope::lessons
