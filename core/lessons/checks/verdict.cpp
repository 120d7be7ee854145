#include "lessons/checks/verdict.h"

#include <algorithm>

#include "lessons/checks/rules.h"

namespace rowscope::lessons {
namespace {

Outcome outcomeOf(const Question& question, const Scene& /*scene*/, std::optional<size_t> choice) {
  if (!choice) return {.wrong = {"Choose an answer.", "请选择一个答案。"}};
  if (!question.answer) return {Outcome::State::Answered};
  if (*choice == *question.answer) return {Outcome::State::Passed};
  return {.wrong = {"That is not it.", "不对。"}};
}

template <class Rule>
Outcome outcomeOf(const Rule& rule, const Scene& scene, std::optional<size_t> /*choice*/) {
  const auto fault = faultOf(rule, scene);
  if (fault) return *fault ? Outcome{.wrong = **fault} : Outcome{Outcome::State::Passed};
  if (fault.error().code == ErrorCode::MasterNotRunning)
    return {
        .wrong = {"No master is running to say. Start one.", "没有 Master 在运行，无法检查。请先启动一个。"}};
  return {.wrong = say("This could not be checked: {}", "无法检查这一项：{}", fault.error().message)};
}

}  // namespace

size_t Verdict::met() const {
  return outcomes.size() - std::ranges::count(outcomes, Outcome::State::Failed, &Outcome::state);
}

Verdict judge(const Lesson& lesson, const Scene& scene, const Answers& answers) {
  Verdict verdict;
  for (const Check& check : lesson.checks) {
    const auto answer = answers.find(verdict.outcomes.size() + 1);
    const auto choice = answer == answers.end() ? std::nullopt : std::optional(answer->second);
    Outcome outcome =
        std::visit([&](const auto& rule) { return outcomeOf(rule, scene, choice); }, check.rule);
    outcome.advised = !std::holds_alternative<Question>(check.rule) || choice;
    verdict.outcomes.push_back(std::move(outcome));
  }
  return verdict;
}

Verdict judge(const Lesson& lesson, Lab& lab, const Answers& answers) {
  Verdict verdict;
  lab.inspect([&](const Scene& scene) { verdict = judge(lesson, scene, answers); });
  return verdict;
}

std::string feedbackOn(const Check& check, const Outcome& outcome, Language language) {
  if (outcome.state != Outcome::State::Failed) return {};
  if (check.advice.empty() || !outcome.advised) return outcome.wrong.in(language);
  return say("{} {}", "{}{}", outcome.wrong, check.advice).in(language);
}

}  // namespace rowscope::lessons
