#include "monitor/findings/rules.h"

#include <algorithm>

#include "monitor/remedy.h"

namespace rowscope::monitor {

std::vector<Finding> judge(const Recent& recent) {
  std::vector<Finding> findings;
  judgeTables(recent, findings);
  judgeServers(recent, findings);
  for (Finding& finding : findings) {
    finding.blanks["seconds"] = fmt::format("{:.0f}", std::max(1.0, recent.seconds()));
    finding.commands += commandsFor(finding.steps);
  }
  std::ranges::stable_sort(findings, {}, &Finding::cause);
  return findings;
}

Finding findingAbout(Cause cause, const RegionSample& region) {
  const Bytes endKey = region.info ? region.info->endKey : "";
  const auto edge = [](const Bytes& key) { return key.empty() ? "…" : readableBytes(key); };
  return {cause,
          region.table,
          region.startKey,
          endKey,
          region.server,
          {{"table", region.table.text()},
           {"range", fmt::format("[{}, {})", edge(region.startKey), edge(endKey))},
           {"server", region.server.address()}}};
}

std::string rateText(double rate) { return figureText(Figure::RequestRate, rate); }

}  // namespace rowscope::monitor
