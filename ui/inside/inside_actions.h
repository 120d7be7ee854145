#pragma once

#include <QMenu>

#include "script/request.h"
#include "ui/inside/picture.h"
#include "ui/widgets/banner.h"

namespace rowscope::ui {

class Session;

/// The buttons that make things happen: to the chosen part on the left, and to the whole sandbox on the
/// right.
class InsideActions : public QWidget {
  Q_OBJECT

 public:
  InsideActions(Session& session, const InsidePicture& picture, Banner& banner);

  /// Enables what suits the picture as it is now.
  void offer();

 signals:
  void started();

 private:
  using Work = std::function<Result<void>(const api::Context&)>;

  /// The chosen region, or the only one that users have.
  const api::RegionOutline* region() const;
  void makeMenus();
  void compact(bool major);
  void split();
  void killOrRestart();
  void moveClock(int64_t byMs);
  void askForClock();
  void resetClock();
  void resizeCache(std::optional<uint64_t> bytes);

  void run(const QString& doing, Work work);

  template <class Request>
  Work call(Request request) const;

  Session& session_;
  const InsidePicture& picture_;
  Banner& banner_;
  QPushButton* flush_;
  QPushButton* compact_;
  QPushButton* split_;
  QPushButton* kill_;
  QPushButton* clock_;
  QPushButton* cache_;
  QToolButton* settings_;
  QPushButton* pause_;
  QPushButton* step_;
  QAction* resetClock_ = nullptr;
};

}  // namespace rowscope::ui
