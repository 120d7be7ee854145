#include "ui/families/commands.h"

namespace rowscope::ui {

QAction* addCommand(QWidget* owner, const char* name, const QString& text, const char* iconName,
                    std::function<void()> run) {
  QAction* action = named(name, owner->addAction(text));
  action->setData(QByteArray(iconName));
  QObject::connect(action, &QAction::triggered, owner, std::move(run));
  return action;
}

QPushButton* buttonFor(QAction* action, ButtonKind kind) {
  // The icon's colour depends on the kind of button, so the action holds its name.
  const QByteArray iconName = action->data().toByteArray();
  QPushButton* made = button(action->text(), iconName.isEmpty() ? nullptr : iconName.constData(), kind);
  made->setObjectName(action->objectName());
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
