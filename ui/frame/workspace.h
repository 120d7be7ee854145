#pragma once

#include <QStackedWidget>

#include <map>

#include "ui/frame/pages.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// The pages of one cluster, under a line in its profile's colour and any news of its connection.
class Workspace : public QWidget {
  Q_OBJECT

 public:
  explicit Workspace(Session& session);

  /// By its place in PageKind::all().
  void showPage(int index);

  /// A line for each page that holds some.
  QStringList unsavedWork() const;

 signals:
  void doctorWanted();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void followState();

  Session& session_;
  std::vector<PageKind> kinds_ = PageKind::all();
  std::map<int, Page*> pages_;
  int current_ = 0;
  QStackedWidget* stack_;
  StateView* state_;
  Banner* connection_;
  Banner* traffic_;
};

}  // namespace rowscope::ui
