#include "sandbox/server/online_regions.h"

#include <mutex>

namespace rowscope::sandbox {
namespace {

/// A full name ends with `.encodedName.`, except that of hbase:meta.
BytesView encodedPartOf(BytesView name) {
  constexpr size_t kDigits = 32;
  static const Bytes kMetaName = RegionInfo::meta().name();
  static const std::string kMetaEncoded = RegionInfo::meta().encodedName();
  if (name.size() > kDigits + 1 && name.back() == '.') return name.substr(name.size() - kDigits - 1, kDigits);
  return name == kMetaName ? kMetaEncoded : name;
}

}  // namespace

Result<RegionPtr> OnlineRegions::find(BytesView name) const {
  const BytesView encoded = encodedPartOf(name);
  const std::shared_lock lock(mutex_);
  if (const auto found = byEncodedName_.find(encoded); found != byEncodedName_.end()) return found->second;
  const auto move = moves_.find(encoded);
  if (move == moves_.end()) {
    return makeError(ErrorCode::NotServingRegion, "{} is not online on {}", escapeBytes(name),
                     server_.text());
  }
  // HBase's Java client reads the new address out of these very words.
  const MovedTo& to = move->second.to;
  Error error = makeError(ErrorCode::RegionMoved,
                          "Region moved to: hostname={} port={} startCode={}. As of locationSeqNum={}.",
                          to.server.host, to.server.port, to.server.startCode, to.openSequence);
  error.movedTo = std::make_shared<const MovedTo>(to);
  return error;
}

std::vector<RegionPtr> OnlineRegions::all(const std::optional<TableName>& table) const {
  const Bytes prefix = table ? table->text() + ',' : Bytes();
  std::vector<RegionPtr> regions;
  const std::shared_lock lock(mutex_);
  for (auto next = byName_.lower_bound(prefix); next != byName_.end() && next->first.starts_with(prefix);
       ++next)
    regions.push_back(next->second);
  return regions;
}

bool OnlineRegions::add(const RegionPtr& region) {
  const std::lock_guard lock(mutex_);
  moves_.erase(region->encodedName());
  byName_.emplace(region->name(), region);
  return byEncodedName_.emplace(region->encodedName(), region).second;
}

void OnlineRegions::remove(const Region& region, std::optional<MovedTo> movedTo, int64_t nowMs) {
  const std::lock_guard lock(mutex_);
  if (movedTo) moves_[region.encodedName()] = {*std::move(movedTo), nowMs};
  byName_.erase(region.name());
  byEncodedName_.erase(region.encodedName());
}

void OnlineRegions::clear() {
  const std::lock_guard lock(mutex_);
  byName_.clear();
  byEncodedName_.clear();
}

void OnlineRegions::forgetOldMoves(int64_t nowMs) {
  constexpr int64_t kRememberMs = 120'000;
  const std::lock_guard lock(mutex_);
  std::erase_if(moves_, [&](const auto& entry) { return nowMs - entry.second.timeMs > kRememberMs; });
}

}  // namespace rowscope::sandbox
