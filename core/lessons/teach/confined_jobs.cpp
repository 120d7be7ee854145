#include "lessons/teach/confined_jobs.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <new>
#include <thread>

#include "model/units.h"

namespace rowscope::lessons {
namespace {

constexpr int kJobFailed = 1;
constexpr int kJobOutOfMemory = 2;
constexpr int kJobOutput = STDOUT_FILENO;

/// What counts against RLIMIT_DATA already.
uint64_t dataBytesInUse() {
  std::array<uint64_t, 6> pages{};
  std::ifstream figures("/proc/self/statm");
  for (uint64_t& figure : pages) figures >> figure;
  return pages.back() * sysconf(_SC_PAGESIZE);
}

void confine(uint64_t memoryBytes, int output) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const uint64_t most = dataBytesInUse() + memoryBytes;
  dup2(output, kJobOutput);
  close(STDIN_FILENO);
  closefrom(kJobOutput + 1);
  const rlimit memory{most, most};
  const rlimit nothing{0, 0};
  if (setrlimit(RLIMIT_DATA, &memory) != 0 || setrlimit(RLIMIT_NOFILE, &nothing) != 0 ||
      setrlimit(RLIMIT_CORE, &nothing) != 0)
    std::abort();
  std::set_new_handler([] { std::_Exit(kJobOutOfMemory); });

  // Stacks count as data, and a sandbox has a dozen threads.
  pthread_attr_t smallStacks;
  pthread_attr_init(&smallStacks);
  pthread_attr_setstacksize(&smallStacks, 1 << 20);
  pthread_setattr_default_np(&smallStacks);
}

/// An exception must end the copy here, and not unwind into its parent's work.
[[noreturn]] void runAndExit(const std::function<Result<Bytes>()>& job) noexcept {
  const Result<Bytes> result = job();
  for (BytesView rest = result ? *result : result.error().message; !rest.empty();) {
    const ssize_t written = write(kJobOutput, rest.data(), rest.size());
    if (written < 0) std::abort();
    rest.remove_prefix(written);
  }
  std::_Exit(result ? 0 : kJobFailed);
}

int endAndReap(pid_t process, bool kills) {
  if (kills) kill(process, SIGKILL);
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

}  // namespace

ConfinedJobs::ConfinedJobs(Limits limits, api::Context context)
    : limits_(limits), context_(std::move(context)) {
  if (limits_.jobs == 0) limits_.jobs = std::max(std::thread::hardware_concurrency(), 1U);
}

ConfinedJobs::~ConfinedJobs() {
  for (const Running& job : running_) {
    endAndReap(job.process, true);
    close(job.pipe);
  }
}

Result<void> ConfinedJobs::start(const std::function<Result<Bytes>()>& job, Done done) {
  RS_TRY(waitUntilFewerThan(limits_.jobs));
  const auto failure = [] {
    return makeError(ErrorCode::Failed, "Cannot start a process: {}", std::strerror(errno));
  };
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return failure();
  const pid_t process = fork();
  if (process == 0) {
    confine(limits_.memoryBytes, ends[1]);
    runAndExit(job);
  }
  const Result<void> started = process < 0 ? Result<void>(failure()) : Result<void>();
  close(ends[1]);
  if (!started) {
    close(ends[0]);
    return started.error();
  }
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  running_.push_back({process, ends[0], api::SteadyClock::now() + limits_.time, std::move(done)});
  return {};
}

Result<void> ConfinedJobs::finish() { return waitUntilFewerThan(1); }

Result<void> ConfinedJobs::waitUntilFewerThan(size_t count) {
  constexpr int kLookEveryMs = 50;
  while (running_.size() >= count) {
    RS_TRY(context_.check());
    std::vector<pollfd> pipes;
    for (const Running& job : running_) pipes.push_back({.fd = job.pipe, .events = POLLIN});
    poll(pipes.data(), pipes.size(), kLookEveryMs);
    for (auto job = running_.begin(); job != running_.end();)
      job = concludeIfOver(*job) ? running_.erase(job) : std::next(job);
  }
  return context_.check();
}

bool ConfinedJobs::concludeIfOver(Running& job) const {
  std::array<char, 4096> piece{};
  ssize_t count = 0;
  while ((count = read(job.pipe, piece.data(), piece.size())) > 0) job.output.append(piece.data(), count);
  const bool ended = count == 0;
  if (!ended && api::SteadyClock::now() < job.deadline) return false;

  const int status = endAndReap(job.process, !ended);
  close(job.pipe);
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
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
