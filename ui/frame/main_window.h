#pragma once

#include <QMainWindow>

#include <memory>
#include <vector>

#include "ui/frame/layout_memory.h"
#include "ui/frame/preferences.h"
#include "ui/session/session.h"

class QStackedWidget;
class QTabBar;

namespace rowscope::ui {

class Sidebar;
class Workspace;

/// The side navigation beside the pages of one cluster. Clusters stay open while another is in view.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  /// `address` is anything that --cluster takes. Empty is the user's own sandbox.
  explicit MainWindow(const std::string& address);
  ~MainWindow() override;

  Session& session() { return *current().session; }

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  struct OpenCluster {
    std::shared_ptr<Session> session;
    QString pageId;
    Workspace* workspace = nullptr;
    uint64_t lastShown = 0;
  };

  OpenCluster& current() { return *find(current_); }
  OpenCluster* find(const std::string& address);

  void build();
  void hold(const std::shared_ptr<Session>& session, const QString& pageId);
  void showCluster(const std::string& address);
  void showPage(const QString& id);
  void closeCluster(const std::string& address, const std::optional<std::string>& instead = {});
  void askAndCloseCluster(const std::string& address);
  void listTabs();

  /// Runs `step` at once if those clusters' pages hold no unsaved work, or else once the user has agreed.
  void afterAsking(const std::vector<OpenCluster>& clusters, const std::function<void()>& step);

  // In window_commands.cpp.
  void addCommands();
  void withProfiles(std::function<void(const std::vector<connect::Profile>&)> use);
  void showClusterMenu(QPoint position, const std::vector<connect::Profile>& profiles);
  void showPalette(const std::vector<connect::Profile>& profiles);
  void showConnections(bool withDoctor);
  void toggleScheme();
  void toggleLanguage();
  void setLargeType(bool on);

  Preferences preferences_ = Preferences::load();
  LayoutMemory layoutMemory_{preferences_.splitters};
  std::vector<OpenCluster> clusters_;  ///< In the order of their tabs.
  std::string current_;
  uint64_t showings_ = 0;
  bool closeAgreed_ = false;
  Sidebar* sidebar_ = nullptr;
  QTabBar* tabs_ = nullptr;
  QStackedWidget* workspaces_ = nullptr;
  Job profilesJob_;
};

}  // namespace rowscope::ui
