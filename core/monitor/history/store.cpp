#include "monitor/history/store.h"

#include <sqlite3.h>
#include <zstd.h>

#include <algorithm>

namespace rowscope::monitor {
namespace {

constexpr int kRecordingFormat = 1;
constexpr int kRecordingApplicationId = 0x52534852;  // "RSHR"
constexpr size_t kMaxPartBytes = size_t{64} << 20;
constexpr int kBusyPatienceMs = 2000;

/// Beyond the year 30,000, and small enough to be multiplied into a part's key.
constexpr int64_t kEndOfTimeMs = int64_t{1} << 50;

constexpr const char* kRecordingSchema = R"(
  CREATE TABLE frames(to_ms INTEGER PRIMARY KEY, from_ms INTEGER, tier INTEGER, load REAL);
  CREATE TABLE parts(key INTEGER PRIMARY KEY, data BLOB);
  CREATE TABLE subjects(id INTEGER PRIMARY KEY, gone_ms INTEGER, data BLOB);
  CREATE TABLE events(time_ms INTEGER, kind TEXT, server TEXT, region BLOB, words BLOB, text TEXT);
  CREATE INDEX events_by_time ON events(time_ms);
  CREATE TABLE slow_calls(time_ms INTEGER, server TEXT, duration_ms REAL, method TEXT, region BLOB,
                          details BLOB, client TEXT, PRIMARY KEY(time_ms, server, duration_ms));
)";

Error notARecording(const std::string& name) {
  return makeError(ErrorCode::InvalidArgument, "{} is not a Rowscope recording", name);
}

Error failureOf(const SQLite::Exception& problem, const std::string& name) {
  const int code = problem.getErrorCode();
  if (code == SQLITE_NOTADB) return notARecording(name);
  return makeError(code == SQLITE_CORRUPT ? ErrorCode::Corrupt : ErrorCode::Disk, "{} cannot be used: {}",
                   name, problem.what());
}

std::string historyNameOf(const std::filesystem::path& file) {
  return file.empty() ? "The history" : file.string();
}

/// SQLite would take a relative name such as `:memory:` or `file:x` for something else.
std::string sqliteNameOf(const std::filesystem::path& file) {
  return file.empty() || file.is_absolute() ? file.string() : "./" + file.string();
}

Frame frameOfRow(const SQLite::Statement& row) {
  const int64_t toMs = std::clamp<int64_t>(row.getColumn(0).getInt64(), 0, kEndOfTimeMs);
  return {{std::clamp<int64_t>(row.getColumn(1).getInt64(), 0, toMs), toMs},
          row.getColumn(2).getInt(),
          row.getColumn(3).getDouble()};
}

int64_t partKeyOf(int64_t timeMs, size_t part) {
  return std::clamp<int64_t>(timeMs, 0, kEndOfTimeMs) * part::kMost + static_cast<int64_t>(part);
}

}  // namespace

std::optional<size_t> part::ofRegions(Figure figure) {
  const auto* found = std::ranges::find(History::kRegionFigures, figure);
  if (found == History::kRegionFigures.end()) return std::nullopt;
  return kFirstOfRegions + (found - History::kRegionFigures.begin());
}

Result<std::unique_ptr<HistoryStore>> HistoryStore::open(const std::filesystem::path& file,
                                                         std::optional<uint64_t> maxBytesToWrite) {
  std::unique_ptr<WriterLock> lock;
  std::error_code ignored;
  if (maxBytesToWrite && !file.empty()) {
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), ignored);
    RS_LET(lock, WriterLock::take(file));
    RS_TRY(makePrivateFile(file));
  }
  if ((lock || !maxBytesToWrite) && !std::filesystem::is_regular_file(file, ignored))
    return makeError(ErrorCode::InvalidArgument, "There is no file {}", file.string());
  try {
    auto store = std::make_unique<HistoryStore>(file, maxBytesToWrite, std::move(lock));
    RS_TRY(store->prepare());
    return store;
  } catch (const SQLite::Exception& problem) {
    return failureOf(problem, historyNameOf(file));
  }
}

HistoryStore::HistoryStore(const std::filesystem::path& file, std::optional<uint64_t> maxBytes,
                           std::unique_ptr<WriterLock> lock)
    : name_(historyNameOf(file)),
      maxBytes_(maxBytes),
      lock_(std::move(lock)),
      database_(sqliteNameOf(file),
                maxBytes ? SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE : SQLite::OPEN_READONLY,
                kBusyPatienceMs),
      compressor_(ZSTD_createCCtx(), ZSTD_freeCCtx),
      decompressor_(ZSTD_createDCtx(), ZSTD_freeDCtx) {
  ZSTD_CCtx_setParameter(compressor_.get(), ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter(compressor_.get(), ZSTD_c_checksumFlag, 1);
}

/// Leaves one file, which opens from a read-only disk too.
HistoryStore::~HistoryStore() {
  if (prepared_ && lock_) database_.tryExec("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE");
}

Result<void> HistoryStore::prepare() {
  const auto number = [&](const char* query) { return database_.execAndGet(query).getInt64(); };
  const bool isNew = maxBytes_ && number("PRAGMA page_count") == 0;
  if (isNew) {
    database_.exec(fmt::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {}; {} COMMIT",
                               kRecordingApplicationId, kRecordingFormat, kRecordingSchema));
  }
  if (number("PRAGMA application_id") != kRecordingApplicationId) return notARecording(name_);
  if (const int64_t format = number("PRAGMA user_version"); format > kRecordingFormat) {
    return makeError(ErrorCode::NewerFormat,
                     "{} has format {}, and this Rowscope reads up to {}. Use a newer Rowscope.", name_,
                     format, kRecordingFormat);
  }
  if (number("SELECT count(*) FROM sqlite_master WHERE type NOT IN ('table', 'index')") > 0) return damaged();
  // A sample costs no sync. A power cut can lose the last ones, but cannot damage the file.
  if (lock_)
    database_.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608");
  prepared_ = true;
  return {};
}

Result<void> HistoryStore::runTransaction(const std::function<Result<void>()>& work) {
  const std::lock_guard lock(mutex_);
  const auto outcome = [&]() -> Result<void> {
    try {
      SQLite::Transaction transaction(database_);
      const int64_t version = database_.execAndGet("PRAGMA data_version").getInt64();
      if (std::exchange(subjectsVersion_, version) != version && !subjects_.load()) return damaged();
      RS_TRY(work());
      transaction.commit();
      return {};
    } catch (const SQLite::Exception& problem) {
      return failureOf(problem, name_);
    }
  }();
  // Only a query can be cancelled, and it changes nothing.
  if (!outcome && outcome.error().code != ErrorCode::Cancelled) subjectsVersion_.reset();
  return outcome;
}

Result<void> HistoryStore::copyTo(const std::filesystem::path& file) {
  const std::lock_guard lock(mutex_);
  try {
    SQLite::Statement copy(database_, "VACUUM INTO ?");
    copy.bind(1, sqliteNameOf(file));
    copy.exec();
    return {};
  } catch (const SQLite::Exception& problem) {
    return makeError(ErrorCode::Disk, "Cannot write {}: {}", file.string(), problem.what());
  }
}

uint64_t HistoryStore::usedBytes() {
  const auto number = [&](const char* query) { return database_.execAndGet(query).getInt64(); };
  return (number("PRAGMA page_count") - number("PRAGMA freelist_count")) * number("PRAGMA page_size");
}

Error HistoryStore::damaged() const { return makeError(ErrorCode::Corrupt, "{} is damaged", name_); }

std::vector<Frame> HistoryStore::frames(TimeSpan time) {
  SQLite::Statement rows(database_,
                         "SELECT * FROM frames WHERE to_ms >= ?1 AND from_ms <= ?2 AND (from_ms = to_ms OR "
                         "(to_ms > ?1 AND from_ms < ?2)) ORDER BY to_ms");
  rows.bind(1, time.fromMs);
  rows.bind(2, time.toMs);
  std::vector<Frame> found;
  while (rows.executeStep()) found.push_back(frameOfRow(rows));
  return found;
}

std::optional<Frame> HistoryStore::frameAt(int64_t timeMs) {
  SQLite::Statement row(database_, R"(SELECT * FROM frames WHERE to_ms = coalesce(
      (SELECT to_ms FROM frames WHERE to_ms = (SELECT min(to_ms) FROM frames WHERE to_ms >= ?1) AND from_ms <= ?1),
      (SELECT max(to_ms) FROM frames WHERE to_ms < ?1), (SELECT min(to_ms) FROM frames)))");
  row.bind(1, timeMs);
  return row.executeStep() ? std::optional(frameOfRow(row)) : std::nullopt;
}

void HistoryStore::putFrame(const Frame& frame) {
  SQLite::Statement insert(database_, "REPLACE INTO frames VALUES (?, ?, ?, ?)");
  insert.bind(1, frame.time.toMs);
  insert.bind(2, frame.time.fromMs);
  insert.bind(3, frame.tier);
  insert.bind(4, frame.load);
  insert.exec();
}

void HistoryStore::dropFrames(TimeSpan time) {
  database_.exec(fmt::format(
      "DELETE FROM frames WHERE to_ms BETWEEN {} AND {}; DELETE FROM parts WHERE key BETWEEN {} AND {}",
      time.fromMs, time.toMs, partKeyOf(time.fromMs, 0), partKeyOf(time.toMs, part::kMost - 1)));
}

Result<Bytes> HistoryStore::readPart(const Frame& frame, size_t part) {
  SQLite::Statement row(database_, "SELECT data FROM parts WHERE key = ?");
  row.bind(1, partKeyOf(frame.time.toMs, part));
  if (!row.executeStep()) return damaged();
  const SQLite::Column packed = row.getColumn(0);
  const void* source = packed.getBlob();
  const auto size = ZSTD_getFrameContentSize(source, packed.getBytes());
  if (size > kMaxPartBytes) return damaged();
  Bytes data(size, '\0');
  if (ZSTD_decompressDCtx(decompressor_.get(), data.data(), size, source, packed.getBytes()) != size)
    return damaged();
  return data;
}

void HistoryStore::writePart(const Frame& frame, size_t part, BytesView data) {
  Bytes packed(ZSTD_compressBound(data.size()), '\0');
  const size_t size =
      ZSTD_compress2(compressor_.get(), packed.data(), packed.size(), data.data(), data.size());
  if (ZSTD_isError(size)) throw SQLite::Exception(ZSTD_getErrorName(size), SQLITE_NOMEM);
  SQLite::Statement insert(database_, "REPLACE INTO parts VALUES (?, ?)");
  insert.bind(1, partKeyOf(frame.time.toMs, part));
  insert.bindNoCopy(2, packed.data(), static_cast<int>(size));
  insert.exec();
}

Result<std::shared_ptr<const Snapshot>> HistoryStore::snapshotOf(const Frame& frame) {
  RS_LET(const Bytes data, readPart(frame, part::kSnapshot));
  Archive archive(data);
  auto snapshot = std::make_shared<Snapshot>();
  carrySnapshot(archive, *snapshot, subjects_);
  if (!archive.isSound()) return damaged();
  RS_LET(snapshot->keys, read<std::vector<TableKeys>>(frame, part::kKeys));
  return std::shared_ptr<const Snapshot>(std::move(snapshot));
}

std::vector<std::span<const Frame>> groupFrames(const std::vector<Frame>& frames, size_t most) {
  most = std::max<size_t>(most, 1);
  for (int64_t width = 1;; width *= 2) {
    std::vector<std::span<const Frame>> groups;
    for (auto first = frames.begin(); first != frames.end() && groups.size() <= most;) {
      const auto end = std::find_if(first, frames.end(), [&](const Frame& frame) {
        return frame.time.toMs / width != first->time.toMs / width;
      });
      groups.emplace_back(first, end);
      first = end;
    }
    if (groups.size() <= most) return groups;
  }
}

}  // namespace rowscope::monitor
