#pragma once

#include "ui/session/job.h"

namespace rowscope::ui {

/// For a question that is asked faster than it is answered, as during a drag. A plain Job would drop every
/// answer until the asking stops. This lets the running one finish, and then asks only the newest.
class LatestJob {
 public:
  template <class Work, class Deliver>
  void run(Work work, Deliver deliver) {
    waiting_ = [this, work = std::move(work), deliver = std::move(deliver)] {
      job_.run(work, [this, deliver](auto answer) {
        startWaiting();
        deliver(std::move(answer));
      });
    };
    if (!job_.running()) startWaiting();
  }

  /// For when the running question's answer would be wrong, and not merely late.
  void cancel() {
    waiting_ = {};
    job_.cancel();
  }

  bool running() const { return job_.running(); }

 private:
  void startWaiting() {
    if (const auto start = std::exchange(waiting_, {})) start();
  }

  std::function<void()> waiting_;
  Job job_;
};

}  // namespace rowscope::ui
