#include "ui/tables/commands.h"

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

}  // namespace rowscope::ui
