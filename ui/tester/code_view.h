#pragma once

#include "ui/tester/study_model.h"
#include "ui/widgets/banner.h"

class QComboBox;
class QPlainTextEdit;

namespace rowscope::ui {

/// What the user takes away: the create statement, key-building code, or the report.
class CodeView : public QWidget {
  Q_OBJECT

 public:
  CodeView(StudyModel& model, Banner& banner);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  enum class Kind : uint8_t { Create, Java, Python, Report };

  Kind kind() const;
  Result<std::string> generate() const;
  void suggestNames();
  void refresh();
  void save();

  StudyModel& model_;
  Banner& banner_;
  QComboBox* kind_;
  QLineEdit* table_;
  QLineEdit* family_;
  QPushButton* copy_;
  QPushButton* save_;
  QPlainTextEdit* text_;
};

}  // namespace rowscope::ui
