#pragma once

#include <QComboBox>
#include <QDialog>
#include <QTimer>

#include "ui/inside/contents.h"
#include "ui/session/job.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// A window beside the page, which can stay open while the page is used. It deletes itself when it closes.
class LookWindow : public QDialog {
  Q_OBJECT

 public:
  LookWindow(QWidget* parent, const QString& title, const QString& explanation);

  void setBody(LayoutItem body);

 private:
  QBoxLayout* layout_;
};

/// Keeps showing what a part holds.
class ContentsWindow : public LookWindow {
  Q_OBJECT

 public:
  ContentsWindow(QWidget* parent, std::shared_ptr<client::Client> client, const InsidePart& part,
                 PartContents contents);

 private:
  void refresh();

  std::shared_ptr<client::Client> client_;
  PartContents contents_;
  QComboBox* file_;
  QLineEdit* from_;
  SheetView* sheet_;
  StateView* state_;
  Label* note_;
  QTimer timer_;
  Job job_;
};

}  // namespace rowscope::ui
