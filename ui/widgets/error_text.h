#pragma once

#include <QCoreApplication>
#include <QString>

#include "model/error.h"

namespace rowscope::ui {

/// An error in words.
struct ErrorText {
  Q_DECLARE_TR_FUNCTIONS(ErrorText)

 public:
  explicit ErrorText(const Error& error);

  QString title;   ///< What kind of failure it is, in the user's language.
  QString detail;  ///< Its message, and whether a write may have applied.

 private:
  static QString titleFor(ErrorCode code);
};

/// A mistake in what the user typed.
Error inputError(const QString& message);

}  // namespace rowscope::ui
