#pragma once

#include "lessons/student/progress.h"
#include "ui/widgets/dialog.h"

namespace rowscope::ui {

/// Writes a student's hand-in and lab report to a folder.
class HandInDialog : public Dialog {
  Q_OBJECT

 public:
  HandInDialog(QWidget* parent, std::shared_ptr<const lessons::Course> course, const QString& student);

  QString handInPath() const { return pathWith(lessons::HandIn::kExtension); }
  QString reportPath() const { return pathWith(".html"); }

 private:
  QString pathWith(std::string_view extension) const;
  Result<Work> prepare() const;

  std::shared_ptr<const lessons::Course> course_;
  QLineEdit* student_;
  QLineEdit* folder_;
};

}  // namespace rowscope::ui
