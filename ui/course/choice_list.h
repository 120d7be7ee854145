#pragma once

#include <QButtonGroup>

#include "lessons/format/text.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Radio buttons whose texts wrap. Choices count from 1, and 0 is none.
class ChoiceList : public QWidget {
  Q_OBJECT

 public:
  explicit ChoiceList(const std::vector<lessons::Text>& choices);

  size_t choice() const { return std::max(buttons_->checkedId(), 0); }
  void setChoice(size_t choice);

  /// Keeps the texts readable, which disabling the whole list would not.
  void lock();
  void markRight(size_t choice);

 signals:
  void chosen(size_t choice);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QButtonGroup* buttons_;
  QList<Label*> labels_;
};

}  // namespace rowscope::ui
