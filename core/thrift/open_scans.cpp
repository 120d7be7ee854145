#include "thrift/open_scans.h"

namespace rowscope::thrift {

Result<int32_t> OpenScans::add(client::Scanner scanner, bool sortColumns) {
  const auto now = api::SteadyClock::now();
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [&](const auto& entry) { return now - entry.second->lastUse > kIdleLife; });
  if (entries_.size() >= kMost)
    return makeError(ErrorCode::Failed, "{} scanners are open, which is the limit. Close those that are done",
                     kMost);
  lastId_ = lastId_ % INT32_MAX + 1;
  entries_[lastId_] = std::make_shared<Entry>(std::move(scanner), sortColumns, now);
  return lastId_;
}

Result<std::shared_ptr<OpenScans::Entry>> OpenScans::find(int32_t id) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(id);
  if (found == entries_.end()) return Error(ErrorCode::InvalidArgument, "scanner ID is invalid");
  found->second->lastUse = api::SteadyClock::now();
  return found->second;
}

void OpenScans::remove(int32_t id) {
  const std::lock_guard lock(mutex_);
  entries_.erase(id);
}

}  // namespace rowscope::thrift
