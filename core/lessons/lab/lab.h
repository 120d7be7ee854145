#pragma once

#include <functional>
#include <memory>

#include "api/cluster.h"
#include "lessons/lab/setup.h"

namespace rowscope::lessons {

class Activity;

/// A lesson's sandbox at rest. Calls made on it go round the journal, so they must change nothing.
struct Scene {
  std::shared_ptr<api::Cluster> sandbox;
  std::shared_ptr<api::Cluster> peer;  ///< Null unless the lesson has one.
  const Activity& activity;
  BytesView journal;
};

/// A lesson's own cluster, which writes down every change and every read of data, whoever asks: the shell, a
/// page or a student's program. It lives in memory, and reaches no file and no cluster but its own peer.
class Lab final : public api::Cluster {
 public:
  enum class Time : uint8_t {
    Running,
    Still,  ///< It moves only by a millisecond for each write, so that a script gives the same journal each
            ///< time.
  };

  /// Plays the set-up, and then the journal.
  static Result<std::shared_ptr<Lab>> open(Setup setup, BytesView journal, Time time,
                                           const api::Context& context = {});
  ~Lab() override;

  api::Locator& locator() override;
  api::Master& master() override;
  std::shared_ptr<api::RegionServer> regionServer(const ServerName& name) override;
  api::Internals* internals() override;

  /// Back to the set-up. Clients carry on, as they would after regions had moved.
  Result<void> reset(const api::Context& context = {});

  /// Takes back the last command, or the last loop, that changed anything.
  Result<void> undo(const api::Context& context = {});

  /// Requests wait, and the clock stands, while `look` runs.
  void inspect(const std::function<void(const Scene&)>& look);

  Bytes journal();

  /// Rises with each request in the journal, and with a reset or an undo. It never blocks.
  uint64_t revision() const;

 private:
  class Front;
  struct Shared;
  explicit Lab(std::shared_ptr<Shared> shared);

  std::shared_ptr<Shared> shared_;
  std::unique_ptr<Front> front_;
};

}  // namespace rowscope::lessons
