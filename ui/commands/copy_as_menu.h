#pragma once

#include <QMenu>

#include <functional>

#include "script/script.h"
#include "ui/session/job.h"

namespace rowscope::ui {

class Session;

/// "Copy as" shell, Java or Python. Each puts the code on the clipboard, or says why the language cannot do
/// it. Add it to a menu, or give it to a button. Its actions are named copyAsShell, copyAsJava and
/// copyAsPython.
class CopyAsMenu : public QMenu {
  Q_OBJECT

 public:
  /// `requests` is asked when the user chooses. Its error is shown.
  CopyAsMenu(Session& session, std::function<Result<script::Requests>()> requests, QWidget* parent);

 private:
  void copy(script::Language language);

  Session& session_;
  std::function<Result<script::Requests>()> requests_;
  Job job_;
};

}  // namespace rowscope::ui
