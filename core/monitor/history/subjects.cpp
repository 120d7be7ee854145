#include "monitor/history/subjects.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include "monitor/history/fields.h"

namespace rowscope::monitor {
namespace {

void carrySubject(Archive& archive, Subjects::Entry& entry) {
  archive.choice(entry.subject.level, Level::Client);
  archive(entry.subject.key, entry.region, entry.hasEnd, entry.cuts);
}

}  // namespace

bool Subjects::load() {
  entries_.clear();
  ids_ = {};
  SQLite::Statement rows(database_, "SELECT id, gone_ms, data FROM subjects");
  while (rows.executeStep()) {
    const SubjectId id = rows.getColumn(0).getUInt();
    const Bytes data = rows.getColumn(2).getString();
    Entry& entry = entries_[id];
    entry.goneMs = rows.getColumn(1).getInt64();
    Archive archive(data);
    carrySubject(archive, entry);
    if (!archive.isSound()) return false;
    idsOf(entry.subject.level)[entry.subject.key] = id;
  }
  return true;
}

std::optional<SubjectId> Subjects::find(Level level, const Bytes& key) const {
  const auto& ids = ids_[static_cast<size_t>(level)];
  const auto found = ids.find(key);
  return found == ids.end() ? std::nullopt : std::optional(found->second);
}

SubjectId Subjects::see(Level level, const Bytes& key, int64_t timeMs, const RegionSample* region) {
  const auto [place, isNew] =
      idsOf(level).try_emplace(key, entries_.empty() ? 1 : entries_.rbegin()->first + 1);
  Entry& entry = entries_[place->second];
  entry.seenMs = timeMs;
  if (!isNew && entry.goneMs == kPresent) return place->second;
  entry.subject = {level, key};
  entry.goneMs = kPresent;
  if (region && !entry.hasEnd) {
    entry.region = region->info.value_or(RegionInfo{region->table, region->startKey});
    entry.hasEnd = region->info.has_value();
  }
  save(place->second, entry);
  return place->second;
}

void Subjects::setCuts(const Bytes& region, std::vector<Bytes> cuts) {
  const auto id = find(Level::Region, region);
  if (!id) return;
  entries_[*id].cuts = std::move(cuts);
  save(*id, entries_[*id]);
}

void Subjects::noteAbsences(int64_t timeMs, int64_t beforeMs) {
  for (auto& [id, entry] : entries_) {
    if (entry.seenMs == timeMs || entry.goneMs != kPresent) continue;
    entry.goneMs = beforeMs;
    save(id, entry);
  }
}

void Subjects::forgetGoneBefore(int64_t timeMs) {
  const size_t forgotten = std::erase_if(entries_, [&](const auto& known) {
    const Entry& entry = known.second;
    return entry.goneMs < timeMs && idsOf(entry.subject.level).erase(entry.subject.key) > 0;
  });
  if (forgotten > 0) database_.exec(fmt::format("DELETE FROM subjects WHERE gone_ms < {}", timeMs));
}

void Subjects::save(SubjectId id, Entry& entry) {
  Archive archive;
  carrySubject(archive, entry);
  SQLite::Statement insert(database_, "REPLACE INTO subjects VALUES (?, ?, ?)");
  insert.bind(1, id);
  insert.bind(2, entry.goneMs);
  insert.bind(3, archive.written().data(), static_cast<int>(archive.written().size()));
  insert.exec();
}

}  // namespace rowscope::monitor
