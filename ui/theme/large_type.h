#pragma once

#include <QSize>

class QScreen;

namespace rowscope::ui {

/// Magnifies everything on the screen by half, or by as much as still lets a window of `leastSize` fit.
/// Answers with the factor, which is 1 when it is off or there is no room.
double applyLargeType(bool on, QScreen& screen, QSize leastSize);

}  // namespace rowscope::ui
