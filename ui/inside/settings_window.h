#pragma once

#include "api/internals.h"
#include "ui/inside/contents_window.h"
#include "ui/widgets/banner.h"

namespace rowscope::ui {

class Session;

/// The sandbox's settings with their meanings, one of which can be changed at a time.
class SettingsWindow : public LookWindow {
  Q_OBJECT

 public:
  SettingsWindow(QWidget* parent, Session& session);

 private:
  void load();
  void showCurrent();
  void change(const std::string& value);

  Session& session_;
  std::vector<api::Setting> settings_;
  Banner* banner_;
  SheetView* sheet_;
  StateView* state_;
  Label* meaning_;
  QLineEdit* value_;
  Job job_;
};

}  // namespace rowscope::ui
