#pragma once

#include <memory>

#include "api/locator.h"
#include "api/master.h"
#include "api/region_server.h"
#include "api/security.h"

namespace rowscope::api {

class Internals;

/// A backend: the sandbox, a gRPC connection or Apache HBase. Safe to call from any thread.
/// Destroying it completes its pending calls with an error.
class Cluster {
 public:
  virtual ~Cluster() = default;

  virtual Locator& locator() = 0;
  virtual Master& master() = 0;

  /// Cheap, and never fails: calls to a server that is gone do.
  virtual std::shared_ptr<RegionServer> regionServer(const ServerName& name) = 0;

  /// Null on Apache HBase.
  virtual Internals* internals() = 0;

  /// Null on the sandbox, which has no users.
  virtual Security* security() { return nullptr; }
};

}  // namespace rowscope::api
