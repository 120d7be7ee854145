#include "ui/frame/main_window.h"

#include <QCloseEvent>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

#include "ui/frame/sidebar.h"
#include "ui/frame/workspace.h"
#include "ui/tester/study_model.h"
#include "ui/theme/icons.h"
#include "ui/theme/large_type.h"
#include "ui/widgets/dialog.h"

namespace rowscope::ui {

MainWindow::MainWindow(const std::string& address) : current_(address) {
  Theme::instance().apply(preferences_.scheme);
  setWindowIcon(applicationIcon());
  setMinimumSize(1080, 600);
  applyLargeType(preferences_.largeType, *screen(), minimumSize());
  if (!restoreGeometry(preferences_.geometry))
    resize(QSize(1340, 800).boundedTo(screen()->availableSize() - QSize(16, 48)));
  hold(std::make_shared<Session>(address), preferences_.pageId);
  build();
}

// Pages refer to their sessions, so they go first.
MainWindow::~MainWindow() { delete takeCentralWidget(); }

void MainWindow::closeEvent(QCloseEvent* event) {
  preferences_.geometry = saveGeometry();
  preferences_.pageId = current().pageId;
  preferences_.save();
  if (!closeAgreed_) {
    afterAsking(clusters_, [this] {
      closeAgreed_ = true;
      QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
  }
  event->setAccepted(closeAgreed_);
}

MainWindow::OpenCluster* MainWindow::find(const std::string& address) {
  const auto found = std::ranges::find(clusters_, address,
                                       [](const OpenCluster& cluster) { return cluster.session->address(); });
  return found == clusters_.end() ? nullptr : &*found;
}

void MainWindow::build() {
  delete takeCentralWidget();
  for (OpenCluster& cluster : clusters_) cluster.workspace = nullptr;
  applyLanguage(preferences_.language);
  sidebar_ = new Sidebar(preferences_);
  workspaces_ = new QStackedWidget;
  tabs_ = named("clusterTabs", new QTabBar);
  tabs_->setAccessibleName(tr("Open clusters"));
  tabs_->setAutoHide(true);
  tabs_->setExpanding(false);
  tabs_->setTabsClosable(true);
  tabs_->setElideMode(Qt::ElideMiddle);
  setCentralWidget(boxed(row({sidebar_, {column({tabs_, {workspaces_, 1}}, 0), 1}}, 0)));
  centralWidget()->setFocus();
  addCommands();

  connect(sidebar_, &Sidebar::pageChosen, this, &MainWindow::showPage);
  connect(tabs_, &QTabBar::currentChanged, this,
          [this](int index) { showCluster(clusters_.at(index).session->address()); });
  connect(
      tabs_, &QTabBar::tabCloseRequested, this,
      [this](int index) { askAndCloseCluster(clusters_.at(index).session->address()); },
      Qt::QueuedConnection);
  showCluster(std::string(current_));
}

void MainWindow::hold(const std::shared_ptr<Session>& session, const QString& pageId) {
  clusters_.push_back({session, pageId});
  const std::string address = session->address();
  connect(session.get(), &Session::pageWanted, this, [this, address](const QString& id) {
    if (!find(address)) return;
    find(address)->pageId = id;
    showCluster(address);
  });
  connect(session.get(), &Session::guestWanted, this,
          [this](const std::shared_ptr<Session>& guest, const QString& id) {
            if (!find(guest->address())) hold(guest, id);
            emit find(guest->address())->session->pageWanted(id);
          });
  connect(
      session.get(), &Session::closeWanted, this, [this, address] { closeCluster(address); },
      Qt::QueuedConnection);
  connect(session.get(), &Session::stateChanged, this, &MainWindow::listTabs);
}

void MainWindow::showCluster(const std::string& address) {
  if (!find(address)) hold(std::make_shared<Session>(address), find(current_) ? current().pageId : QString());
  current_ = address;
  OpenCluster& cluster = current();
  cluster.lastShown = ++showings_;
  if (!cluster.workspace) {
    cluster.workspace = new Workspace(*cluster.session);
    workspaces_->addWidget(cluster.workspace);
    connect(cluster.workspace, &Workspace::doctorWanted, this, [this] { showConnections(true); });
  }
  workspaces_->setCurrentWidget(cluster.workspace);
  sidebar_->setSession(session());
  // Qt reads [*] in a title as a placeholder.
  setWindowTitle(session().name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) +
                 QStringLiteral(" — Rowscope"));
  listTabs();
  showPage(QString(cluster.pageId));
}

void MainWindow::showPage(const QString& id) {
  const auto kinds = PageKind::all();
  const auto found =
      std::ranges::find_if(kinds, [&](const PageKind& kind) { return id == QLatin1String(kind.id); });
  const int index = found == kinds.end() ? 0 : static_cast<int>(found - kinds.begin());
  current().pageId = QLatin1String(kinds[index].id);
  sidebar_->setPage(index);
  current().workspace->showPage(index);
}

void MainWindow::listTabs() {
  const QSignalBlocker quiet(tabs_);
  while (tabs_->count() > std::ssize(clusters_)) tabs_->removeTab(0);
  while (tabs_->count() < std::ssize(clusters_)) tabs_->addTab({});
  for (int index = 0; index < tabs_->count(); ++index) {
    const Session& open = *clusters_[index].session;
    tabs_->setTabText(index, plainMenuText(open.name()));
    tabs_->setTabIcon(index, profileIcon(open.connection().colour));
    if (open.address() == current_) tabs_->setCurrentIndex(index);
  }
}

void MainWindow::closeCluster(const std::string& address, const std::optional<std::string>& instead) {
  const OpenCluster* const found = find(address);
  if (!found) return;
  OpenCluster closed = *found;
  const bool wasInView = address == current_;
  closed.session->disconnect(this);
  clusters_.erase(clusters_.begin() + (found - clusters_.data()));
  delete closed.workspace;
  if (!wasInView) return listTabs();
  // A key is tested on a read-only profile, which is then edited to allow the copy.
  const StudyModel::Draft draft = StudyModel::of(*closed.session).draft();
  closed.session.reset();
  const auto previous = std::ranges::max_element(clusters_, {}, &OpenCluster::lastShown);
  const std::string next = instead.value_or(clusters_.empty() ? std::string() : previous->session->address());
  if (!find(next)) {
    hold(std::make_shared<Session>(next), closed.pageId);
    if (instead) StudyModel::of(*find(next)->session).resume(draft);
  }
  showCluster(next);
}

void MainWindow::askAndCloseCluster(const std::string& address) {
  afterAsking({*find(address)}, [this, address] { closeCluster(address); });
}

void MainWindow::afterAsking(const std::vector<OpenCluster>& clusters, const std::function<void()>& step) {
  QStringList unsaved;
  QStringList names;
  for (const OpenCluster& cluster : clusters) {
    const QStringList work = cluster.workspace ? cluster.workspace->unsavedWork() : QStringList();
    if (!work.isEmpty()) names += cluster.session->name();
    unsaved += work;
  }
  if (unsaved.isEmpty()) return step();
  const Dialog* question = askToConfirm(this, {.title = tr("Discard unsaved work?"),
                                               .consequence = unsaved.join(u'\n'),
                                               .cluster = names.join(QStringLiteral(", ")),
                                               .confirmText = tr("Discard")});
  connect(question, &QDialog::accepted, this, step, Qt::QueuedConnection);
}

}  // namespace rowscope::ui
