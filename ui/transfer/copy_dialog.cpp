#include "ui/transfer/copy_dialog.h"

#include <QComboBox>

#include "recipe/splits.h"
#include "transfer/copy.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

CopyDialog::CopyDialog(Session& session, TableName table, QWidget* parent, const Design& design)
    : TransferDialog(session, parent, tr("Copy %1 from %2").arg(toQString(table.text()), session.name()),
                     tr("Copy table"), tr("Row")),
      from_(std::move(table)),
      cluster_(named("targetCluster", new QComboBox)),
      address_(named("targetAddress", monoEdit(tr("hbase://HOST:PORT, then Enter")))),
      table_(named("tableName", monoEdit())),
      key_(named("keyRecipe", monoEdit(tr("The same")))),
      splits_(named("splits", monoEdit(tr("Automatic, or hex:16, or a,b,c")))),
      append_(named("append", new QCheckBox(tr("Add to it if it exists")))) {
  cluster_->addItems({tr("This cluster"), tr("Another address")});
  cluster_->setAccessibleName(tr("To the cluster"));
  address_->setAccessibleName(tr("Another address"));
  address_->setEnabled(false);
  table_->setText(toQString(from_.text() + "_copy"));
  table_->setAccessibleName(tr("Table"));
  key_->setText(toQString(design.recipe));
  splits_->setText(toQString(design.splits));
  setForm(
      column(
          {row({{field(tr("To the cluster"), row({cluster_, {address_, 1}})), 1},
                {field(tr("Table"), row({{table_, 1}, append_})), 1}},
               12),
           row({{field(tr("Row key"), key_,
                       tr("Of key, timestamp and family:qualifier, as in {md5(key, 2)}_{key}.")),
                 1},
                {field(tr("Split points"), splits_, tr("Automatic keeps them, or follows a new key's hash.")),
                 1}},
               12)},
          10),
      tr("Type the cluster's address, and press Enter"));
  table_->setFocus();

  connect(cluster_, &QComboBox::currentIndexChanged, this, &CopyDialog::chooseCluster);
  // Half an address may be another machine's, so nothing is dialled until the user has finished it.
  connect(address_, &QLineEdit::editingFinished, this, &CopyDialog::chooseCluster);
  connect(address_, &QLineEdit::textEdited, this, [this] {
    target_ = "";
    formChanged();
  });
  watch({table_, key_, splits_, append_});
  listClusters();
}

void CopyDialog::listClusters() {
  if (!session().address().empty())
    cluster_->insertItem(1, Session::nameOf({}), toQString(connect::defaultAddress()));
  profilesJob_.run(
      [](const api::Context& /*context*/) {
        return connect::ProfileStore().list().value_or(std::vector<connect::Profile>());
      },
      [this](const std::vector<connect::Profile>& profiles) {
        for (const connect::Profile& profile : profiles) {
          const QString name = toQString(profile.name);
          if (profile.name != session().address())
            cluster_->insertItem(cluster_->count() - 1, profileIcon(profile.colour), name, name);
        }
      });
}

void CopyDialog::chooseCluster() {
  const bool typed = cluster_->currentIndex() == cluster_->count() - 1;
  address_->setEnabled(typed);
  std::optional<std::string> target;
  if (cluster_->currentIndex() > 0)
    target = typed ? typedAddress(address_->text()) : cluster_->currentData().toString().toStdString();
  if (std::exchange(target_, target) == target) return;
  if (!table_->isModified()) table_->setText(toQString(target ? from_.text() : from_.text() + "_copy"));
  formChanged();
}

Result<TransferDialog::Task> CopyDialog::task() const {
  if (target_ == "") return Error(ErrorCode::InvalidArgument, {});
  if (!target_ && session().readOnly()) {
    return Error(ErrorCode::ReadOnly,
                 tr("Choose another cluster to copy to, or untick Read-only for this one under Connections.")
                     .toStdString());
  }
  transfer::Copy copy{
      .from = from_, .to = table_->text().trimmed().toStdString(), .append = append_->isChecked()};
  Task task{.arguments = {"copy", copy.from.text(), copy.to.text()}};
  const auto flag = [&](const char* name, const std::string& text) {
    task.arguments.insert(task.arguments.end(), {name, text});
    return text;
  };
  if (target_) flag("--to", *target_);
  if (!key_->text().isEmpty()) {
    RS_LET(copy.key, recipe::Recipe::parse(flag("--key", key_->text().toStdString())));
  }
  if (!splits_->text().trimmed().isEmpty()) {
    RS_LET(copy.splits, recipe::parseSplits(flag("--splits", splits_->text().trimmed().toStdString())));
  }
  if (copy.append) task.arguments.emplace_back("--append");
  if (!target_) task.written = copy.to;

  const auto source = session().client();
  const auto openTarget =
      [source, address = target_](const api::Context& context) -> Result<std::shared_ptr<client::Client>> {
    if (!address) return source;
    RS_LET(const auto connection, connect::open(*address, context));
    return connection.client;
  };
  task.preview = [=](const api::Context& context) -> Result<Sample> {
    RS_LET(const auto target, openTarget(context));
    RS_LET(auto rows, transfer::previewCopy(*source, *target, copy, context));
    return rows;
  };
  task.run = [=](const api::Context& context, const Report& report) -> Result<Ending> {
    RS_LET(const auto target, openTarget(context));
    return writeRows(copy.to, tr("Row"), 0, report, [&](const transfer::Observer& observer) {
      return transfer::copyTable(*source, *target, copy, observer, context);
    });
  };
  return task;
}

}  // namespace rowscope::ui
