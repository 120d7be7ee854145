// The sanitizers' settings are compiled in, and reports go to files, because a child program may have neither
// our environment nor a stderr that anybody reads.

#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier): the sanitizers chose these names.
extern "C" {

/// The linker is told to look for it, which brings this file in.
void rowscopeSanitizerSettings() {}

/// Without TZ, the C library copies the zone's name at each use, under a lock that ThreadSanitizer misses.
[[gnu::constructor]] void rowscopeNameTimeZone() { setenv("TZ", ":/etc/localtime", 0); }

// The usual exit code, 1, would pass for a refusal that a test expects. An allocator that gives memory back
// reads the clock, and under faketime that allocates.
#define ROWSCOPE_COMMON_SETTINGS                                     \
  "log_path='" ROWSCOPE_REPORTS                                      \
  "/report':log_exe_name=1:exitcode=66:allocator_may_return_null=1:" \
  "allocator_release_to_os_interval_ms=-1:"

const char* __asan_default_options() {
  // Freed memory and each thread's dead frames are held back for a while, and count against the limits that
  // we set on our own children.
  return ROWSCOPE_COMMON_SETTINGS
      "quarantine_size_mb=16:max_uar_stack_size_log=16:malloc_context_size=12:handle_abort=1";
}

const char* __ubsan_default_options() { return ROWSCOPE_COMMON_SETTINGS "print_stacktrace=1"; }

const char* __tsan_default_options() {
  // The grader forks, and each copy starts a sandbox's threads.
  return ROWSCOPE_COMMON_SETTINGS "die_after_fork=0:atexit_sleep_ms=0:second_deadlock_stack=1";
}

/// ThreadSanitizer sees these libraries' calls of memcpy and free, but not the locks that guard them.
const char* __tsan_default_suppressions() {
  return "called_from_lib:libQt6Core.so.6\n"
         "called_from_lib:libQt6Gui.so.6\n"
         "called_from_lib:libQt6Widgets.so.6\n"
         "called_from_lib:libQt6Test.so.6\n"
         "called_from_lib:libglib-2.0.so\n"
         "called_from_lib:libgrpc.so\n"
         "called_from_lib:libgrpc++.so\n"
         "called_from_lib:libgpr.so\n"
         "called_from_lib:libabsl_cord.so\n"
         "called_from_lib:libabsl_status.so\n"
         "called_from_lib:libabsl_time.so\n"
         "called_from_lib:libabsl_time_zone.so\n"
         "called_from_lib:libabsl_strings.so\n"
         "called_from_lib:libabsl_graphcycles_internal.so\n"
         // gRPC passes a connection's TLS buffers between threads through queues without locks.
         "called_from_lib:libssl.so\n"
         "called_from_lib:libcrypto.so\n";
}
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
