#include "ui/families/families_page.h"

#include <QStackedWidget>
#include <QTabBar>

#include "ui/families/create_table_dialog.h"
#include "ui/families/namespaces_section.h"
#include "ui/families/peers_section.h"
#include "ui/families/snapshots_section.h"
#include "ui/families/tables_section.h"
#include "ui/tables/catalog_view.h"

namespace rowscope::ui {

FamiliesPage::FamiliesPage(Session& session)
    : Page(tr("Families"), session.readOnly() ? tr("How tables are stored. This connection is read-only.")
                                              : tr("Create tables, and tune how they are stored.")) {
  auto* tabs = named("sections", new QTabBar);
  auto* sections = new QStackedWidget;
  tabs->setExpanding(false);
  tabs->setDrawBase(false);
  tabs->setUsesScrollButtons(false);
  tabs->setAccessibleName(tr("What to manage"));
  const auto addSection = [&](const QString& title, QWidget* section) {
    const int index = tabs->addTab(title);
    sections->addWidget(section);
    addAction(title, tabs, [tabs, index] { tabs->setCurrentIndex(index); });
  };
  addSection(tr("Schemas"), new CatalogView(session, new TablesSection(session)));
  addSection(tr("Snapshots"), new SnapshotsSection(session));
  addSection(tr("Namespaces"), new NamespacesSection(session));
  addSection(tr("Replication"), new PeersSection(session));
  connect(tabs, &QTabBar::currentChanged, sections, &QStackedWidget::setCurrentIndex);

  QAction* create =
      addCommand(*this, "newTable", tr("New table…"), QKeySequence::New, [this, &session, tabs] {
        tabs->setCurrentIndex(0);
        (new CreateTableDialog(session, this))->open();
      });

  create->setEnabled(!session.readOnly());
  addToHeader(tabs);
  addToHeader(buttonFor(create, "plus-lg", ButtonKind::Primary));
  setBody(column({sections}));
}

QString FamiliesPage::unsavedWork() const {
  const QStringList tables = findChild<SchemaEditor*>()->editedTables();
  return tables.isEmpty() ? QString() : tr("changes to the schema of %1").arg(tables.join(", "));
}

}  // namespace rowscope::ui
