#pragma once

#include <deque>
#include <unordered_map>

#include "hbase/rpc/dialer.h"
#include "hbase/rpc/framing.h"

namespace rowscope::hbase {

/// One connection to one service of one server, shared by any number of calls at a time.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Dialer& dialer, Endpoint server, std::string_view service);

  /// False once it is closed, or may be dead without our having been told.
  bool usable() const;

  /// Closes it as soon as no call waits on it.
  void retire();

  /// The first call dials and logs in. A write that was sent and not answered fails with `mayHaveApplied`.
  Task<Reply> call(Call call, const api::Context& context);

 private:
  struct Pending {
    Call call;
    api::Deadline deadline;
    Answer<Reply> answer;
    bool sent = false;
  };

  void open();
  Task<void> readResponses();
  Task<void> writeRequests();
  void startWriting();
  void close(const Failure& reason);
  Failure explainTimeout(const Pending& pending) const;

  Dialer& dialer_;
  const Endpoint server_;
  const std::string peer_;
  const std::string_view service_;
  Bytes greeting_;  ///< Until it has gone out with the first request.
  std::unique_ptr<Stream> stream_;

  std::unordered_map<uint32_t, std::shared_ptr<Pending>> pending_;
  std::deque<uint32_t> unsent_;
  uint32_t nextCallId_ = 0;
  uint64_t responses_ = 0;
  api::Deadline lastUsed_ = api::SteadyClock::now();
  bool opened_ = false;
  bool writing_ = false;
  bool retired_ = false;
};

}  // namespace rowscope::hbase
