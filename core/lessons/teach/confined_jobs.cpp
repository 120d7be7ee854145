#include "lessons/teach/confined_jobs.h"

#include <cstdlib>
#include <new>
#include <thread>
#include <vector>

#include "model/units.h"
#include "os/sockets.h"

namespace rowscope::lessons {
namespace {

constexpr int kJobFailed = 1;
constexpr int kJobOutOfMemory = 2;

os::Child::Ending endingOf(const std::function<Result<Bytes>()>& job) {
  std::set_new_handler([] { std::_Exit(kJobOutOfMemory); });
  Result<Bytes> result = job();
  if (!result) return {kJobFailed, result.error().message};
  return {0, *std::move(result)};
}

}  // namespace

ConfinedJobs::ConfinedJobs(Limits limits, api::Context context)
    : limits_(limits), context_(std::move(context)) {
  if (limits_.jobs == 0) limits_.jobs = std::max(std::thread::hardware_concurrency(), 1U);
}

Result<void> ConfinedJobs::start(const std::function<Result<Bytes>()>& job, Done done) {
  RS_TRY(waitUntilFewerThan(limits_.jobs));
  auto process = os::Child::startConfinedCopy(limits_.memoryBytes, [&] { return endingOf(job); });
  if (!process) return makeError(ErrorCode::Failed, "Cannot start a process: {}", process.error().message());
  running_.push_back({*std::move(process), api::SteadyClock::now() + limits_.time, std::move(done)});
  return {};
}

Result<void> ConfinedJobs::finish() { return waitUntilFewerThan(1); }

Result<void> ConfinedJobs::waitUntilFewerThan(size_t count) {
  constexpr std::chrono::milliseconds kLookEvery(50);
  while (running_.size() >= count) {
    RS_TRY(context_.check());
    std::vector<os::NativeHandle> pipes;
    for (const Running& job : running_) pipes.push_back(job.process.channel());
    os::waitForInput(pipes, kLookEvery);
    for (auto job = running_.begin(); job != running_.end();)
      job = concludeIfOver(*job) ? running_.erase(job) : std::next(job);
  }
  return context_.check();
}

bool ConfinedJobs::concludeIfOver(Running& job) const {
  const bool ended = job.process.collectOutput(job.output);
  if (!ended && api::SteadyClock::now() < job.deadline) return false;

  const std::optional<int> code = ended ? job.process.awaitExitCode() : std::nullopt;
  if (!ended) {
    job.done(makeError(ErrorCode::Timeout, "It took more than the limit of {} s",
                       std::chrono::duration<double>(limits_.time).count()));
  } else if (code == 0) {
    job.done(std::move(job.output));
  } else if (code == kJobFailed) {
    job.done(Error(ErrorCode::Failed, std::move(job.output)));
  } else {
    job.done(makeError(ErrorCode::Failed, "It {} more than the limit of {} of memory",
                       code == kJobOutOfMemory ? "needed" : "crashed, perhaps because it needed",
                       sizeText(limits_.memoryBytes)));
  }
  return true;
}

}  // namespace rowscope::lessons
