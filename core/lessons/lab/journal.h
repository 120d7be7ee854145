#pragma once

#include "model/mutation.h"
#include "model/server_name.h"

// A journal is a run of entries. docs/formats.md gives their layout.

namespace rowscope::lessons {

constexpr size_t kMaxJournalBytes = 16 << 20;

/// The entry that only lets the time pass, as when the work is checked.
constexpr std::string_view kPauseEntry = "Pause";

/// One request. It views bytes that its maker keeps.
struct Entry {
  std::string_view name;  ///< Of a request of api/.
  int64_t timeMs = 0;
  ServerName server;  ///< Empty unless it went to a region server.
  Nonce nonce;
  BytesView body;  ///< As it would travel over gRPC.
};

void appendEntry(Bytes& journal, const Entry& entry);

/// Removes the first entry from the front of a journal.
Result<Entry> takeEntry(BytesView& journal);

}  // namespace rowscope::lessons
