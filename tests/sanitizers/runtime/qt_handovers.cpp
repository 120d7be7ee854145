// Debian's Qt is not built for ThreadSanitizer, which therefore misses how it hands work to another thread.
// The linker sends our calls through here, to tell it. Nothing is suppressed, so a race in a job is still
// reported.

#define QT_NO_VERSION_TAGGING
#include <sanitizer/tsan_interface.h>

#include <QObject>
#include <QThreadPool>

#include <functional>

#define ROWSCOPE_START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define ROWSCOPE_WAIT "_ZN11QThreadPool11waitForDoneEi"
#define ROWSCOPE_INVOKE \
  "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

namespace rowscope::sanitizers {

using Slot = QtPrivate::QSlotObjectBase;

void realStart(QThreadPool* pool, std::function<void()> task, int priority) asm("__real_" ROWSCOPE_START);
void start(QThreadPool* pool, std::function<void()> task, int priority) asm("__wrap_" ROWSCOPE_START);
bool realWait(QThreadPool* pool, int milliseconds) asm("__real_" ROWSCOPE_WAIT);
bool wait(QThreadPool* pool, int milliseconds) asm("__wrap_" ROWSCOPE_WAIT);
bool realInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type,
                void* result) asm("__real_" ROWSCOPE_INVOKE);
bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type,
            void* result) asm("__wrap_" ROWSCOPE_INVOKE);

namespace {

class HandedSlot final : public Slot {
 public:
  explicit HandedSlot(Slot* inner) : Slot(&operate), inner_(inner) {}

 private:
  static void operate(int operation, Slot* slot, QObject* receiver, void** arguments, bool* /*result*/) {
    auto* self = static_cast<HandedSlot*>(slot);
    __tsan_acquire(self);
    if (operation == Call) self->inner_->call(receiver, arguments);
    // Either thread may drop the last reference.
    if (operation != Destroy) return __tsan_release(self);
    self->inner_->destroyIfLastRef();
    delete self;
  }

  Slot* inner_;
};

}  // namespace

void start(QThreadPool* pool, std::function<void()> task, int priority) {
  auto* handed = new std::function<void()>(std::move(task));
  __tsan_release(handed);
  const auto run = [pool, handed] {
    __tsan_acquire(handed);
    (*handed)();
    delete handed;
    __tsan_release(pool);
  };
  realStart(pool, run, priority);
}

bool wait(QThreadPool* pool, int milliseconds) {
  const bool done = realWait(pool, milliseconds);
  if (done) __tsan_acquire(pool);
  return done;
}

bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
  auto* handed = new HandedSlot(slot);
  __tsan_release(handed);
  return realInvoke(receiver, handed, type, result);
}

}  // namespace rowscope::sanitizers
