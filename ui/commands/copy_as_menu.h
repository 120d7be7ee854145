#pragma once

#include <QMenu>
#include <QPushButton>

#include <functional>

#include "script/script.h"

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
  void copy(script::Language language, const QString& title);

  Session& session_;
  std::function<Result<script::Requests>()> requests_;
};

/// A button named copyAs that opens such a menu.
QPushButton* copyAsButton(Session& session, std::function<Result<script::Requests>()> requests);

}  // namespace rowscope::ui
