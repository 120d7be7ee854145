// QProcess starts a child that shares our memory until it runs its program. ThreadSanitizer takes that for a
// fork, and the child then wrecks its state. Here the child gets a copy instead.

#include <linux/sched.h>

// NOLINTBEGIN(readability-identifier-naming): the sanitizer chose this name.
extern "C" {

/// The linker is told to look for it, which brings this file in.
void rowscopeQtProcesses() {}

int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, int* parentId, void* tls,
                        int* childId);

/// Only the linker knows it as clone, which the C library declares with other parameters.
int rowscopeClone(int (*run)(void*), void* stack, int flags, void* argument, int* parentId, void* tls,
                  int* childId) __asm__("clone");

int rowscopeClone(int (*run)(void*), void* stack, int flags, void* argument, int* parentId, void* tls,
                  int* childId) {
  if (flags & CLONE_VFORK) flags &= ~CLONE_VM;
  return __interceptor_clone(run, stack, flags, argument, parentId, tls, childId);
}
}
// NOLINTEND(readability-identifier-naming)
