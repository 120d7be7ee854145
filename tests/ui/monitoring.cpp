#include "monitoring.h"

#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace rowscope::testing {

QString columnText(const QTableView& view, const QString& title) {
  const QAbstractItemModel& model = *view.model();
  QStringList found;
  for (int column = 0; column < model.columnCount(); ++column) {
    if (model.headerData(column, Qt::Horizontal) != title) continue;
    for (int row = 0; row < model.rowCount(); ++row) found += model.index(row, column).data().toString();
  }
  return found.join(' ');
}

void chooseEntry(QMenu& menu, const QString& text) {
  for (QAction* action : menu.actions()) {
    if (!action->isEnabled() || !action->text().startsWith(text)) continue;
    menu.hide();
    return action->trigger();
  }
  failSetUp(makeError(ErrorCode::Failed, "The menu does not offer {}", text.toStdString()));
}

void chooseEntry(const QObject& parent, const char* buttonName, const QString& text) {
  auto& button = shown<QPushButton>(parent, buttonName);
  waitUntil([&] { return button.isEnabled(); }, buttonName);
  emit button.menu()->aboutToShow();
  chooseEntry(*button.menu(), text);
}

void doubleClickCell(QAbstractItemView& view, int row, int column) {
  clickCell(view, row, column);
  QTest::mouseDClick(view.viewport(), Qt::LeftButton, {},
                     view.visualRect(view.model()->index(row, column)).center());
}

void dragMouse(QWidget& widget, QPoint from, QPoint to) {
  QTest::mousePress(&widget, Qt::LeftButton, {}, from);
  for (const QPoint step : {(from + to) / 2, to}) {
    QMouseEvent move(QEvent::MouseMove, step, widget.mapToGlobal(step), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &move);
  }
  QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

void turnWheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
  QWheelEvent turn(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase,
                   false);
  QCoreApplication::sendEvent(&widget, &turn);
}

QWidget& openTab(Desktop& desktop, const QString& title) {
  auto& tabs = shown<QTabWidget>(desktop.open("overview"), "overviewTabs");
  for (int tab = 0; tab < tabs.count(); ++tab) {
    if (tabs.tabText(tab) == title)
      QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(tab).center());
  }
  waitUntil([&] { return tabs.tabText(tabs.currentIndex()) == title; }, "the tab");
  return *tabs.currentWidget();
}

void readOften(Desktop& desktop, const TableName& table, const Bytes& row, int times) {
  desktop.elsewhere([&](client::Client& client) {
    for (auto& read : client.batch(table, std::vector<Action>(times, Get(row)))) must(std::move(read));
  });
}

std::vector<Mutation> letterRows() {
  std::vector<Mutation> rows;
  for (char letter = 'a'; letter <= 'z'; ++letter)
    rows.push_back(Mutation::put(Bytes(1, letter)).add("a", "q", "v"));
  return rows;
}

}  // namespace rowscope::testing
