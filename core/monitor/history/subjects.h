#pragma once

#include <map>
#include <unordered_map>

#include "monitor/figures.h"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name.
class Database;
}

namespace rowscope::monitor {

using SubjectId = uint32_t;

/// The servers, tables, regions and so on that a history has seen. Frames name them by number, so that a
/// name is stored once. It throws what SQLite throws.
class Subjects {
 public:
  static constexpr int64_t kPresent = INT64_MAX;

  struct Entry {
    Subject subject;
    RegionInfo region;  ///< This and the next two are a region's.
    bool hasEnd = false;
    std::vector<Bytes> cuts;
    int64_t goneMs = kPresent;  ///< The time of the last frame that has it.
    int64_t seenMs = 0;
  };

  explicit Subjects(SQLite::Database& database) : database_(database) {}

  /// False if the table is damaged.
  [[nodiscard]] bool load();

  const std::map<SubjectId, Entry>& all() const { return entries_; }
  std::optional<SubjectId> find(Level level, const Bytes& key) const;

  /// Notes that the frame at `timeMs` has it.
  SubjectId see(Level level, const Bytes& key, int64_t timeMs, const RegionSample* region = nullptr);
  void setCuts(const Bytes& region, std::vector<Bytes> cuts);

  /// Those that the frame at `timeMs` lacks were last in the one at `beforeMs`.
  void noteAbsences(int64_t timeMs, int64_t beforeMs);
  void forgetGoneBefore(int64_t timeMs);

 private:
  void save(SubjectId id, Entry& entry);
  std::unordered_map<Bytes, SubjectId>& idsOf(Level level) { return ids_[static_cast<size_t>(level)]; }

  SQLite::Database& database_;
  std::map<SubjectId, Entry> entries_;
  std::array<std::unordered_map<Bytes, SubjectId>, static_cast<size_t>(Level::Client) + 1> ids_;
};

}  // namespace rowscope::monitor
