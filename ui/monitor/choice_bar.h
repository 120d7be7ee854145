#pragma once

#include <QAbstractButton>
#include <QButtonGroup>

#include <vector>

namespace rowscope::ui {

/// A few choices side by side, of which one is chosen.
class ChoiceBar : public QWidget {
  Q_OBJECT

 public:
  struct Choice {
    const char* id;
    QString text;
    QString help;
  };

  ChoiceBar(const QString& name, const std::vector<Choice>& choices);

  int current() const { return group_->checkedId(); }
  void setCurrent(int index) { group_->button(index)->setChecked(true); }

 signals:
  /// By the user, and not by setCurrent().
  void chosen(int index);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QButtonGroup* group_;
};

}  // namespace rowscope::ui
