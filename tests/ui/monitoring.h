#pragma once

#include <QAction>
#include <QTableView>

#include "desktop.h"

// Steps that the tests of the monitoring pages share.

namespace rowscope::testing {

/// A column's texts from top to bottom, with spaces between them.
QString columnText(const QTableView& view, const QString& title);

/// Opens the menu of a button, or finds one that is open, and triggers the entry that starts with `text`.
void chooseEntry(QMenu& menu, const QString& text);
void chooseEntry(const QObject& parent, const char* buttonName, const QString& text);

void doubleClickCell(QAbstractItemView& view, int row, int column);
void dragMouse(QWidget& widget, QPoint from, QPoint to);
void turnWheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {});

/// Clicks a tab of the Overview page, and returns it.
QWidget& openTab(Desktop& desktop, const QString& title);

/// Reads one row many times, behind the window's back.
void readOften(Desktop& desktop, const TableName& table, const Bytes& row, int times = 200);

/// A row for each letter, with the letter as its key.
std::vector<Mutation> letterRows();

}  // namespace rowscope::testing
