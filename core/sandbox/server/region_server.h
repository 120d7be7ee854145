#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/internals.h"
#include "api/region_server.h"
#include "model/phrase.h"
#include "model/schema.h"
#include "sandbox/server/background_work.h"
#include "sandbox/server/server_host.h"
#include "sandbox/settings/settings.h"

namespace rowscope::storage {
class Clock;

class FileSystem;
struct WalEntry;
struct WalFile;
}  // namespace rowscope::storage

namespace rowscope::sandbox {

/// What a region starts from.
struct RegionSpec {
  RegionInfo info;
  TableSchema schema;
  std::vector<StoreFileEntry> files;
  uint64_t flushedSequence = 0;
  uint64_t openSequence = 0;  ///< New writes are numbered above this, the files and the recovered edits.
};

/// One life of a region server: its regions, its WAL, its block cache and its scanners. Safe to call from any
/// thread. Calls outside api::RegionServer may block, and do their work on the calling thread, so that they
/// finish while the executor is paused.
class RegionServer final : public api::RegionServer {
 public:
  /// What the references name must live until kill() has returned.
  struct Options {
    ServerName name;
    std::string walFolder;  ///< Only this life of this server writes there.
    Settings settings;
    ServerHost& host;
    storage::FileSystem& fileSystem;
    storage::Clock& clock;
    storage::Executor& executor;
    std::shared_ptr<BackgroundWork> background = std::make_shared<BackgroundWork>();
  };

  static Result<std::shared_ptr<RegionServer>> start(Options options);

  /// Kills it. To keep what was written without the WAL, close the regions first.
  ~RegionServer() override;

  const ServerName& name() const;

  /// Reads no file. Recovered edits, in any order, go into the MemStores unless they are flushed already, and
  /// a flush is queued: their WAL must stay until a commit's flushedSequence passes them. hbase:meta opens
  /// like any region, and is then read from the host.
  Result<void> openRegion(const RegionSpec& spec, const std::vector<storage::WalEntry>& recovered);

  /// Refuses new writes, stops a compaction and flushes. Nothing is committed for the region afterwards. If
  /// the flush fails, the region goes on serving. Later calls get RegionMoved if there is a `movedTo`, and
  /// NotServingRegion otherwise.
  Result<void> closeRegion(BytesView region, std::optional<MovedTo> movedTo = {});

  /// Flushes and goes on, keeping the counters. A dropped family's MemStore and files are forgotten, and
  /// never committed again once this returns.
  Result<void> alterRegion(BytesView region, const TableSchema& schema);

  /// Returns once all that was acknowledged before the call is in committed files.
  Result<void> flushRegion(BytesView region, const Phrase& reason);

  /// The middle row of the largest file in the largest store. Nothing if that would leave a half empty.
  Result<std::optional<Bytes>> splitPoint(BytesView region);

  /// With the regions, sorted by name, and without replication.
  ServerLoad load() const;

  KeySamples keySamples(std::optional<uint64_t> from) const;
  Result<std::vector<Bytes>> cuts(BytesView region, uint32_t parts) const;

  /// Oldest first, without those that were retired. None once it is killed.
  std::vector<storage::WalFile> walFiles() const;

  /// These three change no counter. See the calls of api::Internals.
  api::ServerOutline outline(const api::OutlineCluster& request) const;
  Result<api::MemStoreCells> memStoreCells(const api::ReadMemStore& request) const;
  Result<std::vector<api::CachedBlockOutline>> cachedBlocks() const;

  void applySettings(const Settings& settings);

  /// Looks at once for the flushes and compactions that time has made due.
  void noticeTime();

  /// As a crash would: fences the WAL, fails pending calls and drops the regions. Once it returns, the server
  /// touches neither the host nor the WAL folder again, so it must not be called from a call to the host, or
  /// with a lock that such a call takes.
  void kill();

  ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_OVERRIDE_CALL)

 private:
  struct Parts;
  explicit RegionServer(std::shared_ptr<Parts> parts);

  std::shared_ptr<Parts> parts_;
};

}  // namespace rowscope::sandbox
