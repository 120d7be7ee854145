#include "ruby/abandon.h"

#include <atomic>
#include <cstdlib>

#include "os/processes.h"

namespace rowscope::ruby {
namespace {

std::atomic<bool> abandonable = false;

void onInterrupt() {
  if (abandonable) abandon();
}

}  // namespace

void watchForAbandonment() { os::watchParent(onInterrupt, abandon); }

void setAbandonable(bool allowed) { abandonable = allowed; }

void abandon() { std::_Exit(0); }

}  // namespace rowscope::ruby
