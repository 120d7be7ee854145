#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "client/scanner.h"

namespace rowscope::thrift {

/// The gateway's scanners by number. They outlive a connection, so that a client can reconnect and go on.
class OpenScans {
 public:
  static constexpr size_t kMost = 1000;
  static constexpr std::chrono::minutes kIdleLife{10};

  struct Entry {
    client::Scanner scanner;
    bool sortColumns = false;
    api::Deadline lastUse;
    std::mutex reading;
  };

  Result<int32_t> add(client::Scanner scanner, bool sortColumns);
  Result<std::shared_ptr<Entry>> find(int32_t id);
  void remove(int32_t id);

 private:
  std::mutex mutex_;
  std::map<int32_t, std::shared_ptr<Entry>> entries_;
  int32_t lastId_ = 0;
};

}  // namespace rowscope::thrift
