#pragma once

#include <QAction>
#include <QToolButton>

#include <functional>

namespace rowscope::ui {

/// An action of `owner`, which the command palette lists and the keys trigger while the owner is in view.
QAction* addCommand(QWidget& owner, const char* name, const QString& text, const QKeySequence& keys,
                    std::function<void()> act);

/// An icon for an action, under the action's name. Its tooltip tells the keys.
QToolButton* commandButton(QAction* action, const char* iconName);

}  // namespace rowscope::ui
