#pragma once

#include <functional>

#include "client/client.h"

// What the Inside page does to a sandbox, where that takes more than one call.

namespace rowscope::inside {

/// Calls `ask`, which queues a compaction of the region, and waits for that. False if it found nothing to do.
Result<bool> watchCompaction(client::Client& client, BytesView region,
                             const std::function<Result<void>(const api::Context&)>& ask,
                             const api::Context& context = {});

/// Gives each server's block cache this many bytes, or else its default share of the memory.
Result<void> resizeCaches(client::Client& client, std::optional<uint64_t> bytes,
                          const api::Context& context = {});

}  // namespace rowscope::inside
