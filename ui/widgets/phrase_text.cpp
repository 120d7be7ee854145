#include "ui/widgets/phrase_text.h"

#include <QCoreApplication>

#include "ui/widgets/format.h"

namespace rowscope::ui {

QString showPhrase(const Phrase& phrase) {
  return toQString(phrase.fill(QCoreApplication::translate("Phrase", phrase.pattern.c_str()).toStdString()));
}

}  // namespace rowscope::ui
