#pragma once

#include <QColor>
#include <QRect>
#include <QString>

#include <vector>

class QPainter;

namespace rowscope::ui {

/// The figures under the pointer. Unlike a tooltip it shows at once, and follows live data and the keyboard.
struct Callout {
  struct Line {
    QString name;
    QString value;
    QColor dot;  ///< If valid, stands before the name.
  };

  QString title;
  std::vector<Line> lines;

  /// Beside `point`, on whichever side keeps it within `bounds`.
  void paint(QPainter& painter, QPoint point, const QRect& bounds) const;

  /// For screen readers.
  QString text() const;
};

}  // namespace rowscope::ui
