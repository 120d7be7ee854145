#pragma once

#include "shell/commands/command.h"

// Visibility labels travel as an attribute of the request, which only HBase's VisibilityController reads.

namespace rowscope::shell {

void takeVisibility(Call& call, Options& options, Mutation& mutation);
Result<void> takeAuthorizations(Call& call, Options& options, Query& query);

}  // namespace rowscope::shell
