// Debian's gRPC is not built for ThreadSanitizer, which therefore misses how it hands a call from one thread
// to another. These stand in front of the library's own functions, to tell it. They do not know one call from
// the next, so a race between two completions is seen only if they overlap in time.

#include <dlfcn.h>
#include <grpc/grpc.h>
#include <sanitizer/tsan_interface.h>

#define ROWSCOPE_REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {
char grpcHandover;
}

// NOLINTBEGIN(readability-identifier-naming): gRPC chose these names.

/// The linker is told to look for it, which brings this file in.
extern "C" void rowscopeGrpcHandovers() {}

grpc_call_error grpc_call_start_batch(grpc_call* call, const grpc_op* ops, size_t nops, void* tag,
                                      void* reserved) {
  static const auto kReal = ROWSCOPE_REAL(grpc_call_start_batch);
  __tsan_release(&grpcHandover);
  return kReal(call, ops, nops, tag, reserved);
}

grpc_event grpc_completion_queue_next(grpc_completion_queue* cq, gpr_timespec deadline, void* reserved) {
  static const auto kReal = ROWSCOPE_REAL(grpc_completion_queue_next);
  __tsan_release(&grpcHandover);
  const grpc_event event = kReal(cq, deadline, reserved);
  __tsan_acquire(&grpcHandover);
  return event;
}

// NOLINTEND(readability-identifier-naming)
