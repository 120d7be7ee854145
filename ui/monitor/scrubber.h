#pragma once

#include "ui/widgets/controls.h"

namespace rowscope::ui {

class MonitorPage;

/// The bar at the foot of each monitoring page: live or paused, the moment, the period, and recordings.
class Scrubber : public QWidget {
  Q_OBJECT

 public:
  explicit Scrubber(MonitorPage& page);

  void saveRecording(const QString& path);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void offerPeriods();
  void offerRecordings();
  void follow();

  MonitorPage& page_;
  QToolButton* play_;
  Badge* state_;
  Label* moment_;
  QPushButton* period_;
  QPushButton* recordings_;
  bool warned_ = false;
};

}  // namespace rowscope::ui
