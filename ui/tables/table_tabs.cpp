#include "ui/tables/table_tabs.h"

#include "ui/session/session.h"
#include "ui/session/table_notes.h"
#include "ui/tables/table_browser.h"
#include "ui/theme/icons.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

browse::NoteKey openTabsNote() { return {{}, "tabs", "open"}; }
browse::NoteKey frontTabNote() { return {{}, "tabs", "front"}; }

}  // namespace

TableTabs::TableTabs(Session& session)
    : session_(session),
      bar_(named("tableTabs", new QTabBar)),
      stack_(new QStackedWidget),
      mayChooseTable_(!session.catalog()) {
  bar_->setAccessibleName(tr("Open tables"));
  bar_->setExpanding(false);
  bar_->setMovable(true);
  bar_->setElideMode(Qt::ElideMiddle);
  setLayout(column({bar_, {stack_, 1}}, 8));

  const auto step = [this](int by) {
    bar_->setCurrentIndex((bar_->currentIndex() + by + bar_->count()) % std::max(1, bar_->count()));
  };
  addCommand(*this, "nextTable", tr("Next table"), Qt::CTRL | Qt::Key_PageDown, [step] { step(1); });
  addCommand(*this, "previousTable", tr("Previous table"), Qt::CTRL | Qt::Key_PageUp, [step] { step(-1); });
  addCommand(*this, "closeTable", tr("Close this table"), Qt::CTRL | Qt::Key_W,
             [this] { askToClose(bar_->currentIndex()); });
  connect(bar_, &QTabBar::currentChanged, this,
          [this](int index) { session_.setCurrentTable(nameAt(index)); });
  connect(bar_, &QTabBar::tabMoved, this, &TableTabs::refreshTabs);
  connect(&session, &Session::currentTableChanged, this, &TableTabs::followSession);
  connect(&session, &Session::catalogChanged, this, &TableTabs::followSession);
  connect(&TableNotes::of(session), &TableNotes::keyDecodersChanged, this, [this] {
    if (!restored_) followSession();
  });
}

TableName TableTabs::nameAt(int index) const { return bar_->tabData(index).toString().toStdString(); }

int TableTabs::indexOf(const TableName& name) const {
  for (int index = 0; index < bar_->count(); ++index) {
    if (nameAt(index) == name) return index;
  }
  return -1;
}

size_t TableTabs::stagedIn(const TableName& name) const {
  const TableBrowser* browser = tabs_.at(name).browser;
  return browser ? browser->table().changes().all().size() : 0;
}

QStringList TableTabs::stagedWork() const {
  QStringList work;
  for (const auto& [name, tab] : tabs_) {
    if (const size_t count = stagedIn(name))
      work += tr("Staged changes to %1: %2").arg(toQString(name.text()), showCount(count));
  }
  return work;
}

void TableTabs::add(const TableName& name) {
  if (tabs_.contains(name)) return;
  makeRoom();
  tabs_[name];
  const QSignalBlocker quiet(bar_);
  const int index = bar_->addTab(plainMenuText(toQString(name.text())));
  bar_->setTabData(index, toQString(name.text()));
  auto* close = named("closeTab", iconButton("x", tr("Close this table")));
  close->setFixedSize(20, 20);
  close->setFocusPolicy(Qt::NoFocus);
  bar_->setTabButton(index, QTabBar::RightSide, close);
  connect(
      close, &QToolButton::clicked, this, [this, name] { askToClose(indexOf(name)); }, Qt::QueuedConnection);
}

void TableTabs::makeRoom() {
  if (bar_->count() < kMaxTabs) return;
  const TableName* oldest = nullptr;
  for (const auto& [name, tab] : tabs_) {
    if (stagedIn(name) == 0 && (!oldest || tab.lastShown < tabs_.at(*oldest).lastShown)) oldest = &name;
  }
  if (oldest) remove(TableName(*oldest));
}

void TableTabs::remove(const TableName& name) {
  const QSignalBlocker quiet(bar_);
  bar_->removeTab(indexOf(name));
  delete tabs_.at(name).browser;
  tabs_.erase(name);
}

void TableTabs::askToClose(int index) {
  if (index < 0 || bar_->count() < 2) return;
  const TableName name = nameAt(index);
  const auto close = [this, name] {
    if (!tabs_.contains(name)) return;
    remove(name);
    if (name == session_.currentTable()) session_.setCurrentTable(nameAt(bar_->currentIndex()));
    refreshTabs();
  };
  if (stagedIn(name) == 0) return close();
  const Dialog* dialog =
      askToConfirm(this, {.title = tr("Close %1?").arg(toQString(name.text())),
                          .consequence = tr("Its staged changes have not been written, and will be lost: %1.")
                                             .arg(showCount(stagedIn(name))),
                          .cluster = session_.name(),
                          .confirmText = tr("Discard and close")});
  connect(dialog, &Dialog::accepted, this, close);
}

TableBrowser* TableTabs::current() {
  const TableName& name = session_.currentTable();
  if (name.text().empty()) return nullptr;
  add(name);
  Tab& tab = tabs_.at(name);
  if (!tab.browser) {
    tab.browser = new TableBrowser(session_, name);
    stack_->addWidget(tab.browser);
    connect(&tab.browser->table(), &OpenTable::changesChanged, this, &TableTabs::refreshTabs);
  }
  tab.lastShown = ++showings_;
  stack_->setCurrentWidget(tab.browser);
  const QSignalBlocker quiet(bar_);
  bar_->setCurrentIndex(indexOf(name));
  return tab.browser;
}

void TableTabs::showEvent(QShowEvent* /*event*/) { followSession(); }

// Tables that were only chosen on other pages get no tab.
void TableTabs::followSession() {
  if (!isVisible() || !session_.catalog() || !*session_.catalog() || !TableNotes::of(session_).loaded())
    return;
  if (!std::exchange(restored_, true)) restore();
  for (const auto& [name, tab] : std::map(tabs_)) {
    if (!session_.table(name) && name != session_.currentTable() && stagedIn(name) == 0) remove(name);
  }
  current();
  refreshTabs();
}

void TableTabs::restore() {
  const TableNotes& notes = TableNotes::of(session_);
  const TableName front = notes.note(frontTabNote()).value_or("");
  for (const QString& name : toQString(notes.note(openTabsNote()).value_or("")).split('\n')) {
    if (session_.table(name.toStdString())) add(name.toStdString());
  }
  if (mayChooseTable_ && session_.table(front)) session_.setCurrentTable(front);
}

void TableTabs::refreshTabs() {
  QStringList names;
  for (int index = 0; index < bar_->count(); ++index) {
    names += bar_->tabData(index).toString();
    const bool staged = stagedIn(nameAt(index)) > 0;
    bar_->setTabIcon(index, staged ? icon("pencil-fill", Role::Warning) : icon("table"));
    bar_->tabButton(index, QTabBar::RightSide)->setEnabled(bar_->count() > 1);
  }
  if (!restored_) return;
  TableNotes& notes = TableNotes::of(session_);
  notes.setNote(openTabsNote(), names.join('\n').toStdString());
  notes.setNote(frontTabNote(), session_.currentTable().text());
}

}  // namespace rowscope::ui
