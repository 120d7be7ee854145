#pragma once

#include <QVariantMap>

#include "ui/theme/language.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {

/// What the window remembers, in desktop.ini in the configuration folder.
struct Preferences {
  /// The defaults if there is no file, or if a newer Rowscope wrote it.
  static Preferences load();

  /// Writes in the background, and leaves a newer Rowscope's file as it is.
  void save() const;

  Scheme scheme = Scheme::Light;
  Language language = systemLanguage();
  bool largeType = false;
  QByteArray geometry;
  QString pageId;
  QVariantMap splitters;
};

}  // namespace rowscope::ui
