#pragma once

#include <atomic>
#include <string>

#include "model/phrase.h"
#include "sandbox/region/nonce_table.h"
#include "sandbox/server/server_host.h"
#include "sandbox/watch/key_watch.h"
#include "sandbox/watch/task_board.h"
#include "storage/cache/block_cache.h"
#include "storage/io/clock.h"
#include "storage/wal/wal.h"

namespace rowscope::sandbox {

/// What the regions of one server share.
struct RegionServices {
  const ServerName server;
  ServerHost& host;
  storage::FileSystem& files;
  storage::Clock& clock;
  storage::BlockCache cache;
  storage::Wal wal;
  NonceTable nonces;
  std::atomic<int64_t> memStoreBytes = 0;  ///< Including those that are being flushed.
  std::atomic<bool> killed = false;

  KeyWatch keys;
  TaskBoard tasks{clock};
  std::atomic<uint64_t> flushes = 0;
  std::atomic<uint64_t> compactions = 0;
  std::atomic<uint64_t> replicatedWrites = 0;  ///< That came from another cluster.
  std::atomic<int64_t> lastReplicatedMs = 0;

  Error stopped() const { return makeError(ErrorCode::ServerStopped, "Server {} is stopped", server.text()); }

  void record(Event::Kind kind, Bytes region, Phrase what, Phrase reason,
              std::vector<api::Rewrite> rewrites = {}) const {
    host.record({.kind = kind,
                 .server = server,
                 .region = std::move(region),
                 .what = std::move(what),
                 .reason = std::move(reason)},
                std::move(rewrites));
  }
};

}  // namespace rowscope::sandbox
