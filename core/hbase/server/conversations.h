#pragma once

#include "hbase/server/limits.h"
#include "hbase/server/link.h"
#include "hbase/server/seat.h"

// The three protocols that a client of HBase speaks.

namespace rowscope::hbase::serving {

/// HBase's RPC. Every port has every service, and the master's calls go to whichever master is active.
std::unique_ptr<Conversation> rpcConversation(Seat& seat, const Limits& limits);

/// The reads that clients make of ZooKeeper.
std::unique_ptr<Conversation> zooKeeperConversation(Site& site);

/// HTTP, for /jmx.
std::unique_ptr<Conversation> jmxConversation(Seat& seat);

}  // namespace rowscope::hbase::serving
