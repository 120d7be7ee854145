#include "ui/theme/large_type.h"

// Scaling the screen keeps every page in proportion. Qt offers that publicly only before it starts.
#include <private/qhighdpiscaling_p.h>

#include <QScreen>

#include <algorithm>
#include <cmath>

namespace rowscope::ui {

double applyLargeType(bool on, QScreen& screen, QSize leastSize) {
  constexpr const char* kApplied = "largeTypeFactor";
  const double applied = screen.property(kApplied).isValid() ? screen.property(kApplied).toDouble() : 1;
  const QSizeF room = QSizeF(screen.availableSize()) * applied;
  const double fitting = std::min(room.width() / leastSize.width(), room.height() / leastSize.height());
  const double factor = on ? std::clamp(std::floor(fitting * 20) / 20, 1.0, 1.5) : 1;
  if (factor != applied) {
    screen.setProperty(kApplied, factor);
    QHighDpiScaling::setScreenFactor(&screen, factor);
  }
  return factor;
}

}  // namespace rowscope::ui
