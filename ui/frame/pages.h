#pragma once

#include <QCoreApplication>

#include <vector>

#include "ui/frame/page.h"

namespace rowscope::ui {

class Session;

struct PageKind {
  Q_DECLARE_TR_FUNCTIONS(PageKind)

 public:
  /// In the order of the side navigation.
  static std::vector<PageKind> all();

  const char* id;
  const char* icon;
  QString title;
  QString keywords;  ///< More words that the command palette finds it by.
  Page* (*make)(Session& session);

  /// If so, the page is made once the cluster has opened. If not, the session's client may be null.
  bool needsCluster = true;
};

}  // namespace rowscope::ui
