#pragma once

#include "ui/widgets/dialog.h"
#include "workload/traffic.h"

class QButtonGroup;
class QComboBox;
class QSlider;
class QSpinBox;

namespace rowscope::ui {

class Session;

/// Chooses a kind of traffic, its rate, its read share and its table, and starts it.
class TrafficDialog : public Dialog {
  Q_OBJECT

 public:
  TrafficDialog(Session& session, QWidget* parent);

  static QString titleOf(workload::Pattern pattern);

 private:
  QLayout* makePatterns();
  workload::Traffic chosen() const;
  void describe();

  QButtonGroup* pattern_;
  QSpinBox* rate_;
  QSlider* readShare_;
  Label* mix_;
  QComboBox* table_;
  Label* consequence_;
};

}  // namespace rowscope::ui
