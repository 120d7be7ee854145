// The shell's Ruby and the grader's jobs limit themselves. Here their limits make room for the sanitizer, so
// that they still hold and a report can still be written.

#include <sanitizer/common_interface_defs.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <new>

namespace {

constexpr rlim_t kRoomForReport = 1 << 20;

rlim_t dataBytesMapped() {
  std::array<rlim_t, 6> pages{};
  std::ifstream figures("/proc/self/statm");
  for (rlim_t& figure : pages) figures >> figure;
  return pages.back() * sysconf(_SC_PAGESIZE);
}

/// A sanitizer's `new` ends the program without asking the handler. Whatever the cause, the report is
/// written.
void askNewHandler() {
  if (const auto handler = std::get_new_handler()) handler();
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier): the linker chose these names.
extern "C" int __real_setrlimit(int resource, const rlimit* limit);

extern "C" int __wrap_setrlimit(int resource, const rlimit* limit) {
  rlimit eased = *limit;
  if (resource == RLIMIT_AS) {
    // A sanitizer reserves terabytes of addresses, so the limit is put on what is mapped from now on.
    resource = RLIMIT_DATA;
    eased.rlim_cur = eased.rlim_max = dataBytesMapped() + limit->rlim_cur;
  } else if (resource == RLIMIT_DATA) {
    __sanitizer_set_death_callback(askNewHandler);
  } else if (resource == RLIMIT_FSIZE && limit->rlim_cur == 0) {
    eased = {kRoomForReport, kRoomForReport};
  } else if (resource == RLIMIT_NOFILE && limit->rlim_cur == 0) {
    __sanitizer_get_report_path();  // Opens the file while that is still allowed.
  }
  return __real_setrlimit(resource, &eased);
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
