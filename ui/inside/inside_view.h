#pragma once

#include <QTabWidget>

#include "ui/widgets/banner.h"

namespace rowscope::ui {

class LivePicture;
class Session;
class TracePanel;

/// The live picture, with what can be done to it, requests to follow, and the events. The session must be
/// open, and have Internals.
class InsideView : public QWidget {
  Q_OBJECT

 public:
  explicit InsideView(Session& session, QWidget* parent = nullptr);

  /// Makes the practice table if there is none, and fills in a get that is worth following.
  void practise();

 private:
  Session& session_;
  Banner* banner_;
  LivePicture* live_;
  TracePanel* trace_;
  QTabWidget* tabs_;
};

}  // namespace rowscope::ui
