#pragma once

#include <QEventLoop>
#include <QTimer>

#include "support/test.h"

namespace rowscope::bench {

inline void await(const char* what, const std::function<bool()>& condition) {
  if (!QTest::qWaitFor(condition, 120'000))
    testing::failSetUp(makeError(ErrorCode::Timeout, "Gave up waiting for {}", what));
}

/// Unlike QTest::qWait, it sleeps until something happens.
inline void rest(int ms) {
  QEventLoop loop;
  QTimer::singleShot(ms, &loop, &QEventLoop::quit);
  loop.exec();
}

}  // namespace rowscope::bench
