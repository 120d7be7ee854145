#include "lone_server.h"

#include <deque>

#include "storage/wal/wal.h"
#include "storage/wal/wal_reader.h"

namespace rowscope::testing {

NotingHost::Notes NotingHost::notes() const {
  const std::lock_guard lock(mutex_);
  return notes_;
}

std::vector<Event> NotingHost::events(Event::Kind kind) const {
  std::vector<Event> events = notes().events;
  std::erase_if(events, [&](const Event& event) { return event.kind != kind; });
  return events;
}

Result<void> NotingHost::commit(const ServerName& /*server*/, const sandbox::FileChange& change) {
  const std::lock_guard lock(mutex_);
  for (const auto& entry : change.removed) std::erase(notes_.files, std::pair(change.region, entry));
  for (const auto& entry : change.added) notes_.files.emplace_back(change.region, entry);
  if (change.flushedSequence) notes_.flushedSequences[change.region] = *change.flushedSequence;
  return {};
}

std::string NotingHost::newFilePath() {
  const std::lock_guard lock(mutex_);
  return fmt::format("{}/{}.hfile", folder_, ++lastFile_);
}

std::shared_ptr<const void> NotingHost::pinFile(const std::string& path) {
  const std::lock_guard lock(mutex_);
  std::shared_ptr<const void> pin = notes_.pins[path].lock();
  if (!pin) notes_.pins[path] = pin = std::make_shared<int>();
  return pin;
}

void NotingHost::requestSplit(const RegionInfo& /*region*/, Phrase reason) {
  const std::lock_guard lock(mutex_);
  notes_.splitReasons.push_back(reason.text());
}

void NotingHost::record(Event event, std::vector<api::Rewrite> /*rewrites*/) {
  const std::lock_guard lock(mutex_);
  notes_.events.push_back(std::move(event));
}

void NotingHost::retireWal(const ServerName& /*server*/, const std::string& path) {
  must(files_.remove(path));
  const std::lock_guard lock(mutex_);
  notes_.retiredWals.push_back(path);
}

Result<std::vector<CellBlock>> NotingHost::metaRows(const Scan& /*scan*/) { return meta; }

LoneServer::LoneServer(const Options& options)
    : files(options.realFolder.empty() ? disk : storage::localFileSystem()),
      folder(options.realFolder.empty() ? "/sandbox" : options.realFolder),
      host(files, folder),
      schema{"t", {{"f", options.family}, {"g", options.family}}, options.table},
      settings_(must(sandbox::Settings().with(options.settings))) {
  must(files.createFolders(folder));
  startServer();
  open(info, schema);
}

LoneServer::~LoneServer() { server->kill(); }

void LoneServer::startServer() {
  ++lives_;
  server = must(sandbox::RegionServer::start({{"localhost", 16020, lives_},
                                              fmt::format("{}/wal{}", folder, lives_),
                                              settings_,
                                              host,
                                              files,
                                              clock,
                                              executor}));
}

sandbox::RegionSpec LoneServer::specOf(const RegionInfo& of, const TableSchema& table) const {
  NotingHost::Notes notes = host.notes();
  sandbox::RegionSpec spec{.info = of, .schema = table, .flushedSequence = notes.flushedSequences[of]};
  for (const auto& [owner, entry] : notes.files) {
    if (owner == of) spec.files.push_back(entry);
  }
  return spec;
}

Bytes LoneServer::open(const RegionInfo& other, const TableSchema& table) {
  must(server->openRegion(specOf(other, table), {}));
  return other.name();
}

void LoneServer::crashAndRecover() {
  server->kill();
  disk.restart(FaultFileSystem::Loss::DropAll);
  std::deque<Bytes> bytes;
  std::deque<std::vector<Cell>> cells;
  std::vector<storage::WalEntry> edits;
  for (int life = 1; life <= lives_; ++life) {
    for (const auto& path : must(storage::listWalFiles(files, fmt::format("{}/wal{}", folder, life)))) {
      auto reader = must(storage::WalReader::open(files, path));
      while (const storage::WalEntry* entry = must(reader.next())) {
        for (Cell& cell : cells.emplace_back(entry->cells.begin(), entry->cells.end())) {
          for (BytesView* part : {&cell.row, &cell.family, &cell.qualifier, &cell.value, &cell.tags}) {
            *part = bytes.emplace_back(*part);
          }
        }
        edits.push_back({.sequence = entry->sequence,
                         .writeTimeMs = entry->writeTimeMs,
                         .nonce = entry->nonce,
                         .cells = cells.back()});
      }
    }
  }
  startServer();
  must(server->openRegion(specOf(info, schema), edits));
}

void LoneServer::compact(bool major) {
  must(call(api::CompactRegion{.region = region, .major = major}));
  executor.waitUntilIdle();
}

void LoneServer::alter(const std::string& attribute, const std::string& value) {
  for (FamilySchema& family : schema.families) family.attributes[attribute] = value;
  must(server->alterRegion(region, schema));
}

RegionLoad LoneServer::load() const {
  const std::vector<RegionLoad> loads = server->load().regions;
  return *std::ranges::find(loads, region, &RegionLoad::name);
}

Query LoneServer::allVersions() { return {.maxVersions = kAllVersions}; }

std::string LoneServer::versions(const Query& query) {
  Get get("r");
  static_cast<Query&>(get) = query;
  return versionsIn(must(call(api::GetRow{.region = region, .get = get})));
}

std::string LoneServer::rawVersions() {
  Scan raw;
  raw.raw = true;
  raw.maxVersions = kAllVersions;
  const std::vector<Row> rows = scan(raw);
  return rows.empty() ? "" : versionsIn(rows.front());
}

std::vector<Row> LoneServer::scan(const Scan& scan) {
  api::ScanSlice slice = must(call(api::OpenScanner{.region = region, .scan = scan}));
  std::vector<Row> rows = slice.rows;
  for (uint64_t sequence = 0; slice.moreInRegion && slice.moreResults; ++sequence) {
    slice = must(call(api::ContinueScanner{
        .scannerId = slice.scannerId, .callSequence = sequence, .caching = scan.caching}));
    rows.insert(rows.end(), slice.rows.begin(), slice.rows.end());
  }
  return rows;
}

std::string LoneServer::keys(const Scan& query) {
  std::string text;
  for (const Row& row : scan(query)) text += (text.empty() ? "" : " ") + escapeBytes(row.key());
  return text;
}

std::string versionsIn(const Row& row) {
  std::string text;
  for (const Cell cell : row.cells) {
    text += fmt::format("{}{}@{}", text.empty() ? "" : " ",
                        cell.isDelete() ? std::string(nameOf(cell.type)) : escapeBytes(cell.value),
                        cell.timestamp);
  }
  return text;
}

Bytes numberedRow(int number) { return fmt::format("row-{:05}", number); }

}  // namespace rowscope::testing
