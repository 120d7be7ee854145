// Debian's gRPC is not built for ThreadSanitizer, which therefore misses how it hands a call from one thread
// to another. These stand in front of the library's own functions, to tell it. They do not know one call from
// the next, so a race between two completions is seen only if they overlap in time.

#include <dlfcn.h>
#include <grpc/grpc.h>
#include <grpc/support/sync.h>
#include <sanitizer/tsan_interface.h>

#define ROWSCOPE_REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

#define ROWSCOPE_LOCK "_ZN4absl7debian35Mutex4LockEv"
#define ROWSCOPE_UNLOCK "_ZN4absl7debian35Mutex6UnlockEv"
#define ROWSCOPE_DONE "_ZN4grpc8internal18ServerCallbackCall14ScheduleOnDoneEb"
#define ROWSCOPE_END_OP \
  "_Z14grpc_cq_end_opP21grpc_completion_queuePvN4absl7debian36StatusEPFvS1_P18grpc_cq_completionES1_S6_b"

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

// Its executor's queues, through which a call's last reaction may pass.

void gpr_mu_lock(gpr_mu* mu) {
  static const auto kReal = ROWSCOPE_REAL(gpr_mu_lock);
  kReal(mu);
  __tsan_acquire(mu);
  __tsan_acquire(&grpcHandover);
}

void gpr_mu_unlock(gpr_mu* mu) {
  static const auto kReal = ROWSCOPE_REAL(gpr_mu_unlock);
  __tsan_release(mu);
  kReal(mu);
}

int gpr_cv_wait(gpr_cv* cv, gpr_mu* mu, gpr_timespec abs_deadline) {
  static const auto kReal = ROWSCOPE_REAL(gpr_cv_wait);
  __tsan_release(mu);
  const int timedOut = kReal(cv, mu, abs_deadline);
  __tsan_acquire(mu);
  __tsan_acquire(&grpcHandover);
  return timedOut;
}

/// Whoever drops the last reference frees an alarm's callback, or a connection's TLS buffers.
int gpr_unref(gpr_refcount* r) {
  static const auto kReal = ROWSCOPE_REAL(gpr_unref);
  __tsan_release(r);
  const int wasLast = kReal(r);
  if (wasLast) __tsan_acquire(r);
  return wasLast;
}

// NOLINTEND(readability-identifier-naming)

namespace rowscope::sanitizers {

void lock(void* mutex) asm(ROWSCOPE_LOCK);
void unlock(void* mutex) asm(ROWSCOPE_UNLOCK);
void scheduleOnDone(void* call, bool atOnce) asm(ROWSCOPE_DONE);
void endOperation(void* queue, void* tag, void* status, void* done, void* argument, void* storage,
                  bool internal) asm(ROWSCOPE_END_OP);

void lock(void* mutex) {
  static const auto kReal = reinterpret_cast<decltype(&lock)>(dlsym(RTLD_NEXT, ROWSCOPE_LOCK));
  kReal(mutex);
  __tsan_acquire(mutex);
}

void unlock(void* mutex) {
  static const auto kReal = reinterpret_cast<decltype(&unlock)>(dlsym(RTLD_NEXT, ROWSCOPE_UNLOCK));
  __tsan_release(mutex);
  kReal(mutex);
}

void endOperation(void* queue, void* tag, void* status, void* done, void* argument, void* storage,
                  bool internal) {
  static const auto kReal = reinterpret_cast<decltype(&endOperation)>(dlsym(RTLD_NEXT, ROWSCOPE_END_OP));
  __tsan_release(&grpcHandover);
  kReal(queue, tag, status, done, argument, storage, internal);
}

/// Called by whichever reaction ends last.
void scheduleOnDone(void* call, bool atOnce) {
  static const auto kReal = reinterpret_cast<decltype(&scheduleOnDone)>(dlsym(RTLD_NEXT, ROWSCOPE_DONE));
  __tsan_acquire(&grpcHandover);
  kReal(call, atOnce);
}

}  // namespace rowscope::sanitizers
