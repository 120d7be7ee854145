// planted_fault FAULT free|confined: commits a fault, if asked under the limits that our child programs set.

#include <sys/resource.h>

#include <climits>
#include <memory>
#include <string_view>
#include <thread>

namespace {

void confine() {
  constexpr rlimit kMemory{1 << 30, 1 << 30};
  constexpr rlimit kNothing{0, 0};
  setrlimit(RLIMIT_AS, &kMemory);
  setrlimit(RLIMIT_FSIZE, &kNothing);
  setrlimit(RLIMIT_NOFILE, &kNothing);
}

/// `one` is 1, which no compiler knows.
int commit(std::string_view fault, int one) {
  if (fault == "overflow") return std::make_unique<char[]>(one)[one];
  if (fault == "arithmetic") return INT_MAX + one;
  if (fault == "index") return fault.substr(0, one)[one];
  for (int round = 0; fault == "leak" && round < 10; ++round) one += *std::make_unique<int>().release();
  if (fault == "race") {
    const std::jthread other([&] { ++one; });
    ++one;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  if (std::string_view(argv[2]) == "confined") confine();
  return commit(argv[1], argc - 2);
}
