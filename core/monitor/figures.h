#pragma once

#include <array>
#include <cmath>
#include <span>

#include "monitor/snapshot.h"

// Every figure as data, so that tables, charts, `top` and CSV files share one list.

namespace rowscope::monitor {

/// Recordings hold these numbers, so new ones go last.
// clang-format off
enum class Figure : uint8_t {
  Regions, RequestRate, ReadRate, FilteredRate, WriteRate, CallRate, Reads, FilteredReads, Writes, Calls,
  GetMedian, GetP99, PutMedian, PutP99, BatchMedian, BatchP99, ScanMedian, ScanP99,
  CallQueue, PriorityQueue, ReplicationQueue, QueuedBytes, ActiveHandlers, Connections, Scanners, BlockedCalls,
  RecentHitRatio, LifetimeHitRatio, CacheHits, CacheMisses, CacheEvictions, CacheBlocks, CacheBytes,
  CacheCapacity, CachedShare,
  MemStoreBytes, MemStoreLimit, UsedHeap, MaxHeap, DirectMemory,
  Stores, StoreFiles, StoreFileBytes, UncompressedBytes, DataBytes, RootIndexBytes, IndexBytes, BloomBytes,
  Locality,
  CompactingCells, CompactedCells, CompactionProgress, LastMajorCompaction, CompactionQueue, Compactions,
  FlushQueue, Flushes, WalFiles, WalBytes,
  ReplicationLag, ReplicationLogs, LastShippedAge, Started, LastReport,
};
// clang-format on
constexpr size_t kFigureCount = static_cast<size_t>(Figure::LastReport) + 1;

enum class Unit : uint8_t {
  Count,
  Rate,   ///< A second.
  Size,   ///< Bytes.
  Share,  ///< 0 to 1.
  Milliseconds,
  Time,  ///< Milliseconds since 1970.
};

/// Recordings hold these numbers too.
enum class Level : uint8_t { Cluster, Server, Namespace, Table, Region, User, Client };

struct FigureInfo {
  Figure figure;
  const char* id;  ///< For JSON and CSV.
  Unit unit;
  const char* title;  ///< This and the help are translated in the context "Monitor".
  const char* help;
};

const FigureInfo& infoOf(Figure figure);

/// Those that rows of a level can have.
std::vector<Figure> figuresOf(Level level);

/// The few of them to show until the user asks for others.
std::vector<Figure> mainFiguresOf(Level level);

/// In English, such as "1,234", "2.1 MB" or "93.5%".
std::string figureText(Figure figure, double value);

/// Nothing for a figure that only servers have, or that the region lacks.
std::optional<double> figureOf(const RegionSample& region, Figure figure);

/// What a row of figures, or a series, is about.
struct Subject {
  Level level = Level::Cluster;
  /// A server's `host:port`, which outlasts a restart; a region's full name; or any other's name.
  Bytes key;
  auto operator<=>(const Subject&) const = default;
};

/// For drilling down: only what matches all that is set.
struct Scope {
  std::optional<std::string> server;  ///< `host:port`
  std::optional<std::string> space;
  std::optional<TableName> table;
};

struct RollUp {
  Subject subject;
  std::string label;
  const RegionSample* region = nullptr;       ///< In the snapshot, for a row of that level.
  std::array<double, kFigureCount> values{};  ///< NaN where a figure is unavailable.

  std::optional<double> operator[](Figure figure) const {
    const double value = values[static_cast<size_t>(figure)];
    return std::isnan(value) ? std::nullopt : std::optional(value);
  }
};

/// Regions in key order, and all else by name. A rate is a gap if over a twentieth of its regions have none.
/// Figures that only servers count are for the whole server, whatever the scope's table.
std::vector<RollUp> rollUp(const Snapshot& snapshot, Level level, const Scope& scope = {});

}  // namespace rowscope::monitor
