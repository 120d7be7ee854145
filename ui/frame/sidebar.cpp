#include "ui/frame/sidebar.h"

#include <QPainter>

#include "ui/frame/pages.h"
#include "ui/serving/serving_switch.h"
#include "ui/theme/icons.h"

namespace rowscope::ui {

Sidebar::Sidebar(const Preferences& preferences)
    : switcher_(named("switcher", new ClusterSwitcher)),
      traffic_(new TrafficPanel),
      serving_(new ServingSwitch),
      controls_(boxed(column({traffic_, serving_}, 0))),
      pages_(new QButtonGroup(this)) {
  auto* logo = new IconView(24);
  logo->setIcon(applicationIcon());
  auto* search = named("search", iconButton("search", tr("Find a command (Ctrl+K)")));
  QBoxLayout* brand = row({logo, {new Label(QStringLiteral("Rowscope"), TextStyle::Heading), 1}, search});
  brand->setContentsMargins(6, 0, 0, 0);

  // Each language is named in itself, for those who cannot read the other.
  const QString otherLanguage =
      preferences.language == Language::English ? QStringLiteral("简体中文") : QStringLiteral("English");
  auto* language = named("language", button(otherLanguage, "translate", ButtonKind::Quiet));
  auto* scheme = named("scheme", iconButton("circle-half", tr("Switch between light and dark")));
  language->setFocusPolicy(Qt::TabFocus);
  auto* largeType = named("largeType", iconButton("fonts", tr("Large type, for a projector")));
  setLayout(column(
      {brand, switcher_, {makeNavigation(), 1}, controls_, row({language, Stretch{}, largeType, scheme}, 0)},
      10));
  layout()->setContentsMargins(10, 12, 11, 10);
  setFixedWidth(204);

  connect(switcher_, &QAbstractButton::clicked, this,
          [this] { emit clustersWanted(switcher_->mapToGlobal(QPoint(0, switcher_->height() + 4))); });
  connect(pages_, &QButtonGroup::buttonClicked, this,
          [this](const QAbstractButton* entry) { emit pageChosen(entry->objectName()); });
  connect(search, &QToolButton::clicked, this, &Sidebar::paletteWanted);
  connect(largeType, &QToolButton::clicked, this, &Sidebar::largeTypeToggled);
  connect(scheme, &QToolButton::clicked, this, &Sidebar::schemeToggled);
  connect(language, &QPushButton::clicked, this, &Sidebar::languageToggled);
}

QWidget* Sidebar::makeNavigation() {
  QBoxLayout* list = column({}, 2);
  for (const PageKind& kind : PageKind::all()) {
    const int index = list->count();
    auto* entry = named(kind.id, button(kind.title, kind.icon, ButtonKind::Navigation));
    entry->setCheckable(true);
    // In a low window the entries close up, so that none is out of sight.
    entry->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    entry->setMinimumHeight(24);
    entry->setFocusPolicy(Qt::TabFocus);
    entry->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + (index + 1) % 10));
    entry->setToolTip(entry->shortcut().toString(QKeySequence::NativeText));
    connect(entry, &QPushButton::toggled, entry, [entry, name = kind.icon](bool current) {
      entry->setIcon(icon(name, current ? Role::Accent : Role::Dim));
    });
    pages_->addButton(entry, index);
    list->addWidget(entry);
  }
  list->addStretch();
  return boxed(list);
}

void Sidebar::setSession(Session& session) {
  switcher_->setSession(session);
  traffic_->setSession(session);
  serving_->setSession(session);
}

void Sidebar::setPage(int index) { pages_->button(index)->setChecked(true); }

void Sidebar::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), color(Role::Chrome));
  painter.fillRect(width() - 1, 0, 1, height(), color(Role::Line));
}

}  // namespace rowscope::ui
