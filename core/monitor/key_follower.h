#pragma once

#include <map>

#include "client/client.h"
#include "model/key_samples.h"
#include "monitor/snapshot.h"

namespace rowscope::monitor {

/// Follows the keys that the sandbox's servers note, and keeps its regions cut into pieces of equal size.
class KeyFollower {
 public:
  using Cuts = std::map<Bytes, std::vector<Bytes>>;

  /// Fills in the snapshot's keys, and returns the cuts that are new. What cannot be read is left out.
  Cuts follow(client::Client& client, Snapshot& snapshot, const api::Context& context);

 private:
  struct CutRegion {
    std::vector<Bytes> cuts;
    uint64_t bytes = 0;  ///< Its size when it was cut.
    int64_t timeMs = 0;
  };

  Cuts recut(client::Client& client, const Snapshot& snapshot, const api::Context& context);
  std::map<Bytes, std::vector<KeySample>> readSamples(client::Client& client, const Snapshot& snapshot,
                                                      const api::Context& context);
  void addRegion(const RegionSample& region, std::vector<KeySample> samples, TableKeys& keys,
                 std::vector<BytesView>& borders) const;
  void judgeRise(TableKeys& keys);

  std::map<ServerName, uint64_t> positions_;
  std::map<Bytes, CutRegion> regions_;
  std::map<TableName, Bytes> highWater_;  ///< The key below which nine tenths of a table's last writes lay.
};

}  // namespace rowscope::monitor
