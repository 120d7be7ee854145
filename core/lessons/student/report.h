#pragma once

#include "api/call.h"
#include "lessons/format/course.h"
#include "lessons/student/hand_in.h"

namespace rowscope::lessons {

/// A lab report as one HTML page, with no script and no link: for each lesson the prediction, the checks, and
/// every step with its result. It replays the work.
Result<std::string> labReport(const Course& course, const HandIn& handIn, Language language,
                              const api::Context& context = {});

}  // namespace rowscope::lessons
