#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "sandbox/region/region_scan.h"
#include "sandbox/server/server_core.h"

namespace rowscope::sandbox {

/// A server's open scanners, with their leases. Each call reads one bounded slice.
class ScannerTable {
 public:
  explicit ScannerTable(ServerCore& core);

  Result<api::ScanSlice> open(const api::OpenScanner& request, const api::Context& context);
  Result<api::ScanSlice> read(const api::ContinueScanner& request, const api::Context& context);
  Result<void> close(uint64_t id);

  /// Lets go of the MemStores and files that the scanners of a closed region hold.
  void release(const Region& region);
  void expireLeases();
  size_t size();
  void clear();

 private:
  struct Scanner {
    uint64_t id = 0;
    RegionPtr region;
    bool wholeRows = false;
    std::atomic<int64_t> lastCallMs = 0;

    std::mutex mutex;  ///< For the rest.
    std::unique_ptr<RegionScan> scan;
    uint64_t nextCall = 0;
    Bytes unfinishedRow;  ///< Of which a part has been sent.
    size_t lastSliceBytes = 0;
  };

  Result<api::ScanSlice> readSlice(Scanner& scanner, int caching, int64_t limit, const api::Context& context);
  api::ScanSlice emptySlice(Scanner& scanner);
  bool isExpired(const Scanner& scanner) const;
  std::shared_ptr<Scanner> take(uint64_t id);

  ServerCore& core_;
  const uint64_t firstId_;
  std::atomic<uint64_t> nextId_;
  std::mutex mutex_;
  std::unordered_map<uint64_t, std::shared_ptr<Scanner>> scanners_;
};

}  // namespace rowscope::sandbox
