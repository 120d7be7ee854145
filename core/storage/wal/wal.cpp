#include "storage/wal/wal.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "model/numbers.h"
#include "storage/io/stored_cell.h"
#include "storage/wal/wal_file_writer.h"
#include "storage/wal/wal_format.h"

namespace rowscope::storage {
namespace {

constexpr std::chrono::milliseconds kAsyncSyncDelay{10};
constexpr std::chrono::milliseconds kLongestGathering{1};
constexpr size_t kLargestKeptWalBuffer = 8 << 20;

std::optional<uint64_t> walFileNumber(std::string_view path) {
  if (!path.ends_with(kWalSuffix)) return std::nullopt;
  path.remove_suffix(kWalSuffix.size());
  return parseInteger<uint64_t>(path.substr(path.rfind('/') + 1));
}

}  // namespace

/// One thread at a time owns the disk (`busy_`), and releases the lock while it does. It is a caller that is
/// willing to wait, or else the committer's own thread, which shares ownership so that a callback may drop
/// the Wal.
class Wal::Committer : public std::enable_shared_from_this<Committer> {
 public:
  Committer(FileSystem& files, WalOptions options) : fileSystem_(files), options_(std::move(options)) {}

  Result<WalTicket> append(const WalEntry& entry) {
    for (const Cell& cell : entry.cells) RS_TRY(checkStorable(cell));
    const std::lock_guard lock(mutex_);
    if (failure_) return *failure_;
    appendWalEntry(buffer_, entry);
    return ++lastTicket_;
  }

  void sync(WalTicket ticket, Done done, bool mayBlock) {
    std::unique_lock lock(mutex_);
    ticket = std::min(ticket, lastTicket_);
    if (ticket <= syncedTicket_ || failure_) {
      auto outcome = ticket <= syncedTicket_ ? Result<void>() : failure_->perhapsApplied();
      lock.unlock();
      done(std::move(outcome));
      return;
    }
    waiters_.push_back({ticket, std::move(done)});
    if (busy_ || claims_ > 0) return;  // Whoever commits looks for waiters afterwards.
    if (gathering_ && waiters_.size() < writersExpected_) return;
    if (mayBlock) {
      (void)commit(lock, Ending::KeepFile);  // The waiters hear the outcome.
    } else {
      wakeThread(lock);
    }
  }

  void syncSoon() {
    std::unique_lock lock(mutex_);
    if (asyncDue_ || failure_ || lastTicket_ == syncedTicket_) return;
    asyncDue_ = std::chrono::steady_clock::now() + kAsyncSyncDelay;
    wakeThread(lock);
  }

  enum class Ending : uint8_t { KeepFile, CloseFile };

  Result<void> commitNow(Ending ending) {
    std::unique_lock lock(mutex_);
    // Waiting for a gap between groups could take for ever under load, so others give way.
    ++claims_;
    idle_.wait(lock, [this] { return !busy_; });
    --claims_;
    if (!fenced_ && (!failure_ || ending == Ending::CloseFile)) return commit(lock, ending);
    return *failure_;
  }

  void fence() {
    std::unique_lock lock(mutex_);
    fenced_ = true;
    failure_ = Error(ErrorCode::ServerStopped, "the region server has stopped, and its log is closed");
    idle_.wait(lock, [this] { return !busy_; });
    buffer_ = emptyGroup();
    writer_.reset();
    if (!files_.empty()) files_.back().closed = true;
    const auto waiters = std::exchange(waiters_, {});
    const Error error = failure_->perhapsApplied();
    wake_.notify_one();
    lock.unlock();
    for (const Waiter& waiter : waiters) waiter.done(error);
  }

  /// After fence().
  void releaseThread() {
    if (!thread_.joinable()) return;
    if (thread_.get_id() == std::this_thread::get_id()) {
      thread_.detach();
    } else {
      thread_.join();
    }
  }

  Result<void> removeFilesThrough(WalTicket ticket) {
    const std::lock_guard removing(removing_);
    while (true) {
      std::unique_lock lock(mutex_);
      if (fenced_) return *failure_;
      if (files_.empty() || !files_.front().closed || files_.front().lastTicket > ticket) return {};
      const std::string path = files_.front().path;
      lock.unlock();
      RS_TRY(fileSystem_.remove(path));
      lock.lock();
      files_.erase(files_.begin());
    }
  }

 private:
  friend class Wal;

  struct Waiter {
    WalTicket ticket;
    Done done;
  };

  static Bytes emptyGroup() { return Bytes(kWalGroupHeaderBytes, '\0'); }

  /// Releases the lock, so that the thread does not wake only to wait for it.
  void wakeThread(std::unique_lock<std::mutex>& lock) {
    if (!thread_.joinable() && !fenced_) thread_ = std::thread([self = shared_from_this()] { self->run(); });
    lock.unlock();
    wake_.notify_one();
  }

  void run() {
    std::unique_lock lock(mutex_);
    while (!fenced_) {
      if (busy_ || claims_ > 0 || (waiters_.empty() && !asyncDue_)) {
        wake_.wait(lock);
      } else if (const auto due = asyncDue_; waiters_.empty() && std::chrono::steady_clock::now() < *due) {
        wake_.wait_until(lock, *due);
      } else if (const auto until = gatherUntil_; expectsMoreWriters()) {
        gathering_ = true;
        wake_.wait_until(lock, until);
        gathering_ = false;
      } else {
        (void)commit(lock, Ending::KeepFile);  // The waiters and onFailure hear the outcome.
        lock.lock();
      }
    }
  }

  /// Writers that have just been answered tend to come back, and a sync costs the same for one as for many.
  /// So the next group waits for them, though no longer than a sync takes. A lone writer never waits.
  bool expectsMoreWriters() const {
    return !waiters_.empty() && waiters_.size() < writersExpected_ &&
           std::chrono::steady_clock::now() < gatherUntil_;
  }

  /// Commits the buffer as one group and tells everyone concerned. Returns with the lock released.
  Result<void> commit(std::unique_lock<std::mutex>& lock, Ending ending) {
    const WalTicket ticket = lastTicket_;
    const bool hasEntries = ticket > syncedTicket_;
    const uint64_t rollBytes = ending == Ending::CloseFile ? 0 : options_.rollBytes;
    busy_ = true;
    asyncDue_.reset();
    group_.swap(buffer_);
    bytesInFlight_ = group_.size() - kWalGroupHeaderBytes;
    lock.unlock();

    const auto began = std::chrono::steady_clock::now();
    Result<void> outcome = hasEntries ? writeGroup() : Result<void>();
    const bool closing = writer_ && (!outcome || writer_->syncedBytes() >= rollBytes);
    // The entries are safe without the seal, and a disk that is failing will also fail the next group.
    if (closing && outcome) (void)writer_->seal();

    lock.lock();
    const bool wasHealthy = !failure_;
    if (outcome) {
      recordSuccess(ticket);
    } else {
      recordFailure(outcome.error());
    }
    if (closing) {
      files_.back().closed = true;
      writer_.reset();
    }
    const auto ended = std::chrono::steady_clock::now();
    gatherUntil_ = ended + std::min<std::chrono::nanoseconds>(ended - began, kLongestGathering);
    writersExpected_ = waiters_.size();
    const std::vector<Waiter> finished = takeWaitersThrough(outcome ? ticket : lastTicket_);
    busy_ = false;
    idle_.notify_all();
    if (waiters_.empty() && !asyncDue_) {
      lock.unlock();
    } else {
      wakeThread(lock);
    }

    if (!outcome && wasHealthy && options_.onFailure) options_.onFailure(outcome.error());
    if (outcome && hasEntries && options_.onSynced) options_.onSynced();
    if (closing && options_.onRolled) options_.onRolled();
    for (const Waiter& waiter : finished) waiter.done(outcome ? outcome : outcome.error().perhapsApplied());
    return outcome;
  }

  Result<void> writeGroup() {
    if (writer_) return writer_->commit(group_);
    RS_LET(const std::string path, nextPath());
    auto created = WalFileWriter::create(fileSystem_, path);
    Result<void> outcome = created ? created->commit(group_) : created.error();
    if (outcome) {
      writer_ = *std::move(created);
    } else {
      (void)fileSystem_.remove(path);  // It holds nothing that was acknowledged, and is harmless if it stays.
    }
    return outcome;
  }

  Result<std::string> nextPath() {
    if (lastNumber_ == 0) {
      RS_TRY(fileSystem_.createFolders(options_.folder));
      RS_LET(const auto earlier, listWalFiles(fileSystem_, options_.folder));
      if (!earlier.empty()) lastNumber_ = *walFileNumber(earlier.back());
    }
    return fmt::format("{}/{:010}{}", options_.folder, ++lastNumber_, kWalSuffix);
  }

  void recordSuccess(WalTicket ticket) {
    if (!fenced_) failure_.reset();
    if (ticket == syncedTicket_) return;
    if (files_.empty() || files_.back().closed) files_.push_back({.path = writer_->path()});
    files_.back().syncedBytes = writer_->syncedBytes();
    files_.back().lastTicket = ticket;
    syncedTicket_ = ticket;
    ++syncCount_;
    bytesInFlight_ = 0;
    group_.resize(kWalGroupHeaderBytes);
    if (group_.capacity() > kLargestKeptWalBuffer) group_.shrink_to_fit();
  }

  /// Puts the group back before what was appended meanwhile, for roll() to try again.
  void recordFailure(const Error& error) {
    if (!fenced_) failure_ = error;
    asyncDue_.reset();
    group_.append(buffer_, kWalGroupHeaderBytes);
    buffer_ = std::exchange(group_, emptyGroup());
    bytesInFlight_ = 0;
  }

  std::vector<Waiter> takeWaitersThrough(WalTicket ticket) {
    std::vector<Waiter> taken;
    taken.swap(waiters_);
    for (Waiter& waiter : taken) {
      if (waiter.ticket > ticket) waiters_.push_back(std::move(waiter));
    }
    std::erase_if(taken, [&](const Waiter& waiter) { return waiter.ticket > ticket; });
    return taken;
  }

  FileSystem& fileSystem_;
  WalOptions options_;

  std::mutex removing_;  ///< Taken before `mutex_`.
  std::mutex mutex_;
  std::condition_variable wake_;
  std::condition_variable idle_;
  Bytes buffer_ = emptyGroup();
  WalTicket lastTicket_ = 0;
  WalTicket syncedTicket_ = 0;
  uint64_t bytesInFlight_ = 0;
  uint64_t syncCount_ = 0;
  std::vector<Waiter> waiters_;
  std::vector<WalFile> files_;
  std::optional<std::chrono::steady_clock::time_point> asyncDue_;
  std::optional<Error> failure_;
  size_t writersExpected_ = 0;
  std::chrono::steady_clock::time_point gatherUntil_;
  bool gathering_ = false;
  int claims_ = 0;
  bool busy_ = false;
  bool fenced_ = false;
  std::thread thread_;

  // These belong to whoever set `busy_`.
  Bytes group_ = emptyGroup();
  std::optional<WalFileWriter> writer_;
  uint64_t lastNumber_ = 0;
};

Wal::Wal(FileSystem& files, WalOptions options)
    : committer_(std::make_shared<Committer>(files, std::move(options))) {}

Wal::~Wal() {
  fence();
  committer_->releaseThread();
}

// The calls that run callbacks hold the committer, since a callback may destroy the Wal.

void Wal::sync(WalTicket ticket, Done done) {
  std::shared_ptr(committer_)->sync(ticket, std::move(done), false);
}

void Wal::syncHere(WalTicket ticket, Done done) {
  std::shared_ptr(committer_)->sync(ticket, std::move(done), true);
}

Result<void> Wal::syncAll() { return std::shared_ptr(committer_)->commitNow(Committer::Ending::KeepFile); }
Result<void> Wal::roll() { return std::shared_ptr(committer_)->commitNow(Committer::Ending::CloseFile); }

Result<void> Wal::close() {
  const auto committer = committer_;
  Result<void> outcome = committer->commitNow(Committer::Ending::CloseFile);
  committer->fence();
  return outcome;
}

void Wal::fence() {
  const auto committer = committer_;
  committer->fence();
  const std::lock_guard waitForRemoval(committer->removing_);
}

Result<WalTicket> Wal::append(const WalEntry& entry) { return committer_->append(entry); }
void Wal::syncSoon() { committer_->syncSoon(); }
Result<void> Wal::removeFilesThrough(WalTicket ticket) { return committer_->removeFilesThrough(ticket); }

void Wal::setRollBytes(uint64_t bytes) {
  const std::lock_guard lock(committer_->mutex_);
  committer_->options_.rollBytes = bytes;
}

Result<void> Wal::health() const {
  const std::lock_guard lock(committer_->mutex_);
  if (committer_->failure_) return *committer_->failure_;
  return {};
}

std::vector<WalFile> Wal::files() const {
  const std::lock_guard lock(committer_->mutex_);
  return committer_->files_;
}

WalTicket Wal::lastTicket() const {
  const std::lock_guard lock(committer_->mutex_);
  return committer_->lastTicket_;
}

WalTicket Wal::syncedTicket() const {
  const std::lock_guard lock(committer_->mutex_);
  return committer_->syncedTicket_;
}

uint64_t Wal::unsyncedBytes() const {
  const std::lock_guard lock(committer_->mutex_);
  return committer_->buffer_.size() - kWalGroupHeaderBytes + committer_->bytesInFlight_;
}

uint64_t Wal::syncCount() const {
  const std::lock_guard lock(committer_->mutex_);
  return committer_->syncCount_;
}

Result<std::vector<std::string>> listWalFiles(FileSystem& files, const std::string& folder) {
  std::vector<std::string> paths;
  RS_LET(const bool found, files.exists(folder));
  if (!found) return paths;
  RS_LET(const auto entries, files.list(folder));
  for (const FolderEntry& entry : entries) {
    if (!entry.isFolder && walFileNumber(entry.name)) paths.push_back(folder + '/' + entry.name);
  }
  return paths;
}

}  // namespace rowscope::storage
