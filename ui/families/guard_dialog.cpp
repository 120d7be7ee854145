#include "ui/families/guard_dialog.h"

#include <QDateTime>

#include <atomic>

#include "ui/session/session.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

GuardDialog::GuardDialog(Session& session, QWidget* parent, const DestructiveStep& step)
    : Dialog(parent->window(), step.title, step.confirmText, ButtonKind::Danger) {
  setMinimumWidth(560);
  add(paragraph(step.consequence));
  if (step.detail) add(step.detail);
  addCluster(session.name());

  auto* backUp = named("snapshotFirst", new QCheckBox(tr("Take a snapshot first")));
  auto* snapshotName = named("snapshotName", monoEdit());
  snapshotName->setText(snapshotNameFor(step.table));
  snapshotName->setAccessibleName(tr("Snapshot name"));
  backUp->setChecked(true);
  add(column(
      {row({backUp, {snapshotName, 1}}, 12),
       hint(tr("It copies no data, and Snapshots on the Families page brings the table back from it."))},
      4));
  connect(backUp, &QCheckBox::toggled, snapshotName, &QWidget::setEnabled);
  requireTyped(toQString(step.table.text()));

  // Once the snapshot is there, a second try of the step must not stumble over it.
  const auto saved = std::make_shared<std::atomic<bool>>(false);
  onConfirm([=, &log = session.commandLog()]() -> Result<Work> {
    Work destroy = log.perform(step.confirmText, step.plan);
    if (!backUp->isChecked() || *saved) return destroy;
    const api::TakeSnapshot snapshot{.name = snapshotName->text().trimmed().toStdString(),
                                     .table = step.table};
    return [=, save = log.perform(tr("Take snapshot"), {snapshot}),
            failed = tr("Nothing was deleted, because the snapshot failed").toStdString()](
               const api::Context& context) -> Result<void> {
      if (const auto taken = save(context); !taken) return taken.error().during(failed);
      *saved = true;
      return destroy(context);
    };
  });
  connect(this, &Dialog::finished, &session, &Session::refreshCatalog);
  connect(this, &Dialog::accepted, &session,
          [&session, table = step.table] { emit session.tableRewritten(table); });
}

QString GuardDialog::snapshotNameFor(const TableName& table) {
  return toQString(table.text()).replace(':', '_') +
         QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
}

}  // namespace rowscope::ui
