#pragma once

#include <cstdint>

#include "model/phrase.h"
#include "model/region.h"

namespace rowscope {

/// Something that the sandbox did of its own accord or was told to do, and why.
struct Event {
  enum class Kind : uint8_t {
    Flush,
    Compaction,
    WalRoll,
    Split,
    Merge,
    Move,
    Election,
    ServerStarted,
    ServerDied,
    Recovery,
    Snapshot,
    Replication,
    Setting,
    Clock,
    Fault,
  };

  uint64_t sequence = 0;  ///< From 1, with no gaps.
  int64_t timeMs = 0;     ///< By the machine's clock, even if the sandbox's has been moved.
  Kind kind = Kind::Flush;
  ServerName server;  ///< Empty if no one server is concerned.
  Bytes region;       ///< A full region name, or empty.
  Phrase what;        ///< Such as "wrote 2.1 MB to 2 files".
  Phrase reason;      ///< Such as "the MemStore reached hbase.hregion.memstore.flush.size (2 MB)".
};

}  // namespace rowscope
