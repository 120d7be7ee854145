#pragma once

#include <QCoreApplication>
#include <QString>

#include "script/script.h"

namespace rowscope::ui {

/// Scripts in words.
class ScriptText {
  Q_DECLARE_TR_FUNCTIONS(ScriptText)

 public:
  /// A reason or a caveat of core/script, in the user's language.
  static QString sentence(const std::string& english);

  /// The shell's lines without their comments, or rowscope-cli's, or else why there are none.
  static QString lines(const script::Requests& requests);
};

}  // namespace rowscope::ui
