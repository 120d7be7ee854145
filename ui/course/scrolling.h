#pragma once

#include <QScrollArea>
#include <QSplitter>
#include <QTimer>

#include <functional>

#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// A column that scrolls, and is as wide as its room.
QScrollArea* scrollingColumn(QBoxLayout* content, QMargins margins = {0, 12, 12, 8});

/// Scrolls as little as brings a part of the content into view, or its top if it is too tall. `part` is asked
/// once widgets that were just shown have their places.
void reveal(QScrollArea* area, std::function<QRect()> part);

/// Two panes, one above the other, that share the height by what they have to show until the user drags the
/// handle.
class FittedSplitter : public QSplitter {
  Q_OBJECT

 public:
  struct Pane {
    QWidget* widget;
    QScrollArea* area = nullptr;  ///< The part of it that scrolls. Without one, it has a use for any height.
  };

  /// When both want more than there is, the upper one gets `upperPercent`.
  FittedSplitter(Pane upper, Pane lower, int upperPercent);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  int heightWantedBy(const Pane& pane) const;
  void fit();

  Pane upper_;
  Pane lower_;
  int upperPercent_;
  QTimer fitting_;
};

}  // namespace rowscope::ui
