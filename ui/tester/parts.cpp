#include "ui/tester/parts.h"

#include <QMenu>
#include <QScrollBar>

#include "ui/session/session.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

RebuiltArea::RebuiltArea() {
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
}

void RebuiltArea::rebuild(QLayout* content) {
  const QPoint place(horizontalScrollBar()->value(), verticalScrollBar()->value());
  // The click that led here may still be on its way out of one of the old buttons.
  if (QWidget* old = takeWidget()) old->deleteLater();
  setWidget(boxed(content));
  horizontalScrollBar()->setValue(place.x());
  verticalScrollBar()->setValue(place.y());
}

void addTableMenu(QMenu& menu, const QString& title, const Session& session,
                  const std::function<void(const TableName&)>& chosen) {
  QMenu* tables = menu.addMenu(title);
  for (const browse::TableEntry& entry : session.tables()) {
    tables->addAction(plainMenuText(toQString(entry.schema.name.text())), tables,
                      [chosen, name = entry.schema.name] { chosen(name); });
  }
  tables->setEnabled(!tables->isEmpty());
}

}  // namespace rowscope::ui
