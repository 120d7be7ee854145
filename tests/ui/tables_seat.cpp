#include "tables_seat.h"

#include <QPointer>

namespace rowscope::testing {

TablesSeat::~TablesSeat() {
  if (desktop.session().connection().kind != connect::AddressKind::HBase) return;
  desktop.elsewhere([this](client::Client& client) {
    for (const TableName& name : made_) {
      must(client.call(api::DisableTable{.table = name}));
      must(client.call(api::DeleteTable{.table = name}));
    }
  });
}

std::vector<Mutation> TablesSeat::numberedRows(int count) {
  std::vector<Mutation> rows;
  for (int row = 0; row < count; ++row)
    rows.push_back(Mutation::put(numbered(row)).add("a", "n", std::to_string(row)));
  return rows;
}

void TablesSeat::browse(const std::vector<Mutation>& rows, const std::vector<Bytes>& splits) {
  table = made_.emplace_back(uniqueName("rows"));
  desktop.createTable(table, rows, splits);
  waitUntil([this] { return tab().table().name() == table && !tab().table().regions().empty(); },
            "the table's tab");
  settle();
}

void TablesSeat::settle() {
  waitUntil([this] { return !model().loading(); }, "the rows");
}

std::string TablesSeat::keys() {
  settle();
  std::string text;
  for (int row = 0; row < model().rowCount(); ++row)
    text += model().headerData(row, Qt::Vertical, Qt::DisplayRole).toString().toStdString() + ' ';
  return text;
}

QString TablesSeat::textOf(const QAbstractItemView& view, const QList<int>& columns) {
  QStringList lines;
  for (int row = 0; row < view.model()->rowCount(); ++row) {
    QStringList cells;
    for (int column = 0; column < view.model()->columnCount(); ++column) {
      if (columns.isEmpty() || columns.contains(column))
        cells += view.model()->index(row, column).data().toString();
    }
    lines += cells.join(',');
  }
  return lines.join('|');
}

void TablesSeat::choose(const QString& entry) {
  QMenu& open = menu();
  for (QAction* action : open.actions()) {
    if (action->objectName() != entry && action->text() != entry) continue;
    return QTest::mouseClick(&open, Qt::LeftButton, {}, open.actionGeometry(action).center());
  }
  failSetUp(makeError(ErrorCode::Failed, "The menu has no entry {}", entry.toStdString()));
}

void TablesSeat::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  desktop.activate();
  QWidget* focused = desktop.window().focusWidget();
  QTest::keyClick(focused ? focused : &desktop.window(), key, modifiers);
}

void TablesSeat::typeInPlace(int row, int column, const QString& text, bool append) {
  clickCell(grid(), row, column);
  press(Qt::Key_Return);
  auto& editor = shown<QLineEdit>(grid());
  if (append) QTest::keyClick(&editor, Qt::Key_End);
  editor.insert(text);
  QTest::keyClick(&editor, Qt::Key_Return);
  // The delegate commits from the event loop.
  QCoreApplication::processEvents();
}

void TablesSeat::apply() {
  click(tab(), "review");
  confirmReview();
}

void TablesSeat::confirmReview() {
  const QPointer<QWidget> dialog = &review();
  click(*dialog, "apply");
  waitUntil([&] { return !dialog || !dialog->isVisible(); }, "the changes to be applied");
  settle();
}

void TablesSeat::write(const Mutation& mutation) {
  desktop.elsewhere([&](client::Client& client) { must(client.mutate(table, mutation)); });
}

Bytes TablesSeat::stored(const Bytes& row, BytesView family, BytesView qualifier) {
  return desktop.elsewhere([&](client::Client& client) {
    return Bytes(must(client.get(table, Get(row))).value(family, qualifier).value_or("(none)"));
  });
}

}  // namespace rowscope::testing
