#pragma once

#include <optional>
#include <span>
#include <string>

#include "model/phrase.h"
#include "sandbox/region/region.h"

namespace rowscope::sandbox {

struct FlushCandidate {
  Unflushed unflushed;
  int64_t flushBytes = 0;         ///< Its table's hbase.hregion.memstore.flush.size.
  bool awaitsCompaction = false;  ///< A store has more than hbase.hstore.blockingStoreFiles.
};

struct ServerPressure {
  int64_t memStoreBytes = 0;
  size_t closedWals = 0;
  storage::WalTicket endOfOldestWal = 0;
  int64_t nowMs = 0;
};

struct FlushChoice {
  size_t candidate = 0;
  Phrase reason;
};

/// The region that most needs a flush: for the server's memory, its own size, the WAL's length, or its age.
std::optional<FlushChoice> chooseFlush(std::span<const FlushCandidate> regions, const ServerPressure& server,
                                       const Settings& settings);

}  // namespace rowscope::sandbox
