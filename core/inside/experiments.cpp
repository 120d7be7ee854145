#include "inside/experiments.h"

#include <algorithm>

#include "api/internals.h"
#include "model/numbers.h"

namespace rowscope::inside {

Result<bool> watchCompaction(client::Client& client, BytesView region,
                             const std::function<Result<void>(const api::Context&)>& ask,
                             const api::Context& context) {
  RS_LET(const auto earlier, client.call(api::ReadEvents{}, context));
  RS_TRY(ask(context));
  RS_TRY(client.call(api::StepBackground{}, context));
  RS_LET(const auto later,
         client.call(api::ReadEvents{.after = earlier.empty() ? 0 : earlier.back().sequence}, context));
  return std::ranges::any_of(later, [&](const Event& event) { return event.region == region; });
}

Result<void> resizeCaches(client::Client& client, std::optional<uint64_t> bytes,
                          const api::Context& context) {
  RS_LET(const auto settings, client.call(api::ListSettings{}, context));
  std::string share;
  for (const api::Setting& setting : settings) {
    if (!bytes || setting.name != "rowscope.regionserver.heap.size") continue;
    const uint64_t heap = parseInteger<uint64_t>(setting.value).value_or(1);
    share = fmt::format("{}", static_cast<double>(*bytes) / static_cast<double>(heap));
  }
  return client.call(api::ChangeSettings{.values = {{"hfile.block.cache.size", share}}}, context);
}

}  // namespace rowscope::inside
