#pragma once

#include <QAction>

#include <functional>

#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// A command of `owner`, which the palette lists while that is visible.
QAction* addCommand(QWidget* owner, const char* name, const QString& text, const char* iconName,
                    std::function<void()> run);

/// A button that triggers the action, and follows its state.
QPushButton* buttonFor(QAction* action, ButtonKind kind = ButtonKind::Normal);

}  // namespace rowscope::ui
