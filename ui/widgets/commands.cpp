#include "ui/widgets/commands.h"

#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

QAction* addCommand(QWidget& owner, const char* name, const QString& text, const QKeySequence& keys,
                    std::function<void()> act) {
  QAction* action = named(name, owner.addAction(text, keys));
  if (!keys.isEmpty())
    action->setToolTip(QStringLiteral("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
  QObject::connect(action, &QAction::triggered, &owner, std::move(act));
  return action;
}

QToolButton* commandButton(QAction* action, const char* iconName) {
  QToolButton* made = iconButton(iconName, action->text());
  action->setIcon(icon(iconName));
  action->setIconVisibleInMenu(false);
  made->setDefaultAction(action);
  made->setObjectName(action->objectName());
  return made;
}

QPushButton* buttonFor(QAction* action, const char* iconName, ButtonKind kind) {
  QPushButton* made = button(action->text(), iconName, kind);
  made->setObjectName(action->objectName());
  if (!action->shortcut().isEmpty()) made->setToolTip(action->toolTip());
  const auto follow = [made, action] {
    made->setText(action->text());
    made->setEnabled(action->isEnabled());
  };
  QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
  QObject::connect(action, &QAction::changed, made, follow);
  QObject::connect(action, &QAction::visibleChanged, made,
                   [made, action] { made->setVisible(action->isVisible()); });
  follow();
  return made;
}

}  // namespace rowscope::ui
