#pragma once

#include <absl/container/flat_hash_map.h>

#include "client/client.h"
#include "transfer/row_source.h"

// Inside the library: from any source into a table.

namespace rowscope::transfer {

/// Which line has each key. It holds two 64-bit hashes in a key's place, so a row costs under 60 bytes.
class KeyLedger {
 public:
  /// The line that has the key: this one, unless another had it already.
  uint64_t claim(BytesView key, uint64_t line) {
    return lines_.try_emplace(fingerprint(key), line).first->second;
  }
  void handOver(BytesView key, uint64_t line) { lines_[fingerprint(key)] = line; }

 private:
  static std::pair<size_t, size_t> fingerprint(BytesView key) {
    return {absl::Hash<BytesView>()(key), std::hash<BytesView>()(key)};
  }

  absl::flat_hash_map<std::pair<size_t, size_t>, uint64_t> lines_;
};

/// Nothing if there is no such table. It has no families if the user may not see them.
Result<std::optional<TableSchema>> findTable(client::Client& client, const TableName& table,
                                             const api::Context& context);

struct Destination {
  client::Client& client;
  TableName table;
  std::optional<std::vector<Bytes>> splits;  ///< For a new table, instead of the source's own.
};

/// Aims the source at the table, which it creates if need be, with its namespace. True if it did.
Result<bool> prepareTable(RowSource& source, const Destination& destination, const api::Context& context);

/// Writes all that an aimed source gives. With `winners`, a line that does not have its key there gives way
/// in silence. An error says how many rows were written before it.
Result<Counts> pump(RowSource& source, const Destination& destination, std::optional<KeyLedger> winners,
                    const Observer& observer, const api::Context& context);

Result<Preview> previewOf(RowSource& source, const Destination& destination, bool reportRepeats,
                          const api::Context& context);

}  // namespace rowscope::transfer
