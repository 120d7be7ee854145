#include "hbase/server/seat.h"

#include "hbase/rpc/endpoint.h"
#include "model/clock.h"

namespace rowscope::hbase::serving {
namespace {

/// A client that vanishes never closes its scanners. Ids rise, so the lowest is the oldest.
constexpr size_t kMostMetaScanners = 10'000;

}  // namespace

ServerName Seat::name() const {
  const std::lock_guard lock(mutex_);
  return name_;
}

std::shared_ptr<api::RegionServer> Seat::server() const {
  const std::lock_guard lock(mutex_);
  return server_;
}

void Seat::seat(const ServerName& name) {
  const std::lock_guard lock(mutex_);
  if (server_ && name.startCode <= name_.startCode) return;
  name_ = name;
  server_ = site.cluster().regionServer(name);
}

void Seat::noteMetaScanner(uint64_t id, bool open) {
  const std::lock_guard lock(mutex_);
  if (open) {
    metaScanners_.insert(id);
  } else {
    metaScanners_.erase(id);
  }
  if (metaScanners_.size() > kMostMetaScanners) metaScanners_.erase(metaScanners_.begin());
}

bool Seat::isMetaScanner(uint64_t id) const {
  const std::lock_guard lock(mutex_);
  return metaScanners_.contains(id);
}

/// Ids start from the clock, so that one from an earlier run is not taken for one of this run.
Site::Site(std::shared_ptr<api::Cluster> cluster, std::string clusterId, std::string host,
           OpenPorts openPorts)
    : cluster_(std::move(cluster)),
      clusterId_(std::move(clusterId)),
      host_(std::move(host)),
      openPorts_(std::move(openPorts)),
      firstProcedure_(wallClockMs() * 1000),
      lastProcedure_(firstProcedure_) {}

Seat& Site::seatOf(const ServerName& name, SeatKind kind) {
  const std::lock_guard lock(mutex_);
  Seat& seat = seats_.try_emplace(name.port, *this, kind).first->second;
  seat.seat(name);
  openPorts_(seat);
  return seat;
}

ServerName Site::publicName(const ServerName& name, SeatKind kind) {
  return name.empty() ? name : ServerName{host_, seatOf(name, kind).rpcPort, name.startCode};
}

ServerName Site::ownName(const ServerName& publicName) {
  const std::lock_guard lock(mutex_);
  for (const auto& [port, seat] : seats_) {
    if (seat.rpcPort == publicName.port) return {seat.name().host, port, publicName.startCode};
  }
  return publicName;
}

ClusterStatus Site::publicStatus(ClusterStatus status) {
  status.master = publicName(status.master, SeatKind::Master);
  for (ServerName& name : status.backupMasters) name = publicName(name, SeatKind::Master);
  for (ServerName& name : status.deadServers) name = publicName(name, SeatKind::RegionServer);
  for (ServerLoad& server : status.servers) {
    server.infoPort = seatOf(server.name, SeatKind::RegionServer).infoPort;
    server.name = publicName(server.name, SeatKind::RegionServer);
  }
  return status;
}

Error Site::publicError(Error error) {
  if (error.movedTo) {
    error.movedTo = std::make_shared<const MovedTo>(
        MovedTo{publicName(error.movedTo->server, SeatKind::RegionServer), error.movedTo->openSequence});
  }
  if (error.code == ErrorCode::Cancelled) {
    error.code = ErrorCode::ServerStopped;
    error.message = "The server is stopping";
  }
  // Java would take this one as final.
  if (error.code == ErrorCode::MasterStopped) error.code = ErrorCode::MasterNotRunning;
  return error;
}

Row Site::publicMetaRow(Row row) {
  const BytesView startCode = row.value("info", "serverstartcode").value_or("");
  CellBuffer cells;
  for (Cell cell : row.cells) {
    std::string value;
    if (cell.qualifier == "sn") {
      if (const auto name = ServerName::parse(cell.value))
        cell.value = value = publicName(*name, SeatKind::RegionServer).text();
    } else if (cell.qualifier == "server") {
      if (const auto address = Endpoint::parse(cell.value, 0); address && address->port != 0) {
        const ServerName name{
            address->host, address->port,
            startCode.size() == sizeof(int64_t) ? loadBigEndian<int64_t>(startCode.data()) : 0};
        cell.value = value = publicName(name, SeatKind::RegionServer).address();
      }
    }
    cells.append(cell);
  }
  row.cells = cells.finish();
  return row;
}

bool isMetaRegion(BytesView name) {
  static const Bytes kName = RegionInfo::meta().name();
  static const std::string kEncodedName = RegionInfo::meta().encodedName();
  return name == kName || name == kEncodedName;
}

}  // namespace rowscope::hbase::serving
