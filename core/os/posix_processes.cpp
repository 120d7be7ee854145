// processes.h and terminal.h on Linux.

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <pthread.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "os/processes.h"
#include "os/sockets.h"
#include "os/terminal.h"

namespace rowscope::os {
namespace {

void (*onParentInterrupt)() = nullptr;
void (*onParentGone)() = nullptr;

tl::unexpected<std::error_code> failureNumbered(int number) {
  return tl::unexpected(std::error_code(number, std::generic_category()));
}

bool setLimit(int resource, uint64_t most) {
  const rlimit limit{most, most};
  return setrlimit(resource, &limit) == 0;
}

int awaitStatus(ProcessId process) {
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

/// What counts against RLIMIT_DATA already.
uint64_t dataBytesInUse() {
  std::array<uint64_t, 6> pages{};
  std::ifstream figures("/proc/self/statm");
  for (uint64_t& figure : pages) figures >> figure;
  return pages.back() * sysconf(_SC_PAGESIZE);
}

void confine(uint64_t memoryBytes, NativeHandle output) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const uint64_t most = dataBytesInUse() + memoryBytes;
  dup2(output, STDOUT_FILENO);
  close(STDIN_FILENO);
  closefrom(STDOUT_FILENO + 1);
  if (!setLimit(RLIMIT_DATA, most) || !setLimit(RLIMIT_NOFILE, 0) || !setLimit(RLIMIT_CORE, 0)) std::abort();

  // Stacks count as data, and a sandbox has a dozen threads.
  pthread_attr_t smallStacks;
  pthread_attr_init(&smallStacks);
  pthread_attr_setstacksize(&smallStacks, 1 << 20);
  pthread_setattr_default_np(&smallStacks);
}

/// An exception must end the copy here, and not unwind into its parent's work.
[[noreturn]] void runAndExit(const std::function<Child::Ending()>& job) noexcept {
  const Child::Ending ending = job();
  for (std::string_view rest = ending.output; !rest.empty();) {
    const ssize_t written = write(STDOUT_FILENO, rest.data(), rest.size());
    if (written < 0) std::abort();
    rest.remove_prefix(written);
  }
  std::_Exit(ending.exitCode);
}

void signalEveryBusySecond() {
  const itimerval everySecond{.it_interval = {.tv_sec = 1}, .it_value = {.tv_sec = 1}};
  setitimer(ITIMER_VIRTUAL, &everySecond, nullptr);
}

}  // namespace

ProcessId processId() { return getpid(); }

bool isStopped(ProcessId process) {
  std::string status;
  std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
  const size_t nameEnd = status.rfind(") ");
  return nameEnd != std::string::npos && (status[nameEnd + 2] == 'T' || status[nameEnd + 2] == 't');
}

std::filesystem::path programPath() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

uint32_t userId() { return geteuid(); }

std::optional<std::string> userName() {
  passwd account{};
  passwd* found = nullptr;
  std::array<char, 4096> strings{};
  getpwuid_r(geteuid(), &account, strings.data(), strings.size(), &found);
  if (found == nullptr) return std::nullopt;
  return found->pw_name;
}

std::vector<std::string> groupsOf(const std::string& user) {
  const passwd* account = getpwnam(user.c_str());
  if (account == nullptr) return {};
  std::array<gid_t, 1024> ids{};
  int count = ids.size();
  getgrouplist(account->pw_name, account->pw_gid, ids.data(), &count);
  std::vector<std::string> names;
  for (const gid_t id : std::span(ids).first(std::min<size_t>(count, ids.size()))) {
    if (const group* entry = getgrgid(id)) names.emplace_back(entry->gr_name);
  }
  return names;
}

Expected<Child> Child::startHelper(const std::filesystem::path& program) {
  std::array<int, 2> sockets{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0) return failureNumbered(errno);
  Handle ours(sockets[0]);
  const Handle theirs(sockets[1]);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, theirs.native(), kParentSocket);
  posix_spawn_file_actions_addclosefrom_np(&files, kParentSocket + 1);
  for (int standard = 0; standard < kParentSocket; ++standard)
    posix_spawn_file_actions_addclose(&files, standard);

  // A group of its own keeps a terminal's Ctrl-C away, and lets one signal reach the process and its standby.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  pid_t process = 0;
  std::string name = program;
  const std::array<char*, 2> arguments = {name.data(), nullptr};
  const int failure = posix_spawn(&process, name.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) return failureNumbered(failure);
  return Child(process, true, std::move(ours));
}

Expected<Child> Child::startConfinedCopy(uint64_t memoryBytes, const std::function<Ending()>& job) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return failureNumbered(errno);
  Handle ours(ends[0]);
  const Handle theirs(ends[1]);
  const pid_t process = fork();
  if (process < 0) return failureNumbered(errno);
  if (process == 0) {
    confine(memoryBytes, theirs.native());
    runAndExit(job);
  }
  fcntl(ours.native(), F_SETFL, O_NONBLOCK);
  return Child(process, false, std::move(ours));
}

Child::Child(Child&& other) noexcept
    : Child(std::exchange(other.process_, 0), other.leadsGroup_, std::move(other.channel_)) {}

Child::~Child() {
  if (process_ == 0) return;
  // It has not been waited for, so its number cannot have passed to another process or group.
  kill(leadsGroup_ ? -process_ : process_, SIGKILL);
  awaitStatus(process_);
}

bool Child::collectOutput(std::string& output) const {
  std::array<char, 4096> piece{};
  ssize_t count = 0;
  while ((count = read(channel(), piece.data(), piece.size())) > 0) output.append(piece.data(), count);
  return count == 0;
}

void Child::interruptHelper() const {
  if (process_ != 0) kill(-process_, SIGUSR1);
}

std::optional<int> Child::awaitExitCode() {
  const int status = awaitStatus(std::exchange(process_, 0));
  return WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}

void limitHelper(uint64_t memoryBytes) {
  setLimit(RLIMIT_AS, memoryBytes);
  setLimit(RLIMIT_FSIZE, 0);
  setLimit(RLIMIT_CORE, 0);
}

void watchParent(void (*onInterrupt)(), void (*onGone)()) {
  onParentInterrupt = onInterrupt;
  onParentGone = onGone;
  std::signal(SIGUSR1, [](int) { onParentInterrupt(); });
  std::signal(SIGVTALRM, [](int) {
    // With no events asked for, only a hang-up counts. An answer that waits to be read must not.
    pollfd parent{.fd = kParentSocket};
    if (poll(&parent, 1, 0) > 0) onParentGone();
  });
  signalEveryBusySecond();
}

Standby::Standby() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return;
  copy_ = fork();
  lifeline_ = Handle(ends[tookOver() ? 0 : 1]);
  close(ends[tookOver() ? 1 : 0]);
  if (!tookOver()) return;

  // Nothing is ever written, so this returns when the original has ended.
  char nothing = 0;
  while (read(lifeline_.native(), &nothing, 1) < 0) continue;
  // Timers do not survive a fork.
  if (onParentGone != nullptr) signalEveryBusySecond();
}

Standby::~Standby() {
  if (copy_ <= 0) return;
  kill(copy_, SIGKILL);
  awaitStatus(copy_);
}

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

TerminalSize terminalSize() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? TerminalSize{size.ws_col, size.ws_row}
                                                      : TerminalSize();
}

struct RawKeys::Mode : termios {};

RawKeys::RawKeys() : before_(std::make_unique<Mode>()) {
  tcgetattr(STDIN_FILENO, before_.get());
  Mode raw = *before_;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  raw.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

RawKeys::~RawKeys() { tcsetattr(STDIN_FILENO, TCSANOW, before_.get()); }

std::optional<std::string> RawKeys::read(std::chrono::milliseconds patience) {
  if (!waitForInput(STDIN_FILENO, patience)) return "";
  std::array<char, 64> bytes{};
  const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count <= 0) return std::nullopt;
  return std::string(bytes.data(), count);
}

void handleInterrupts(std::function<void(int exitCode)> handler) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals, handler = std::move(handler)] {
    for (int number = 0; sigwait(&signals, &number) == 0;) handler(128 + number);
  }).detach();
}

}  // namespace rowscope::os
