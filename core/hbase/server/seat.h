#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include "api/cluster.h"

// A cluster names its servers by ports that nothing listens on, and that another program may hold. So each
// server gets a seat, with ports that are really ours, and clients only ever hear the seat's name.

namespace rowscope::hbase::serving {

class Site;

enum class SeatKind : uint8_t { Master, RegionServer };

/// One server's ports, which it keeps through a restart. Thread-safe.
class Seat {
 public:
  Seat(Site& site, SeatKind kind) : site(site), kind(kind) {}

  /// The cluster's own name for the server's latest life.
  ServerName name() const;
  std::shared_ptr<api::RegionServer> server() const;

  /// Of several lives, the one that started last has the seat.
  void seat(const ServerName& name);

  /// Scanners of hbase:meta are told apart, since their rows hold the names of servers.
  void noteMetaScanner(uint64_t id, bool open);
  bool isMetaScanner(uint64_t id) const;

  Site& site;
  const SeatKind kind;
  std::atomic<int> rpcPort = 0;
  std::atomic<int> infoPort = 0;

 private:
  mutable std::mutex mutex_;
  ServerName name_;
  std::shared_ptr<api::RegionServer> server_;
  std::set<uint64_t> metaScanners_;
};

/// A cluster as its clients see it. Thread-safe.
class Site {
 public:
  /// Opens whichever of the seat's ports are still 0.
  using OpenPorts = std::function<void(Seat&)>;

  Site(std::shared_ptr<api::Cluster> cluster, std::string clusterId, std::string host, OpenPorts openPorts);

  api::Cluster& cluster() const { return *cluster_; }
  const std::string& clusterId() const { return clusterId_; }

  /// A client learns of a server only from us, so a seat is made when its name first goes out.
  Seat& seatOf(const ServerName& name, SeatKind kind);

  /// These put the seats' names in place of the cluster's own.
  ServerName publicName(const ServerName& name, SeatKind kind);
  ClusterStatus publicStatus(ClusterStatus status);
  Error publicError(Error error);
  Row publicMetaRow(Row row);

  /// The other way. A name that is no seat's stays as it is.
  ServerName ownName(const ServerName& publicName);

  /// A change is finished by the time that it has an id, so there is no result to keep.
  uint64_t finishedProcedure() { return ++lastProcedure_; }
  bool isFinishedProcedure(uint64_t id) const { return id > firstProcedure_ && id <= lastProcedure_; }

  /// Whether every client is on this machine, and so may name files on it.
  bool isLocal = true;
  std::stop_source stopping;

 private:
  const std::shared_ptr<api::Cluster> cluster_;
  const std::string clusterId_;
  const std::string host_;
  const OpenPorts openPorts_;
  const uint64_t firstProcedure_;
  std::atomic<uint64_t> lastProcedure_;

  std::mutex mutex_;
  std::map<int, Seat> seats_;  ///< By the port in the cluster's own name.
};

bool isMetaRegion(BytesView name);

}  // namespace rowscope::hbase::serving
