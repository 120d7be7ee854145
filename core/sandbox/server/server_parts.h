#pragma once

#include <memory>
#include <mutex>

#include "sandbox/server/scanner_table.h"
#include "sandbox/server/write_path.h"
#include "sandbox/watch/call_watch.h"

namespace rowscope::sandbox {

struct RegionServer::Parts {
  explicit Parts(const Options& options) : core(options) { startPeriod(); }

  /// For the figures that are reckoned by the second.
  void startPeriod();
  RegionLoad loadOf(const Region& region);

  ServerCore core;
  Maintenance maintenance{core};
  WritePath writes{core, maintenance};
  ScannerTable scanners{core};
  std::weak_ptr<void> self;
  std::mutex optionsMutex;  ///< Keeps a change of settings apart from opens and changes of schema.
  std::once_flag killed;

  const std::shared_ptr<CallWatch> callWatch = std::make_shared<CallWatch>();
  api::Deadline periodStart;
  uint64_t rowsBeforePeriod = 0;
  std::atomic<uint64_t> rowsPerSecond = 0;
};

}  // namespace rowscope::sandbox
