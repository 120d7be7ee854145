#include "ui/monitor/table_choice.h"

#include <set>

#include "ui/widgets/format.h"

namespace rowscope::ui {

TableChoice::TableChoice() {
  setObjectName(QStringLiteral("table"));
  addItem(tr("All user tables"));
  setMinimumWidth(150);
  setMaximumWidth(220);
  setAccessibleName(tr("Table"));
}

void TableChoice::list(const monitor::Snapshot& snapshot) {
  std::set<QString> names;
  for (size_t i = 0; i < snapshot.regions.size(); ++i) {
    if (i == 0 || snapshot.regions[i].table != snapshot.regions[i - 1].table)
      names.insert(toQString(snapshot.regions[i].table.text()));
  }
  if (currentIndex() > 0) names.insert(currentText());
  const QSignalBlocker quiet(this);
  for (int i = count() - 1; i > 0; --i) {
    if (!names.contains(itemText(i))) removeItem(i);
  }
  int at = 1;
  for (const QString& name : names) {
    if (itemText(at) != name) insertItem(at, name);
    ++at;
  }
}

std::optional<TableName> TableChoice::table() const {
  if (currentIndex() == 0) return {};
  return currentText().toStdString();
}

void TableChoice::choose(const TableName& table) {
  const QString name = toQString(table.text());
  if (findText(name) < 0) addItem(name);
  setCurrentText(name);
}

}  // namespace rowscope::ui
