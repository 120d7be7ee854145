#pragma once

#include <QCheckBox>
#include <QDialog>

#include "ui/serving/serving.h"
#include "ui/widgets/banner.h"

namespace rowscope::ui {

/// Starts and stops serving, and says what to put into a program. It deletes itself when it closes.
class ServingDialog : public QDialog {
  Q_OBJECT

 public:
  ServingDialog(Session& session, QWidget* parent);

 private:
  void toggle();
  void refresh();

  Session& session_;
  Serving& serving_;
  QCheckBox* freePorts_;
  QLineEdit* java_;
  QLineEdit* python_;
  QLineEdit* rowscope_;
  QLineEdit* jmx_;
  QWidget* addresses_;
  Banner* banner_;
  QPushButton* toggle_;
  Job job_;
};

}  // namespace rowscope::ui
