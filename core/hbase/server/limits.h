#pragma once

#include <chrono>
#include <cstddef>

namespace rowscope::hbase::serving {

/// What one client may cost the others.
struct Limits {
  size_t requestBytes = size_t{256} << 20;      ///< The default of `hbase.ipc.max.request.size`.
  size_t largeRequestsBytes = size_t{1} << 30;  ///< Of all the large requests that are arriving at one time.

  /// For a greeting, and for a request once it has begun. Each 100 KB that arrive earn it another second.
  /// A client gets six times as long to read some of its answers.
  std::chrono::milliseconds patience = std::chrono::seconds(10);

  /// Beyond it, the connection that has been idle longest is closed. 0: half the limit on open files.
  size_t connections = 0;
};

}  // namespace rowscope::hbase::serving
