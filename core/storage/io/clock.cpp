#include "storage/io/clock.h"

#include "model/clock.h"

namespace rowscope::storage {
namespace {

class SystemClock final : public Clock {
 public:
  int64_t nowMs() const override { return wallClockMs(); }
};

}  // namespace

Clock& systemClock() {
  static SystemClock clock;
  return clock;
}

}  // namespace rowscope::storage
