#pragma once

#include "client/client.h"
#include "tester/input/records.h"
#include "tester/progress.h"
#include "tester/study.h"

namespace rowscope::tester {

/// Up to `count` rows chosen at random, in the order of their newest cells' timestamps. The columns are
/// `key`, `timestamp` and each `family:qualifier` that is among the commonest.
Result<Records> sampleTable(client::Client& client, const Source& source, uint64_t count,
                            const Progress& progress, const api::Context& context);

}  // namespace rowscope::tester
