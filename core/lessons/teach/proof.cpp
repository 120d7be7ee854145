#include "lessons/teach/proof.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

#include "client/attempts.h"

namespace rowscope::lessons {
namespace {

std::string allFeedback(const Lesson& lesson, const Verdict& verdict) {
  std::string told;
  for (size_t i = 0; i < verdict.outcomes.size(); ++i) {
    const std::string feedback = feedbackOn(lesson.checks[i], verdict.outcomes[i], Language::English);
    if (!feedback.empty()) told += fmt::format("{}check {}: {}", told.empty() ? "" : " ", i + 1, feedback);
  }
  return told;
}

Result<void> fits(const Claim& claim, std::string_view output) {
  // In the order given, so that a claim can be about the order of rows.
  std::string_view rest = output;
  for (const std::string& wanted : claim.prints) {
    const size_t at = rest.find(wanted);
    if (at == std::string_view::npos)
      return makeError(ErrorCode::Failed, "“{}” is missing, or out of order, in:\n{}", wanted, output);
    rest.remove_prefix(at + wanted.size());
  }
  for (const std::string& unwanted : claim.omits) {
    if (output.find(unwanted) != std::string_view::npos)
      return makeError(ErrorCode::Failed, "“{}” is in:\n{}", unwanted, output);
  }
  return {};
}

Result<void> proveSolution(const Lesson& lesson, const Setup& setup, const api::Context& context) {
  if (!lesson.solution) return Error(ErrorCode::Failed, "it has no solution");
  const auto solved = tryApproach(lesson, setup, *lesson.solution, OnError::Stop, context);
  if (!solved) return solved.error().during("the solution fails");
  if (!solved->verdict.passed())
    return makeError(ErrorCode::Failed, "the solution fails {}", allFeedback(lesson, solved->verdict));

  // As for grading, the set-up is run anew.
  RS_LET(Setup again, Setup::prepare(lesson.stage, context));
  RS_LET(const auto lab, Lab::open(std::move(again), solved->attempt.journal, Lab::Time::Still, context));
  const Verdict replayed = judge(lesson, *lab, lesson.solution->answers);
  if (replayed.passed()) return {};
  return makeError(ErrorCode::Failed, "the solution passes, but its replay fails {}",
                   allFeedback(lesson, replayed));
}

Result<void> proveFailures(const Lesson& lesson, const Setup& setup, const api::Context& context) {
  const bool onlyQuestions = std::ranges::all_of(
      lesson.checks, [](const Check& check) { return std::holds_alternative<Question>(check.rule); });
  const Approach nothing{.answers = onlyQuestions ? Answers() : lesson.solution->answers};
  RS_LET(const Trial idle, tryApproach(lesson, setup, nothing, OnError::Stop, context));
  if (idle.verdict.passed()) return Error(ErrorCode::Failed, "doing nothing passes");

  for (size_t i = 0; i < lesson.mistakes.size(); ++i) {
    const Approach& mistake = lesson.mistakes[i];
    RS_LET(const Trial trial, tryApproach(lesson, setup, mistake, OnError::CarryOn, context));
    if (trial.verdict.passed()) return makeError(ErrorCode::Failed, "wrong answer {} passes", i + 1);
    if (const std::string told = allFeedback(lesson, trial.verdict);
        told.find(mistake.says) == std::string::npos)
      return makeError(ErrorCode::Failed, "wrong answer {} is not told “{}”, but {}", i + 1, mistake.says,
                       told);
  }
  return {};
}

}  // namespace

Result<Trial> tryApproach(const Lesson& lesson, const Setup& setup, const Approach& approach, OnError onError,
                          const api::Context& context) {
  RS_LET(const auto lab, Lab::open(setup, {}, Lab::Time::Still, context));
  RS_TRY(runScript(std::make_shared<client::Client>(lab), approach.script, onError, context));
  Verdict verdict = judge(lesson, *lab, approach.answers);
  return Trial{{lesson.id, lesson.stage.fingerprint(), {approach.answers}, lab->journal()},
               std::move(verdict)};
}

Result<void> testClaim(const Claim& claim, const std::shared_ptr<client::Client>& client,
                       const std::string& tables, const api::Context& context) {
  const auto run = [&](const std::string& script, OnError onError) {
    return runScript(client, absl::StrReplaceAll(script, {{"'claim", "'" + tables}}), onError,
                     {.stop = context.stop});
  };
  RS_LET(const std::string output, run(claim.run, claim.then.empty() ? OnError::CarryOn : OnError::Stop));
  if (claim.then.empty()) return fits(claim, output);
  while (true) {
    RS_LET(const std::string later, run(claim.then, OnError::CarryOn));
    Result<void> fitted = fits(claim, later);
    if (fitted || !context.check()) return fitted;
    client::sleepUntil(api::SteadyClock::now() + std::chrono::milliseconds(200), context);
  }
}

Result<void> prove(const Lesson& lesson, const api::Context& context) {
  RS_LET(const Setup setup, Setup::prepare(lesson.stage, context));
  RS_TRY(proveSolution(lesson, setup, context));
  RS_TRY(proveFailures(lesson, setup, context));
  for (const Claim& claim : lesson.claims) {
    if (claim.run.empty()) continue;
    RS_LET(const auto lab, Lab::open({}, {}, Lab::Time::Running, context));
    const auto held = testClaim(claim, std::make_shared<client::Client>(lab), "claim",
                                context.within(std::chrono::seconds(2)));
    if (!held) return held.error().during(fmt::format("the claim that {} fails", claim.that));
  }
  return {};
}

}  // namespace rowscope::lessons
