#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "model/cell_copy.h"
#include "model/server_name.h"

namespace rowscope::api {

/// One thing that the client or the sandbox did for a request.
struct TraceStep {
  enum class Part : uint8_t {
    Client,
    Meta,
    Server,
    Region,
    Wal,
    MemStore,
    HFile,
    BloomFilter,
    BlockCache,
    Merge
  };

  enum class Outcome : uint8_t {
    Plain,
    Yes,  ///< Searched, found in a cache, or shown.
    No,   ///< Skipped, missed, or hidden.
  };

  Part part = Part::Client;
  Outcome outcome = Outcome::Plain;
  Phrase what;

  /// Where it happened, as far as that applies.
  ServerName server;
  Bytes region;
  Bytes family;
  std::string file;

  std::optional<JudgedCell> cell;  ///< In the merge of a Get.
};

/// Receives a request's steps, from any thread. Steps are only worked out when there is a sink.
class TraceSink {
 public:
  virtual ~TraceSink() = default;
  virtual void step(TraceStep step) = 0;
};

/// Keeps the steps.
class TraceLog final : public TraceSink {
 public:
  void step(TraceStep step) override {
    const std::lock_guard lock(mutex_);
    steps_.push_back(std::move(step));
  }

  std::vector<TraceStep> steps() const {
    const std::lock_guard lock(mutex_);
    return steps_;
  }

 private:
  mutable std::mutex mutex_;
  std::vector<TraceStep> steps_;
};

}  // namespace rowscope::api
