#pragma once

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "client/client.h"
#include "replication/replication.h"
#include "replication/shipment.h"

namespace rowscope::replication {

/// Follows every WAL on a thread of its own, and writes what it finds to one peer. A position moves only
/// after the peer has acknowledged all before it. For a disabled peer it only measures the backlog.
class Shipper {
 public:
  Shipper(sandbox::ReplicationSource& source, const Connector& connector, api::Peer peer);

  const api::Peer& peer() const { return peer_; }
  std::map<ServerName, sandbox::Backlog> backlog() const;

  /// Starts a round now, and waits for one that leaves nothing to ship or that fails.
  void catchUp();

 private:
  void run(const std::stop_token& stop);

  /// One shipment from each server's log. True if more may be waiting.
  Result<bool> shipRound(const api::Context& context);
  Result<bool> shipFrom(const ServerName& server, const std::vector<sandbox::LogFile>& logs,
                        const api::Context& context);
  Result<void> send(Shipment shipment, const api::Context& context);
  Result<void> connect(const api::Context& context);
  void setBacklog(const ServerName& server, size_t logs, std::optional<int64_t> oldestWriteMs);
  void report(const std::optional<Error>& failure);
  void savePositions();

  sandbox::ReplicationSource& source_;
  const Connector& connector_;
  const api::Peer peer_;

  sandbox::LogPositions positions_;
  sandbox::LogPositions savedPositions_;
  std::unique_ptr<client::Client> client_;
  Bytes peerClusterId_;
  api::Deadline lastSent_;
  std::optional<Error> roundFailure_;  ///< Once set, the rest of the round only measures.
  std::string reportedFailure_;

  mutable std::mutex backlogMutex_;
  std::map<ServerName, sandbox::Backlog> backlog_;

  std::mutex catchUpMutex_;
  std::condition_variable_any catchUpChanged_;
  uint64_t catchUpsAsked_ = 0;
  uint64_t catchUpsDone_ = 0;

  std::jthread thread_;
};

}  // namespace rowscope::replication
