#pragma once

#include <functional>
#include <span>

#include "tester/analysis/proof.h"

namespace rowscope::tester {

/// What was found for some designs under one scenario.
struct Report {
  const Scenario& scenario;
  std::span<const Evaluation> designs;
  std::span<const Proof> proofs;  ///< One per design, or none.
};

/// Puts a text that lupdate has collected, under that context, into the reader's language.
using Translate = std::function<std::string(const char* context, const char* text)>;

/// In English, unless there is a `translate`.
std::string reportText(const Report& report, const Translate& translate = {});

/// The first design's fields stand at the top. If there are several, all are also listed under `designs`.
std::string reportJson(const Report& report);

}  // namespace rowscope::tester
