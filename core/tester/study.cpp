#include "tester/study.h"

#include <algorithm>

#include "tester/analysis/timeline.h"

namespace rowscope::tester {

void fitStudy(Study& study, const Records& records) {
  const auto lacks = [&](const std::string& column) { return !recipe::findColumn(records.names, column); };
  Conditions& conditions = study.conditions;
  if (lacks(conditions.timeColumn)) {
    conditions.timeColumn.clear();
    conditions.windowMs = 0;
  }
  std::erase_if(conditions.queries, [&](const ReadQuery& query) {
    return std::ranges::any_of(query.given, lacks, &ReadQuery::Given::column) ||
           (query.needsTime() && conditions.timeColumn.empty() && !Timeline::guessColumn(records));
  });
  std::erase_if(study.designs, [&](const Design& design) {
    const auto parsed = recipe::Recipe::parse(design.recipe);
    return !parsed || std::ranges::any_of(parsed->columns(), lacks);
  });
  if (study.designs.empty()) {
    study.designs.push_back(
        {fmt::format("{{{}}}", recipe::quoteColumn(records.names.front())), "quantiles:16"});
  }
}

}  // namespace rowscope::tester
