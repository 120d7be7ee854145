#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "model/diagnostics.h"
#include "storage/io/clock.h"

namespace rowscope::sandbox {

/// A server's flushes and compactions: those under way, and those of the last minute. Thread-safe.
class TaskBoard {
 public:
  /// Shows a task as running, and as aborted if this goes before complete() is called.
  class Entry {
   public:
    Entry(TaskBoard& board, std::string description, std::string status);
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    ~Entry() { board_.end(id_, "ABORTED", "It was given up"); }

    void complete(std::string status) { board_.end(id_, "COMPLETE", std::move(status)); }

   private:
    TaskBoard& board_;
    uint64_t id_ = 0;
  };

  explicit TaskBoard(const storage::Clock& clock) : clock_(clock) {}

  /// Newest first.
  std::vector<ServerTask> list() const;

 private:
  void end(uint64_t id, const char* state, std::string status);

  const storage::Clock& clock_;
  mutable std::mutex mutex_;
  std::map<uint64_t, ServerTask> tasks_;
  uint64_t lastId_ = 0;
};

}  // namespace rowscope::sandbox
