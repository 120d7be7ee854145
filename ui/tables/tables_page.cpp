#include "ui/tables/tables_page.h"

#include <QMenu>

#include "ui/session/session.h"
#include "ui/session/table_notes.h"
#include "ui/tables/catalog_view.h"
#include "ui/tables/table_browser.h"
#include "ui/tables/table_tabs.h"
#include "ui/transfer/transfer_actions.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

TablesPage::TablesPage(Session& session)
    : Page(tr("Tables"), session.readOnly()
                             ? tr("Browse and query rows. This connection is read-only.")
                             : tr("Browse, query and edit rows. Changes are staged until you apply them.")),
      tabs_(new TableTabs(session)) {
  auto* transfer = named("transfer", button(tr("Import, export, copy"), "arrow-down-up"));
  transfer->setMenu(new QMenu(transfer));
  transfer->menu()->addActions(addTransferActions(session, this, [this] {
    const TableBrowser* browser = tabs_->current();
    return browser ? browser->scanInView() : std::nullopt;
  }));

  QAction* addRow = addCommand(*this, "addRow", tr("Add row…"), QKeySequence::New,
                               [this] { tabs_->current()->askToAddCell(); });
  QPushButton* add = buttonFor(addRow, "plus-lg", ButtonKind::Primary);
  auto* notesBanner = named("notesBanner", new Banner);
  addToHeader(transfer);
  addToHeader(add);
  setBody(column({notesBanner, {new CatalogView(session, tabs_), 1}}));

  const auto offer = [&session, add, addRow] {
    const browse::TableEntry* table = session.table(session.currentTable());
    addRow->setEnabled(table && table->enabled() && !session.readOnly());
    add->setVisible(table != nullptr);
  };
  const TableNotes& notes = TableNotes::of(session);
  const auto reportNotes = [&notes, notesBanner] {
    if (!notes.failure()) return;
    notesBanner->showMessage(Role::Warning, tr("Decoders and queries will not be remembered"),
                             showMessageOf(*notes.failure()));
  };
  connect(&notes, &TableNotes::failed, this, reportNotes);
  connect(&session, &Session::catalogChanged, this, offer);
  connect(&session, &Session::currentTableChanged, this, offer);
  connect(&session, &Session::rowsWanted, this, [this](const Bytes& start, const Bytes& stop) {
    if (TableBrowser* browser = tabs_->current())
      browser->runQuery({browse::RowQuery::By::Range, {start, stop}});
  });
  offer();
  reportNotes();
}

QString TablesPage::unsavedWork() const { return tabs_->stagedWork().join('\n'); }

}  // namespace rowscope::ui
