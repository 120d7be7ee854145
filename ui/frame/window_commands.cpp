// What the window itself can be asked to do: by shortcut, from its menus and from the command palette.

#include <QMenu>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

#include <map>

#include "ui/connections/connections_dialog.h"
#include "ui/frame/command_palette.h"
#include "ui/frame/main_window.h"
#include "ui/frame/pages.h"
#include "ui/frame/sidebar.h"
#include "ui/theme/icons.h"
#include "ui/theme/large_type.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

/// The user's own sandbox and the saved profiles, with their colours.
std::map<std::string, std::string> knownClusters(const std::vector<connect::Profile>& profiles) {
  std::map<std::string, std::string> colours = {{"", ""}};
  for (const auto& profile : profiles) colours[profile.name] = profile.colour;
  return colours;
}

}  // namespace

void MainWindow::addCommands() {
  const auto add = [this](const char* name, const QString& text, const QKeySequence& shortcut,
                          const std::function<void()>& run) {
    // They belong to the central widget, which is made anew in another language.
    QAction* action = named(name, centralWidget()->addAction(text, shortcut));
    connect(action, &QAction::triggered, this, run, Qt::QueuedConnection);
    return action;
  };
  const auto step = [this](int by) {
    tabs_->setCurrentIndex((tabs_->currentIndex() + by + tabs_->count()) % tabs_->count());
  };
  QAction* search = add("palette", tr("Find a command"), {},
                        [this] { withProfiles([this](const auto& profiles) { showPalette(profiles); }); });
  search->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
  add("connections", tr("Connections…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
      [this] { showConnections(false); });
  add("nextCluster", tr("Next cluster"), Qt::ALT | Qt::Key_PageDown, [step] { step(1); });
  add("previousCluster", tr("Previous cluster"), Qt::ALT | Qt::Key_PageUp, [step] { step(-1); });
  add("disconnect", tr("Disconnect"), Qt::CTRL | Qt::SHIFT | Qt::Key_W,
      [this] { askAndCloseCluster(current_); });
  QAction* scheme = add("toggleScheme", tr("Switch between light and dark"), {}, [this] { toggleScheme(); });
  QAction* language =
      add("toggleLanguage", QStringLiteral("English / 简体中文"), {}, [this] { toggleLanguage(); });
  const QAction* largeType =
      add("toggleLargeType", tr("Large type, for a projector"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
          [this] { setLargeType(!preferences_.largeType); });
  // More words for the palette to find them by, in both languages whichever is in use.
  scheme->setData(QStringLiteral("theme mode 主题 模式"));
  language->setData(QStringLiteral("language Chinese 语言 英文"));
  add("quit", tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });

  connect(sidebar_, &Sidebar::paletteWanted, search, &QAction::trigger);
  connect(sidebar_, &Sidebar::schemeToggled, scheme, &QAction::trigger);
  connect(sidebar_, &Sidebar::languageToggled, language, &QAction::trigger);
  connect(sidebar_, &Sidebar::largeTypeToggled, largeType, &QAction::trigger);
  connect(sidebar_, &Sidebar::clustersWanted, this, [this](QPoint position) {
    withProfiles([this, position](const auto& profiles) { showClusterMenu(position, profiles); });
  });
}

void MainWindow::toggleScheme() {
  preferences_.scheme = preferences_.scheme == Scheme::Light ? Scheme::Dark : Scheme::Light;
  preferences_.save();
  Theme::instance().apply(preferences_.scheme);
}

void MainWindow::toggleLanguage() {
  afterAsking(clusters_, [this] {
    preferences_.language =
        preferences_.language == Language::English ? Language::Chinese : Language::English;
    preferences_.save();
    build();
  });
}

void MainWindow::setLargeType(bool on) {
  preferences_.largeType = on;
  preferences_.save();
  const QSize pixels = size() * screen()->devicePixelRatio();
  // A window takes its scale when it is made.
  hide();
  destroy();
  applyLargeType(on, *screen(), minimumSize());
  const QSize wanted = (pixels / screen()->devicePixelRatio()).expandedTo(minimumSize());
  // Unlike setGeometry(), this places the frame, and so keeps the title bar on the screen.
  move(screen()->availableGeometry().topLeft());
  resize(wanted.boundedTo(screen()->availableSize()));
  show();
}

void MainWindow::withProfiles(std::function<void(const std::vector<connect::Profile>&)> use) {
  // A store that cannot be read is reported by the Connections dialog, which these menus lead to.
  profilesJob_.run(
      [](const api::Context& /*context*/) {
        return connect::ProfileStore().list().value_or(std::vector<connect::Profile>());
      },
      std::move(use));
}

void MainWindow::showClusterMenu(QPoint position, const std::vector<connect::Profile>& profiles) {
  auto colours = knownClusters(profiles);
  for (const OpenCluster& cluster : clusters_)
    colours.try_emplace(cluster.session->address(), cluster.session->connection().colour);

  auto* menu = named("clusters", new QMenu(this));
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->setMinimumWidth(220);
  for (const auto& [address, colour] : colours) {
    const QString name = find(address) ? find(address)->session->name() : Session::nameOf(address);
    QAction* entry = menu->addAction(profileIcon(colour), plainMenuText(name));
    if (address == current_) entry->setFont(textFont(TextStyle::Strong));
    connect(entry, &QAction::triggered, this, [this, chosen = address] { showCluster(chosen); });
  }
  menu->addSeparator();
  if (!current_.empty())
    menu->addAction(icon("plug"), tr("Disconnect"), this, [this] { askAndCloseCluster(current_); });
  menu->addAction(icon("gear"), tr("Connections…"), this, [this] { showConnections(false); });
  menu->popup(position);
}

void MainWindow::showPalette(const std::vector<connect::Profile>& profiles) {
  std::vector<PaletteEntry> entries = commandsShownIn(*workspaces_, tr("This page"));
  for (const PageKind& kind : PageKind::all()) {
    const QString id = QLatin1String(kind.id);
    entries.push_back({kind.title, tr("Page"), sidebar_->findChild<QAbstractButton*>(id)->shortcut(),
                       [this, id] { showPage(id); }, kind.keywords});
  }
  std::ranges::move(commandsShownIn(sidebar_->controls(), tr("Cluster")), std::back_inserter(entries));
  for (QAction* action : centralWidget()->actions()) {
    entries.push_back({action->text(), tr("Window"), action->shortcut(), [action] { action->trigger(); },
                       action->data().toString()});
  }
  for (const auto& [address, colour] : knownClusters(profiles))
    entries.push_back(
        {Session::nameOf(address), tr("Cluster"), {}, [this, chosen = address] { showCluster(chosen); }});
  for (const auto& table : session().tables()) {
    entries.push_back(
        {toQString(table.schema.name.text()), tr("Table"), {}, [this, name = table.schema.name] {
           session().setCurrentTable(name);
           showPage(QStringLiteral("tables"));
         }});
  }
  (new CommandPalette(this, std::move(entries)))->show();
}

void MainWindow::showConnections(bool withDoctor) {
  const auto beforeChange = [this](const std::string& name, const std::function<void()>& change) {
    find(name) ? afterAsking({*find(name)}, change) : change();
  };
  auto* dialog = new ConnectionsDialog(this, current_.empty() ? connect::defaultAddress() : current_,
                                       withDoctor, beforeChange);
  // An open cluster must not carry on under old settings, least of all without read-only.
  connect(dialog, &ConnectionsDialog::profileChanged, this,
          [this](const std::string& name, const std::string& instead) { closeCluster(name, instead); });
  connect(dialog, &ConnectionsDialog::connectWanted, this, [this](const std::string& name) {
    showCluster(name);
    if (session().state() == Session::State::Failed) session().open();
  });
  dialog->open();
}

}  // namespace rowscope::ui
