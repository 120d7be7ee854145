#pragma once

#include "lessons/format/lesson.h"
#include "lessons/lab/lab.h"

namespace rowscope::lessons {

struct Outcome {
  enum class State : uint8_t {
    Failed,
    Passed,
    Answered,  ///< A question whose answer only the teacher's copy of the course has.
  };

  State state = State::Failed;
  Text wrong;            ///< What is still wrong, as a sentence.
  bool advised = false;  ///< The advice applies: it would give away a question that is still open.
};

/// An outcome for each check.
struct Verdict {
  size_t met() const;
  bool passed() const { return !outcomes.empty() && met() == outcomes.size(); }

  std::vector<Outcome> outcomes;
};

/// Looks at the sandbox's state and at what the student's requests gave, and never at what was typed.
Verdict judge(const Lesson& lesson, const Scene& scene, const Answers& answers);
Verdict judge(const Lesson& lesson, Lab& lab, const Answers& answers);

/// What is wrong, and the lesson's advice about it.
std::string feedbackOn(const Check& check, const Outcome& outcome, Language language);

}  // namespace rowscope::lessons
