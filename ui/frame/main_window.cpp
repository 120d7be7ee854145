#include "ui/frame/main_window.h"

#include <QMenu>
#include <QScreen>
#include <QStackedWidget>

#include "ui/connections/connections_dialog.h"
#include "ui/frame/sidebar.h"
#include "ui/frame/workspace.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

MainWindow::MainWindow(const std::string& address) : current_(address) {
  Theme::instance().apply(preferences_.scheme);
  setWindowIcon(applicationIcon());
  setMinimumSize(1080, 600);
  if (!restoreGeometry(preferences_.geometry))
    resize(QSize(1340, 800).boundedTo(screen()->availableSize() - QSize(16, 48)));
  build();
}

// Pages refer to their sessions, so they go first.
MainWindow::~MainWindow() { delete takeCentralWidget(); }

void MainWindow::closeEvent(QCloseEvent* event) {
  preferences_.geometry = saveGeometry();
  preferences_.save();
  QMainWindow::closeEvent(event);
}

void MainWindow::build() {
  delete takeCentralWidget();
  for (auto& [address, cluster] : clusters_) cluster.workspace = nullptr;
  applyLanguage(preferences_.language);
  sidebar_ = new Sidebar(preferences_);
  workspaces_ = new QStackedWidget;
  setCentralWidget(boxed(row({sidebar_, {workspaces_, 1}}, 0)));
  centralWidget()->setFocus();

  connect(sidebar_, &Sidebar::clustersWanted, this, &MainWindow::listClusters);
  connect(sidebar_, &Sidebar::pageChosen, this, [this](int index) {
    page_ = index;
    clusters_.at(current_).workspace->showPage(index);
  });
  connect(sidebar_, &Sidebar::schemeToggled, this, [this] {
    preferences_.scheme = preferences_.scheme == Scheme::Light ? Scheme::Dark : Scheme::Light;
    preferences_.save();
    Theme::instance().apply(preferences_.scheme);
  });
  // Queued, since it deletes the button that was clicked.
  connect(
      sidebar_, &Sidebar::languageToggled, this,
      [this] {
        preferences_.language =
            preferences_.language == Language::English ? Language::Chinese : Language::English;
        preferences_.save();
        build();
      },
      Qt::QueuedConnection);
  sidebar_->setPage(page_);
  showCluster(std::string(current_));
}

void MainWindow::showCluster(const std::string& address) {
  current_ = address;
  auto& [session, workspace] = clusters_[address];
  if (!session) session = std::make_unique<Session>(address);
  if (!workspace) {
    workspace = new Workspace(*session);
    workspaces_->addWidget(workspace);
    connect(session.get(), &Session::pageWanted, workspace, [this](const QString& id) {
      if (auto* entry = sidebar_->findChild<QAbstractButton*>(id)) entry->click();
    });
    connect(workspace, &Workspace::doctorWanted, this,
            [this] { showConnections(current_.empty() ? connect::defaultAddress() : current_); });
  }
  workspaces_->setCurrentWidget(workspace);
  workspace->showPage(page_);
  sidebar_->setSession(*session);
  // Qt reads [*] in a title as a placeholder.
  setWindowTitle(session->name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) +
                 QStringLiteral(" — Rowscope"));
}

void MainWindow::closeCluster(const std::string& address, const std::string& instead) {
  const auto closed = clusters_.extract(address);
  if (!closed) return;
  delete closed.mapped().workspace;
  if (closed.key() == current_) showCluster(instead);
}

void MainWindow::listClusters(QPoint position) {
  // A store that cannot be read is reported by the Connections dialog, which this menu leads to.
  profilesJob_.run(
      [](const api::Context& /*context*/) {
        return connect::ProfileStore().list().value_or(std::vector<connect::Profile>());
      },
      [this, position](const std::vector<connect::Profile>& profiles) {
        showClusterMenu(position, profiles);
      });
}

void MainWindow::showClusterMenu(QPoint position, const std::vector<connect::Profile>& profiles) {
  std::map<std::string, std::string> colours = {{"", ""}};
  for (const auto& [address, cluster] : clusters_) colours[address] = cluster.session->connection().colour;
  for (const auto& profile : profiles) colours[profile.name] = profile.colour;

  auto* menu = named("clusters", new QMenu(this));
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->setMinimumWidth(220);
  for (const auto& [address, colour] : colours) {
    QAction* entry = menu->addAction(profileIcon(colour), plainMenuText(Session::nameOf(address)));
    if (address == current_) entry->setFont(textFont(TextStyle::Strong));
    connect(entry, &QAction::triggered, this, [this, chosen = address] { showCluster(chosen); });
  }
  menu->addSeparator();
  if (!current_.empty())
    menu->addAction(icon("plug"), tr("Disconnect"), this, [this] { closeCluster(current_, {}); });
  menu->addAction(icon("gear"), tr("Connections…"), this, [this] { showConnections({}); });
  menu->popup(position);
}

void MainWindow::showConnections(const std::string& toExamine) {
  auto* dialog = new ConnectionsDialog(this, toExamine);
  // An open cluster must not carry on under old settings, least of all without read-only.
  connect(dialog, &ConnectionsDialog::profileChanged, this, &MainWindow::closeCluster);
  connect(dialog, &ConnectionsDialog::connectWanted, this, [this](const std::string& name) {
    showCluster(name);
    if (session().state() == Session::State::Failed) session().open();
  });
  dialog->open();
}

}  // namespace rowscope::ui
