#pragma once

#include "model/event.h"
#include "monitor/history/archive.h"
#include "monitor/snapshot.h"

// How values lie in a recording. Any change here is a new format.

namespace rowscope::monitor {

class Subjects;

void fields(Archive& archive, TableName& name);
void fields(Archive& archive, ServerName& name);
void fields(Archive& archive, RegionInfo& region);
void fields(Archive& archive, RegionInTransition& transition);
void fields(Archive& archive, RegionCounts& counts);
void fields(Archive& archive, ReplicationLoad& queue);
void fields(Archive& archive, Latency& latency);
void fields(Archive& archive, ServerCounters& counters);
void fields(Archive& archive, Rates& rates);
void fields(Archive& archive, ClientSample& client);
void fields(Archive& archive, ServerSample& server);
void fields(Archive& archive, Step& step);
void fields(Archive& archive, Finding& finding);
void fields(Archive& archive, KeyLoad& load);
void fields(Archive& archive, TableKeys& keys);
void fields(Archive& archive, Phrase& phrase);

/// Without its keys. A region is named by its number among the subjects, which must know it.
void carrySnapshot(Archive& archive, Snapshot& snapshot, const Subjects& subjects);

}  // namespace rowscope::monitor
