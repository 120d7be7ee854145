#pragma once

#include <QButtonGroup>

#include "ui/frame/cluster_switcher.h"
#include "ui/frame/preferences.h"
#include "ui/frame/traffic_panel.h"

namespace rowscope::ui {

class ServingSwitch;

class Sidebar : public QWidget {
  Q_OBJECT

 public:
  explicit Sidebar(const Preferences& preferences);

  void setSession(Session& session);
  void setPage(int index);

  /// The switches that act on the cluster in view.
  const QWidget& controls() const { return *controls_; }

 signals:
  void pageChosen(const QString& id);
  void paletteWanted();
  void largeTypeToggled();
  void clustersWanted(QPoint below);
  void schemeToggled();
  void languageToggled();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QWidget* makeNavigation();

  ClusterSwitcher* switcher_;
  TrafficPanel* traffic_;
  ServingSwitch* serving_;
  QWidget* controls_;
  QButtonGroup* pages_;
};

}  // namespace rowscope::ui
