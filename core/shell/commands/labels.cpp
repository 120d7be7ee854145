#include "shell/commands/labels.h"

#include <algorithm>

#include "wire/proto/client.pb.h"

namespace rowscope::shell {
namespace {

void attachLabels(Call& call, std::string_view option, const std::vector<Value>& labels,
                  std::map<std::string, Bytes>& attributes) {
  pb::Labels message;
  for (const Value& label : labels) message.add_label(toS(label));
  attributes["VISIBILITY"] = message.SerializeAsString();

  const auto status = call.glance(api::GetClusterStatus{});
  if (status && std::ranges::count(status->masterCoprocessors, "VisibilityController") == 0) {
    call.hints.push_back(fmt::format(
        "{} had no effect: this cluster runs no VisibilityController, so every cell is visible to all.",
        option));
  }
}

}  // namespace

void takeVisibility(Call& call, Options& options, Mutation& mutation) {
  const Value expression = options.take("VISIBILITY");
  if (expression.truthy()) attachLabels(call, "VISIBILITY", {expression}, mutation.attributes);
}

Result<void> takeAuthorizations(Call& call, Options& options, Query& query) {
  const Value labels = options.take("AUTHORIZATIONS");
  if (!labels.truthy()) return {};
  if (!labels.is(Value::Kind::Array)) return refusal("Authorizations must be a Array type");
  attachLabels(call, "AUTHORIZATIONS", flattened(labels), query.attributes);
  return {};
}

}  // namespace rowscope::shell
