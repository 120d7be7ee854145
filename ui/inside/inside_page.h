#pragma once

#include "ui/frame/page.h"

namespace rowscope::ui {

class Session;

class InsidePage : public Page {
  Q_OBJECT

 public:
  explicit InsidePage(Session& session);

 private:
  void chooseHFile();
};

}  // namespace rowscope::ui
