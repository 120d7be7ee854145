#include "ui/monitor/choice_bar.h"

#include <QPainter>

#include "ui/widgets/controls.h"

namespace rowscope::ui {

ChoiceBar::ChoiceBar(const QString& name, const std::vector<Choice>& choices)
    : group_(new QButtonGroup(this)) {
  QBoxLayout* buttons = row({}, 0);
  for (const Choice& choice : choices) {
    auto* entry = named(choice.id, button(choice.text, nullptr, ButtonKind::Quiet));
    entry->setCheckable(true);
    entry->setToolTip(plainToolTip(choice.help));
    entry->setFixedSize(entry->sizeHint() - QSize(8, 4));
    group_->addButton(entry, buttons->count());
    buttons->addWidget(entry);
  }
  buttons->setContentsMargins(2, 2, 2, 2);
  setLayout(buttons);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  setAccessibleName(name);
  setCurrent(0);
  connect(group_, &QButtonGroup::idClicked, this, &ChoiceBar::chosen);
}

void ChoiceBar::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paintPanel(painter, rect(), Qt::transparent, color(Role::Outline), kRadius + 1);
}

}  // namespace rowscope::ui
