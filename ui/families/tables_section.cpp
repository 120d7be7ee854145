#include "ui/families/tables_section.h"

#include "browse/schema_edit.h"
#include "ui/families/guard_dialog.h"
#include "ui/families/snapshots_section.h"
#include "ui/session/session.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

TablesSection::TablesSection(Session& session)
    : session_(session),
      banner_(new Banner),
      editor_(new SchemaEditor(session)),
      access_(new StateView(editor_)),
      name_(new ElidedLabel({}, TextStyle::Heading)),
      state_(named("tableState", new Badge)),
      snapshot_(addCommand(*this, "snapshotTable", tr("Snapshot…"), {},
                           [this] { SnapshotsSection::askToTake(session_, this); })),
      enable_(addCommand(*this, "enable", tr("Enable"), {}, [this] { enable(); })),
      disable_(addCommand(*this, "disable", tr("Disable…"), {}, [this] { askToDisable(); })),
      truncate_(addCommand(*this, "truncate", tr("Truncate…"), {}, [this] { askToTruncate(); })),
      drop_(addCommand(*this, "drop", tr("Drop…"), {}, [this] { askToDrop(); })) {
  setLayout(column(
      {row({name_, state_, Stretch{}, buttonFor(snapshot_, "camera"), buttonFor(enable_, "play-circle"),
            buttonFor(disable_, "pause-circle"), buttonFor(truncate_, "eraser"), buttonFor(drop_, "trash3")}),
       {new Card(column({access_}), 14), 1},
       banner_},
      10));
  connect(banner_, &Banner::runningChanged, this, [this] {
    if (!banner_->running()) session_.refreshCatalog();
    showTable();
  });
  connect(&session, &Session::catalogChanged, this, &TablesSection::showTable);
  connect(&session, &Session::currentTableChanged, this, &TablesSection::showTable);
  showTable();
}

void TablesSection::showTable() {
  const browse::TableEntry* table = session_.table(session_.currentTable());
  setEnabled(table != nullptr);
  for (QAction* change : actions()) change->setEnabled(table && !session_.readOnly() && !banner_->running());
  if (!table) return;
  name_->setText(toQString(table->schema.name.text()));
  const QStringList states = {tr("Enabled"), tr("Disabled"), tr("Disabling"), tr("Enabling")};
  state_->setText(states.at(static_cast<int>(table->state)));
  state_->setRole(table->enabled() ? Role::Good : Role::Warning);
  enable_->setVisible(!table->enabled());
  disable_->setVisible(table->enabled());
  if (table->schema.families.empty()) {
    return access_->showEmpty("lock", tr("You may not see this table's schema"),
                              tr("HBase shows it to users with the CREATE or ADMIN permission."));
  }
  editor_->setSchema(table->schema);
  access_->showContent();
}

void TablesSection::enable() {
  banner_->run(tr("Enabling %1…").arg(name_->text()), tr("Enabled %1").arg(name_->text()),
               session_.commandLog().perform(tr("Enable table"),
                                             {api::EnableTable{.table = session_.currentTable()}}));
}

void TablesSection::askToDisable() {
  const Dialog* dialog = askToConfirm(
      window(),
      {.title = tr("Disable %1?").arg(name_->text()),
       .consequence = tr("Its rows are kept, but every read and write will fail until it is enabled again."),
       .cluster = session_.name(),
       .confirmText = tr("Disable table"),
       .nameToType = name_->text(),
       .work = session_.commandLog().perform(tr("Disable table"),
                                             {api::DisableTable{.table = session_.currentTable()}})});
  connect(dialog, &Dialog::finished, &session_, &Session::refreshCatalog);
}

void TablesSection::askToTruncate() {
  const TableName table = session_.currentTable();
  const auto plan = [table](client::Client& client, const api::Context& context) {
    return browse::planTruncate(client, table, context);
  };
  (new GuardDialog(session_, this,
                   {tr("Truncate %1?").arg(name_->text()),
                    tr("Every row will be deleted. The families and split points stay."),
                    tr("Truncate table"), table, plan}))
      ->open();
}

void TablesSection::askToDrop() {
  const TableName table = session_.currentTable();
  const auto plan = [table](client::Client& client, const api::Context& context) {
    return browse::planDrop(client, table, context);
  };
  (new GuardDialog(session_, this,
                   {tr("Drop %1?").arg(name_->text()), tr("The table and all its rows will be deleted."),
                    tr("Drop table"), table, plan}))
      ->open();
}

}  // namespace rowscope::ui
