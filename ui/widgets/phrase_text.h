#pragma once

#include <QString>

#include "model/phrase.h"

namespace rowscope::ui {

/// Words from core/, such as an event's reason, in the user's language.
QString showPhrase(const Phrase& phrase);

}  // namespace rowscope::ui
