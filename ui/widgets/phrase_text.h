#pragma once

#include <QString>

#include "model/error.h"
#include "model/phrase.h"

namespace rowscope::ui {

/// Words from core/, such as an event's reason, in the user's language.
QString showPhrase(const Phrase& phrase);

/// An error's message in the user's language, if it is one of errorPatterns(), and otherwise as it is.
/// Messages are finished English, since most also travel by HBase's protocol.
QString showMessageOf(const Error& error);

}  // namespace rowscope::ui
