#include "ui/course/choice_list.h"

#include <QEvent>
#include <QRadioButton>

#include "ui/course/lesson_run.h"

namespace rowscope::ui {

ChoiceList::ChoiceList(const std::vector<lessons::Text>& choices) : buttons_(new QButtonGroup(this)) {
  QBoxLayout* list = column({}, 4);
  for (const lessons::Text& choice : choices) {
    auto* label = new Label(showText(choice));
    auto* radio = named("choice", new QRadioButton);
    label->setWordWrap(true);
    label->installEventFilter(this);
    radio->setAccessibleName(label->text());
    labels_ += label;
    buttons_->addButton(radio, static_cast<int>(labels_.size()));
    list->addLayout(row({radio, {label, 1}}, 7));
  }
  setLayout(list);
  connect(buttons_, &QButtonGroup::idClicked, this, &ChoiceList::chosen);
}

void ChoiceList::setChoice(size_t choice) {
  if (QAbstractButton* radio = buttons_->button(static_cast<int>(choice))) radio->setChecked(true);
}

void ChoiceList::lock() {
  for (QAbstractButton* radio : buttons_->buttons()) radio->setEnabled(false);
}

void ChoiceList::markRight(size_t choice) {
  Label* right = labels_.at(static_cast<qsizetype>(choice) - 1);
  right->setRole(Role::Good);
  right->setFont(textFont(TextStyle::Strong));
}

bool ChoiceList::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::MouseButtonPress)
    buttons_->button(static_cast<int>(labels_.indexOf(watched)) + 1)->click();
  return false;
}

}  // namespace rowscope::ui
