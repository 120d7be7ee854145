#pragma once

#include <optional>
#include <vector>

#include "api/call.h"
#include "api/outline.h"
#include "model/event.h"
#include "model/hfile_layout.h"
#include "model/key_samples.h"
#include "model/schema.h"

namespace rowscope::api {

struct Setting {
  std::string name;  ///< HBase's, such as hbase.hregion.memstore.flush.size.
  std::string value;
  std::string defaultValue;
  std::string meaning;  ///< Also the pattern of a Phrase.
};

struct ListSettings : Reads {
  using Response = std::vector<Setting>;
};

/// Takes effect at once and is kept. An empty value restores the default. One bad entry refuses them all.
struct ChangeSettings : Command {
  Attributes values;
};

/// The events after a sequence number that the bounded log still holds. To follow the log, call it in a loop.
struct ReadEvents : Reads {
  using Response = std::vector<Event>;
  uint64_t after = 0;
  uint32_t waitMs = 0;  ///< How long to wait for one if there is none yet.
};

/// The rows that a server has noted from a position on, as far as it still holds them.
struct ReadKeySamples : Reads {
  using Response = KeySamples;
  ServerName server;
  std::optional<uint64_t> from;  ///< Nothing: only ask where to start.
};

/// Rising keys that cut a region's data into at most `parts` pieces of about equal size.
struct GetRegionCuts : Reads {
  using Response = std::vector<Bytes>;
  ServerName server;
  Bytes region;
  uint32_t parts = 16;
};

enum class Role : uint8_t { RegionServer, Master };

struct AddServer : Writes {
  using Response = ServerName;
  Role role = Role::RegionServer;
};

/// Drops a region server's or a master's memory, as a crash would.
struct KillServer : Command {
  ServerName server;
};

/// Starts a killed server again on its port, with a new start code.
struct RestartServer : Writes {
  using Response = ServerName;
  ServerName server;
};

struct Znode {
  std::string path;
  std::string data;  ///< In words.
  bool ephemeral = false;
};

struct ListZnodes : Reads {
  using Response = std::vector<Znode>;
};

/// `folder` is an absolute path on the sandbox's machine.
struct ExportSnapshot : Command {
  std::string name;
  std::string folder;
};

struct ImportSnapshot : Writes {
  using Response = std::string;  ///< The snapshot's name.
  std::string folder;
};

/// The masters, servers, regions, stores and files as they are now. Looking changes no counter or cache.
struct OutlineCluster : Reads {
  using Response = ClusterOutline;
  std::optional<TableName> table;     ///< Only its regions, and that of hbase:meta.
  uint32_t mostRegions = UINT32_MAX;  ///< Of one server.
};

constexpr uint32_t kMostCellsShown = 1000;

/// Up to kMostCellsShown cells of a store's MemStore in their order, with those that a flush has set aside.
struct ReadMemStore : Reads {
  using Response = MemStoreCells;
  Bytes region;  ///< A full name.
  Bytes family;
  Bytes startRow;
};

/// Up to kMostCellsShown of the cells that a WAL file has on the disk. Its server may be dead.
struct ReadWal : Reads {
  using Response = WalCells;
  ServerName server;
  std::string file;
  std::optional<uint64_t> first;  ///< Without it, the file's last cells.
};

/// `file` is the name of a store's file, here and in the next two calls.
struct DescribeHFile : Reads {
  using Response = HFileLayout;
  std::string file;
  uint64_t fromOffset = 0;
};

struct ReadHFileBlock : Reads {
  using Response = BlockContents;
  std::string file;
  uint64_t offset = 0;
};

struct ProbeBloomFilter : Reads {
  using Response = BloomProbe;
  std::string file;
  Bytes row;
  Bytes qualifier;  ///< For a ROWCOL filter.
};

/// The kMostCellsShown blocks that were used last, the latest first.
struct ListCachedBlocks : Reads {
  using Response = std::vector<CachedBlockOutline>;
  ServerName server;
};

/// The before and after of a flush, a compaction or a recovery. Empty for other events, and for old ones.
struct ExplainEvent : Reads {
  using Response = std::vector<Rewrite>;
  uint64_t sequence = 0;
};

/// Moves the clock that stamps and expires cells. It is kept, and never goes back behind the machine's.
struct MoveClock : Command {
  int64_t byMs = 0;
};

/// While paused, compactions and recoveries wait, as do the flushes, splits and balancing that nobody asked
/// for. Pausing answers once no such work is under way.
struct PauseBackground : Command {
  bool paused = true;
};

/// Runs the first task that waits, or tasks until none is left, and answers with those that it ran. Unless
/// paused, it only waits until the background is quiet.
struct StepBackground : Writes {
  using Response = std::vector<BackgroundTask>;
  bool untilDone = false;
};

// clang-format off
#define ROWSCOPE_INTERNALS_CALLS(X) \
  X(ReadKeySamples) X(GetRegionCuts) \
  X(ListSettings) X(ChangeSettings) X(ReadEvents) X(AddServer) X(KillServer) X(RestartServer) \
  X(ListZnodes) X(ExportSnapshot) X(ImportSnapshot) \
  X(OutlineCluster) X(ReadMemStore) X(ReadWal) X(DescribeHFile) X(ReadHFileBlock) X(ProbeBloomFilter) \
  X(ListCachedBlocks) X(ExplainEvent) X(MoveClock) X(PauseBackground) X(StepBackground)
// clang-format on

/// What only the sandbox can show and do.
class Internals {
 public:
  virtual ~Internals() = default;
  ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_PURE_CALL)
};

}  // namespace rowscope::api
