#pragma once

#include "ui/console/console_pane.h"
#include "ui/frame/page.h"

namespace rowscope::ui {

/// The HBase shell: a transcript above an input, and the last get or scan as a grid.
class ConsolePage : public Page {
  Q_OBJECT

 public:
  explicit ConsolePage(Session& session);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QWidget* makeExamples(bool readOnly);
  void askForFile();

  ConsolePane* pane_;
};

}  // namespace rowscope::ui
