#include "ui/families/snapshots_section.h"

#include <QComboBox>

#include "browse/schema_edit.h"
#include "ui/families/guard_dialog.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

SnapshotsSection::SnapshotsSection(Session& session)
    : ListSection(session,
                  {"snapshotList", "camera", tr("A snapshot keeps a table as it was, by sharing its files."),
                   tr("Listing snapshots…"), tr("No snapshots")},
                  columns(), [](const api::Snapshot& snapshot) { return snapshot.name; }) {
  offer("takeSnapshot", tr("Take snapshot…"), "camera", [this] { askToTake(this->session(), this); });
  offerOnItem("cloneSnapshot", tr("Clone…"), "files",
              [this](const api::Snapshot& snapshot) { askToClone(snapshot); });
  offerOnItem("restoreSnapshot", tr("Restore…"), "arrow-counterclockwise",
              [this](const api::Snapshot& snapshot) { askToRestore(snapshot); });
  offerOnItem("deleteSnapshot", tr("Delete…"), "trash3",
              [this](const api::Snapshot& snapshot) { askToDelete(snapshot); });
}

std::vector<ListColumn<api::Snapshot>> SnapshotsSection::columns() {
  return {{.title = tr("Snapshot"),
           .width = 280,
           .text = [](const api::Snapshot& each) { return toQString(each.name); },
           .mono = true},
          {.title = tr("Table"),
           .width = 200,
           .text = [](const api::Snapshot& each) { return toQString(each.table.text()); },
           .mono = true},
          {.title = tr("Taken"),
           .width = 190,
           .text = [](const api::Snapshot& each) { return showTime(each.createdMs); },
           .mono = true},
          {.title = tr("Expires"), .width = 190, .text = [](const api::Snapshot& each) {
             const bool expires = each.ttlSeconds > 0 && each.ttlSeconds < kForever;
             return expires ? showTime(each.createdMs + (each.ttlSeconds * 1000)) : tr("Never");
           }}};
}

void SnapshotsSection::askToTake(Session& session, QWidget* parent) {
  auto* dialog =
      new Dialog(parent->window(), tr("Take a snapshot on %1").arg(session.name()), tr("Take snapshot"));
  auto* table = named("snapshotOf", new QComboBox);
  auto* name = named("snapshotName", monoEdit());
  auto* flush = named("flushFirst", new QCheckBox(tr("Flush first, so that it holds the latest writes")));
  flush->setChecked(true);
  connect(table, &QComboBox::currentTextChanged, name, [name](const QString& text) {
    if (!name->isModified()) name->setText(GuardDialog::snapshotNameFor(text.toStdString()));
  });
  for (const browse::TableEntry& entry : session.tables())
    table->addItem(toQString(entry.schema.name.text()));
  table->setCurrentText(toQString(session.currentTable().text()));
  dialog->add(field(tr("Table"), table));
  dialog->add(field(tr("Name"), name));
  dialog->add(flush);
  name->setFocus();
  dialog->setConfirmEnabled(table->count() > 0);
  dialog->onConfirm([=, &session] {
    const api::TakeSnapshot take{.name = name->text().trimmed().toStdString(),
                                 .table = table->currentText().toStdString(),
                                 .skipFlush = !flush->isChecked()};
    return session.commandLog().perform(tr("Take snapshot"), {take});
  });
  dialog->open();
}

void SnapshotsSection::askToClone(const api::Snapshot& snapshot) {
  auto* dialog =
      new Dialog(window(), tr("Make a table of %1").arg(toQString(snapshot.name)), tr("Clone snapshot"));
  auto* name = named("tableName", monoEdit());
  name->setText(toQString(snapshot.table.text() + "_clone"));
  dialog->add(
      field(tr("New table"), name,
            tr("It shares the snapshot's files, so it is made at once. The old table stays as it is.")));
  name->setFocus();
  dialog->onConfirm([this, name, snapshot] {
    const api::CloneSnapshot clone{.name = snapshot.name, .table = name->text().trimmed().toStdString()};
    return session().commandLog().perform(tr("Clone snapshot"),
                                          [clone](client::Client& client, const api::Context& context) {
                                            return browse::planClone(client, clone, context);
                                          });
  });
  connect(dialog, &Dialog::finished, &session(), &Session::refreshCatalog);
  dialog->open();
}

void SnapshotsSection::askToRestore(const api::Snapshot& snapshot) {
  const QString table = toQString(snapshot.table.text());
  const QString title = tr("Restore %1?").arg(table);
  if (session().table(snapshot.table)) {
    const auto plan = [snapshot](client::Client& client, const api::Context& context) {
      return browse::planRestore(client, snapshot, context);
    };
    const QString consequence = tr("Its rows and families go back to how they were at %1. All that was "
                                   "written since is deleted, and the table is offline meanwhile.")
                                    .arg(showTime(snapshot.createdMs));
    return (new GuardDialog(session(), this,
                            {title, consequence, tr("Restore snapshot"), snapshot.table, plan}))
        ->open();
  }
  // A clone cannot overwrite a table that someone has made meanwhile.
  const auto plan = [snapshot](client::Client& client, const api::Context& context) {
    return browse::planClone(client, {.name = snapshot.name, .table = snapshot.table}, context);
  };
  const Dialog* dialog = askToConfirm(
      window(),
      {.title = title,
       .consequence =
           tr("The table was dropped. It comes back as it was at %1.").arg(showTime(snapshot.createdMs)),
       .cluster = session().name(),
       .confirmText = tr("Restore snapshot"),
       .destructive = false,
       .work = session().commandLog().perform(tr("Restore snapshot"), plan)});
  connect(dialog, &Dialog::finished, &session(), &Session::refreshCatalog);
}

void SnapshotsSection::askToDelete(const api::Snapshot& snapshot) {
  askToConfirm(window(),
               {.title = tr("Delete snapshot %1?").arg(toQString(snapshot.name)),
                .consequence =
                    tr("%1 can then no longer be brought back from it. Tables that were cloned from it stay.")
                        .arg(toQString(snapshot.table.text())),
                .cluster = session().name(),
                .confirmText = tr("Delete snapshot"),
                .nameToType = toQString(snapshot.table.text()),
                .work = session().commandLog().perform(tr("Delete snapshot"),
                                                       {api::DeleteSnapshot{.name = snapshot.name}})});
}

}  // namespace rowscope::ui
