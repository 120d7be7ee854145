#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <mutex>

#include "monitor/history.h"
#include "monitor/history/fields.h"
#include "monitor/history/readings.h"
#include "monitor/history/writer_lock.h"

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace rowscope::monitor {

/// One sample, or several that were merged as they aged. Its end is its key.
struct Frame {
  TimeSpan time;
  int tier = 0;
  double load = 0;  ///< The cluster's rows a second in the sample whose snapshot it has.

  /// A sample with no rates takes no time, but still counts in a mean.
  double weight() const {
    return std::max(1.0, static_cast<double>(time.toMs) - static_cast<double>(time.fromMs));
  }
};

/// A frame is stored in parts, so that a query reads only what it needs.
namespace part {
constexpr size_t kSnapshot = 0;
constexpr size_t kTotals = 1;  ///< Every figure of all subjects but regions.
constexpr size_t kKeys = 2;
constexpr size_t kFirstOfRegions = 3;  ///< One for each of History::kRegionFigures.
constexpr int64_t kMost = 16;

/// Nothing if regions have no history of it.
std::optional<size_t> ofRegions(Figure figure);
}  // namespace part

/// A history's file. All but the opening is for use inside transact().
class HistoryStore {
 public:
  static Result<std::unique_ptr<HistoryStore>> open(const std::filesystem::path& file,
                                                    std::optional<uint64_t> maxBytesToWrite);

  HistoryStore(const std::filesystem::path& file, std::optional<uint64_t> maxBytes,
               std::unique_ptr<WriterLock> lock);
  ~HistoryStore();

  /// Runs `work` alone and as one transaction, which is undone if it fails.
  template <class Work>
  auto transact(const Work& work) -> decltype(work()) {
    std::optional<decltype(work())> outcome;
    RS_TRY(runTransaction([&]() -> Result<void> {
      outcome.emplace(work());
      return *outcome ? Result<void>() : outcome->error();
    }));
    return outcome ? *std::move(outcome) : damaged();
  }

  Result<void> copyTo(const std::filesystem::path& file);

  SQLite::Database& database() { return database_; }
  Subjects& subjects() { return subjects_; }

  /// Nothing if it was opened for reading.
  std::optional<uint64_t> maxBytes() const { return maxBytes_; }
  uint64_t usedBytes();
  Error damaged() const;

  /// Those that touch the time, oldest first.
  std::vector<Frame> frames(TimeSpan time = {});

  /// The one that covers the time, else the last before it, else the first.
  std::optional<Frame> frameAt(int64_t timeMs);
  void putFrame(const Frame& frame);

  /// Those that end within the time.
  void dropFrames(TimeSpan time);

  Result<Bytes> readPart(const Frame& frame, size_t part);
  void writePart(const Frame& frame, size_t part, BytesView data);

  template <class T>
  Result<T> read(const Frame& frame, size_t part) {
    RS_LET(const Bytes data, readPart(frame, part));
    Archive archive(data);
    T value;
    archive(value);
    if (!archive.isSound()) return damaged();
    return value;
  }

  template <class T>
  void write(const Frame& frame, size_t part, const T& value) {
    Archive archive;
    archive(Archive::forWriting(value));
    writePart(frame, part, archive.written());
  }

  Result<std::shared_ptr<const Snapshot>> snapshotOf(const Frame& frame);

 private:
  Result<void> prepare();
  Result<void> runTransaction(const std::function<Result<void>()>& work);

  const std::string name_;
  const std::optional<uint64_t> maxBytes_;
  const std::unique_ptr<WriterLock> lock_;
  std::mutex mutex_;
  SQLite::Database database_;
  Subjects subjects_{database_};
  std::optional<int64_t> subjectsVersion_;  ///< SQLite's data_version when they were loaded.
  bool prepared_ = false;
  std::shared_ptr<ZSTD_CCtx_s> compressor_;
  std::shared_ptr<ZSTD_DCtx_s> decompressor_;
};

/// Runs of frames, at most `most` of them. The runs depend on the clock and not on where the frames start, so
/// they keep still while a chart is live.
std::vector<std::span<const Frame>> groupFrames(const std::vector<Frame>& frames, size_t most);

}  // namespace rowscope::monitor
