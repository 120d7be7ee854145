#pragma once

#include <memory>
#include <optional>

#include "api/call.h"
#include "model/row.h"
#include "model/table_name.h"

namespace rowscope::client {

class Router;

struct ScanMetrics {
  uint64_t calls = 0;
  uint64_t regions = 0;
  uint64_t rowsScanned = 0;  ///< By the servers, including those that a filter rejected.
  uint64_t rowsFiltered = 0;
  uint64_t bytes = 0;
  uint64_t retries = 0;
  uint64_t regionsNotServing = 0;
  uint64_t remoteCalls = 0;  ///< The part that went to servers on other machines.
  uint64_t remoteBytes = 0;
  uint64_t remoteRetries = 0;
  std::chrono::nanoseconds betweenCalls{};  ///< From the first call's answer to the last one's.
};

/// Reads rows across regions. After a split, a move, a dead server or an expired lease it carries on where it
/// was, so that no cell is lost or repeated. For one thread at a time; destroying it never blocks.
class Scanner {
 public:
  Scanner(std::shared_ptr<Router> router, TableName table, Scan scan, api::Context context);
  Scanner(Scanner&& other) noexcept;
  Scanner& operator=(Scanner&& other) noexcept;
  ~Scanner();

  /// Nothing at the end. Rows are whole, unless the scan sets `batch` or `allowPartial`.
  Result<std::optional<Row>> next();

  const ScanMetrics& metrics() const;

 private:
  class Progress;
  std::unique_ptr<Progress> progress_;
};

}  // namespace rowscope::client
