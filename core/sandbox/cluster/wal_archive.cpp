#include "sandbox/cluster/wal_archive.h"

#include <algorithm>
#include <utility>

#include "sandbox/region/wording.h"
#include "storage/read/cell_explainer.h"
#include "storage/wal/wal.h"
#include "storage/wal/wal_reader.h"

namespace rowscope::sandbox {

ServerName writerOfLog(const std::string& path) {
  const std::string name = logName(path);
  return ServerName::parse(name.substr(0, name.find('/'))).value_or(ServerName());
}

void RecoveredEdits::passOver(const std::string& file, const storage::WalEntry& entry,
                              uint64_t flushedSequence) {
  constexpr size_t kExamples = 10;
  for (const Cell& cell : entry.cells) {
    if (account_.cells.size() >= kExamples) {
      account_.more = true;
      return;
    }
    account_.cells.push_back(
        {storage::copyOf(cell), file, Fate::AlreadyFlushed,
         Phrase::tr("Write {0} is in an HFile already: the region had flushed up to {1}.", entry.sequence,
                    flushedSequence)});
  }
}

void RecoveredEdits::add(const std::string& file, const storage::WalEntry& entry) {
  size_t size = 0;
  for (const Cell& cell : entry.cells) size += keyValueSize(cell) + cell.tags.size();
  if (account_.inputs.empty() || account_.inputs.back().name != file) account_.inputs.push_back({file});
  api::FileOutline& input = account_.inputs.back();
  input.bytes += size;
  input.cells = input.cells.value_or(0) + entry.cells.size();
  for (const Cell& cell : entry.cells) {
    if (account_.cells.size() == api::Rewrite::kMostCells) {
      account_.more = true;
      break;
    }
    account_.cells.push_back(
        {storage::copyOf(cell), file, Fate::Taken,
         Phrase::tr("Write {0} was only in the lost MemStore, and goes into a new one.", entry.sequence)});
  }

  Copy& copy = copies_.emplace_back(Bytes(size, '\0'), std::vector(entry.cells.begin(), entry.cells.end()));
  char* next = copy.bytes.data();
  for (Cell& cell : copy.cells) {
    char* tags = writeKeyValue(next, cell);
    readKeyValue(next, cell);
    next = copyBytes(tags, cell.tags);
    cell.tags = {tags, next};
  }
  entries_.push_back({.sequence = entry.sequence,
                      .writeTimeMs = entry.writeTimeMs,
                      .nonce = entry.nonce,
                      .cells = copy.cells});
}

std::string logName(const std::string& path) { return path.substr(path.rfind('/', path.rfind('/') - 1) + 1); }

struct WalArchive::Target {
  RegionInfo region;
  uint64_t flushedSequence = 0;
  RecoveredEdits* edits = nullptr;  ///< Null if the region is not being opened now.
};

Result<std::vector<ServerName>> WalArchive::servers() {
  RS_LET(const auto entries, files_.list(folder_.wals()));
  std::vector<ServerName> names;
  for (const storage::FolderEntry& entry : entries) {
    if (auto name = ServerName::parse(entry.name); name && entry.isFolder) names.push_back(*std::move(name));
  }
  return names;
}

void WalArchive::adopt(const ServerName& server, bool flushed) {
  const std::lock_guard lock(arrivalsMutex_);
  adopted_[server] = flushed;
}

void WalArchive::retire(const std::string& path) {
  const std::lock_guard lock(arrivalsMutex_);
  retired_.insert(path);
}

bool WalArchive::isRetired(const std::string& path) {
  const std::lock_guard lock(arrivalsMutex_);
  return retired_.contains(path);
}

Result<void> WalArchive::collect() {
  {
    const std::lock_guard lock(arrivalsMutex_);
    for (const std::string& path : retired_) logs_[path].read = true;
    unlisted_.merge(adopted_);
  }
  while (!unlisted_.empty()) {
    const auto [server, flushed] = *unlisted_.begin();
    RS_LET(const auto paths, storage::listWalFiles(files_, folder_.walsOf(server)));
    for (const std::string& path : paths) logs_.try_emplace(path, Log{.read = flushed});
    deadFolders_.insert(folder_.walsOf(server));
    unlisted_.erase(server);
  }
  return {};
}

WalArchive::Targets WalArchive::targets(const std::set<RegionInfo>& wanted, EditsByRegion& edits) const {
  Targets found;
  const auto view = catalog_.read();
  for (const auto& [table, regions] : view->regions) {
    for (const auto& [start, region] : regions) {
      found[region.info.encodedName()] = {region.info, region.flushedSequence,
                                          wanted.contains(region.info) ? &edits[region.info] : nullptr};
    }
  }
  return found;
}

Result<EditsByRegion> WalArchive::split(const std::vector<RegionInfo>& regions, bool salvage) {
  RS_TRY(collect());
  const std::set<RegionInfo> wanted(regions.begin(), regions.end());
  const auto isWanted = [&](const auto& entry) { return wanted.contains(entry.first); };
  EditsByRegion edits;
  std::optional<Targets> known;
  for (auto& [path, log] : logs_) {
    forgetFlushed(log);
    if (log.read && std::ranges::none_of(log.lastSequences, isWanted)) continue;
    if (log.damage) return *log.damage;
    if (!known) known = targets(wanted, edits);
    auto outcome = splitLog(path, log, *known, salvage || log.salvaged);
    if (outcome) continue;
    if (outcome.error().code != ErrorCode::Corrupt) return outcome.error();
    log.damage =
        makeError(ErrorCode::Corrupt,
                  "{}. The file was left as it is. To keep what can still be read and lose the rest, "
                  "close Rowscope and run: rowscope-cli salvage {}",
                  outcome.error().message, folder_.root.string());
    return *log.damage;
  }
  return edits;
}

Result<void> WalArchive::splitLog(const std::string& path, Log& log, Targets& targets, bool salvage) {
  RS_LET(auto reader, storage::WalReader::open(files_, path, {.salvage = salvage}));
  const std::string name = fileNameOf(path);
  while (true) {
    RS_LET(const storage::WalEntry* entry, reader.next());
    if (entry == nullptr) break;
    const auto found = targets.find(entry->region);
    if (found == targets.end()) continue;
    const Target& target = found->second;
    if (entry->sequence <= target.flushedSequence) {
      if (target.edits != nullptr) target.edits->passOver(name, *entry, target.flushedSequence);
      continue;
    }
    uint64_t& last = log.lastSequences[target.region];
    last = std::max(last, entry->sequence);
    if (target.edits != nullptr) target.edits->add(name, *entry);
  }
  if (std::exchange(log.read, true)) return {};

  if (const auto& tail = reader.tornTail()) {
    events_.record({.kind = Event::Kind::Recovery,
                    .server = writerOfLog(path),
                    .what = Phrase::tr("dropped a torn tail of {0} bytes at offset {1} of {2}", tail->bytes,
                                       tail->offset, path),
                    .reason = Phrase::tr("the server died before that write was whole on disk")});
  }
  for (const storage::WalGap& gap : reader.skipped()) {
    log.salvaged = true;
    events_.record(
        {.kind = Event::Kind::Fault,
         .server = writerOfLog(path),
         .what = Phrase::tr("lost the writes in {0} bytes at offset {1} of {2}", gap.bytes, gap.offset, path),
         .reason = Phrase::tr("they are damaged, and the sandbox was opened to salvage the rest")});
  }
  return {};
}

void WalArchive::forgetFlushed(Log& log) const {
  const auto view = catalog_.read();
  std::erase_if(log.lastSequences, [&](const auto& entry) {
    const RegionRecord* region = view->region(entry.first);
    return region == nullptr || region->flushedSequence >= entry.second;
  });
}

bool WalArchive::holdsEditsFor(const RegionInfo& region) {
  return std::ranges::any_of(logs_, [&](auto& entry) {
    forgetFlushed(entry.second);
    return entry.second.lastSequences.contains(region);
  });
}

bool WalArchive::isShipped(const std::string& path) const {
  const auto view = catalog_.read();
  return std::ranges::all_of(view->peers, [name = logName(path)](const auto& peer) {
    const auto position = peer.second.shipped.find(name);
    return position != peer.second.shipped.end() && position->second == kWholeLog;
  });
}

Result<void> WalArchive::dispose(const std::string& path, const Log& log) {
  if (!log.salvaged) return files_.remove(path);
  std::string name = logName(path);
  std::ranges::replace(name, '/', ',');
  RS_TRY(files_.createFolders(folder_.corrupt()));
  RS_TRY(files_.rename(path, folder_.corrupt() + '/' + name));
  RS_TRY(files_.syncFolder(folder_.corrupt()));
  return files_.syncFolder(storage::parentFolder(path));
}

void WalArchive::clean() {
  if (!collect()) return;  // Whatever fails here is tried again by the next call.
  for (auto next = logs_.begin(); next != logs_.end();) {
    const auto entry = next++;
    auto& [path, log] = *entry;
    forgetFlushed(log);
    const bool needless = log.read && log.lastSequences.empty() && (log.salvaged || isShipped(path));
    if (!needless || !dispose(path, log)) continue;
    const std::lock_guard lock(arrivalsMutex_);
    retired_.erase(path);
    logs_.erase(entry);
  }
  std::erase_if(deadFolders_, [&](const std::string& folder) {
    const auto first = logs_.lower_bound(folder + '/');
    return (first == logs_.end() || !first->first.starts_with(folder + '/')) && files_.remove(folder);
  });
}

}  // namespace rowscope::sandbox
