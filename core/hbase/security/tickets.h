#pragma once

#include <chrono>
#include <memory>
#include <mutex>

#include "hbase/rpc/failure.h"
#include "hbase/security/settings.h"

namespace rowscope::hbase {

/// A ticket-granting ticket, in a cache of its own in memory. The tickets for servers collect there too.
struct Ticket {
  std::string principal;
  std::string cacheName;
  int64_t starts = 0;  ///< In seconds, by the KDC's clock.
  int64_t ends = 0;
  int64_t renewableUntil = 0;
  int64_t clockOffset = 0;  ///< How far the KDC's clock is ahead of ours.

  int64_t secondsLeft() const;
};

/// Keeps a user logged in to Kerberos. The user's own ticket cache is only ever read.
/// Any thread may call it, and a call may block on the KDC.
class Tickets {
 public:
  explicit Tickets(KerberosSettings settings) : settings_(std::move(settings)) {}

  /// A valid ticket. Past half its life it is replaced from the keytab, or renewed. A later kinit is taken
  /// up.
  Outcome<std::shared_ptr<const Ticket>> current();

  /// How soon current() must be called again, so that an idle session misses no renewal.
  std::chrono::milliseconds keepFresh();

 private:
  Outcome<std::shared_ptr<const Ticket>> fromKeytab();
  Outcome<std::shared_ptr<const Ticket>> fromUsersCache();

  const KerberosSettings settings_;
  std::mutex mutex_;
  std::shared_ptr<const Ticket> held_;
};

/// Sorts an error code of the Kerberos library into the doctor's cases.
Failure kerberosFailure(int32_t code, std::string message);

}  // namespace rowscope::hbase
