#include "ui/transfer/transfer_actions.h"

#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/transfer/copy_dialog.h"
#include "ui/transfer/export_dialog.h"
#include "ui/transfer/import_dialog.h"

namespace rowscope::ui {

QList<QAction*> addTransferActions(Session& session, QWidget* page,
                                   const std::function<std::optional<Scan>()>& query) {
  const auto add = [page](const char* name, const char* iconName, const QString& text, auto makeDialog) {
    return named(name, page->addAction(icon(iconName), text, page, [makeDialog] { makeDialog()->open(); }));
  };
  QAction* import = add("importFile", "box-arrow-in-down", ImportDialog::tr("Import…"),
                        [&session, page] { return new ImportDialog(session, session.currentTable(), page); });
  QAction* save = add("exportTable", "box-arrow-up", ExportDialog::tr("Export…"), [&session, page, query] {
    return new ExportDialog(session, session.currentTable(), query ? query() : std::nullopt, page);
  });
  QAction* copy = add("copyTable", "files", CopyDialog::tr("Copy table…"),
                      [&session, page] { return new CopyDialog(session, session.currentTable(), page); });

  const auto offer = [=, &session] {
    const browse::TableEntry* table = session.table(session.currentTable());
    import->setEnabled(!session.readOnly());
    save->setEnabled(table && table->enabled());
    copy->setEnabled(table && table->enabled());
  };
  QObject::connect(&session, &Session::catalogChanged, page, offer);
  QObject::connect(&session, &Session::currentTableChanged, page, offer);
  offer();
  return {import, save, copy};
}

}  // namespace rowscope::ui
