#pragma once

#include <QAction>
#include <QPushButton>
#include <QToolButton>

#include <functional>

#include "ui/theme/style.h"

namespace rowscope::ui {

/// An action of `owner`, which the command palette lists and the keys trigger while the owner is in view.
QAction* addCommand(QWidget& owner, const char* name, const QString& text, const QKeySequence& keys,
                    std::function<void()> act);

/// An icon for an action, under the action's name. Its tooltip tells the keys.
QToolButton* commandButton(QAction* action, const char* iconName);

/// A button that triggers the action, and follows its state.
QPushButton* buttonFor(QAction* action, const char* iconName = nullptr, ButtonKind kind = ButtonKind::Normal);

}  // namespace rowscope::ui
