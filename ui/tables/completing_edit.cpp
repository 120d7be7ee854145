#include "ui/tables/completing_edit.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

#include "ui/theme/theme.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

CompletingEdit::CompletingEdit(const QString& name, const QString& placeholder, Complete complete)
    : complete_(std::move(complete)),
      choices_(new QStringListModel(this)),
      completer_(new QCompleter(choices_, this)) {
  setFont(textFont(TextStyle::Mono));
  setAccessibleName(name);
  setPlaceholderText(placeholder);
  setMaxLength(1 << 20);
  completer_->setWidget(this);
  completer_->setMaxVisibleItems(10);
  connect(this, &QLineEdit::textEdited, this, &CompletingEdit::offer);
  connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &CompletingEdit::take);
}

browse::Completion CompletingEdit::completion() const {
  return complete_(text().left(cursorPosition()).toStdString());
}

void CompletingEdit::offer() {
  QStringList choices;
  if (hasFocus()) {
    for (const std::string& choice : completion().choices) choices += toQString(choice);
  }
  choices_->setStringList(choices);
  completer_->popup()->setFont(font());
  if (choices.isEmpty()) return completer_->popup()->hide();
  completer_->complete();
}

void CompletingEdit::take(const QString& choice) {
  const std::string before = text().left(cursorPosition()).toStdString();
  const auto replaced =
      static_cast<int>(toQString(before.substr(before.size() - completion().replaced)).size());
  setSelection(cursorPosition() - replaced, replaced);
  insert(choice);
}

bool CompletingEdit::event(QEvent* event) {
  if (event->type() != QEvent::KeyPress) return QLineEdit::event(event);
  const auto& press = *static_cast<QKeyEvent*>(event);
  QAbstractItemView& list = *completer_->popup();
  const bool isEnter = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
  const bool isTab = press.key() == Qt::Key_Tab;
  if (press.keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
    offer();
  } else if (list.isVisible() && (isTab || (isEnter && list.currentIndex().isValid()))) {
    take(choices_->stringList().at(std::max(0, list.currentIndex().row())));
  } else {
    if (isEnter) list.hide();
    return QLineEdit::event(event);
  }
  event->accept();
  return true;
}

}  // namespace rowscope::ui
