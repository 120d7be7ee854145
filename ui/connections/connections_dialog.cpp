#include "ui/connections/connections_dialog.h"

#include <QPointer>

#include "connect/address.h"
#include "connect/profile_store.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

using connect::Profile;

ConnectionsDialog::ConnectionsDialog(QWidget* parent, const std::string& cluster, bool withDoctor,
                                     Guard guard)
    : QDialog(parent),
      guard_(std::move(guard)),
      list_(new QListWidget),
      form_(new ProfileForm),
      doctor_(new DoctorView),
      banner_(named("report", new Banner)),
      delete_(named("delete", button(tr("Delete…"), "trash3"))) {
  setWindowTitle(tr("Connections"));
  list_->setAccessibleName(tr("Connections"));
  list_->setFrameShape(QFrame::NoFrame);
  list_->setFixedWidth(200);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* test = named("test", button(tr("Test"), "heart-pulse"));
  auto* close = button(tr("Close"));
  auto* keep = named("save", button(tr("Save")));
  auto* open = named("connect", button(tr("Save and connect"), nullptr, ButtonKind::Primary));
  QBoxLayout* inset = column({list_});
  inset->setContentsMargins(5, 5, 5, 5);
  QBoxLayout* profiles = column({{new Card(column({inset}), 0), 1}, delete_}, 14);
  QBoxLayout* details = column({form_, {doctor_, 1}, banner_, row({test, Stretch{}, close, keep, open})}, 14);
  frameDialog(*this, windowTitle(), column({{row({profiles, {details, 1}}, 20), 1}}, 14));
  resize(900, 690);
  open->setDefault(true);
  form_->load({}, true);
  form_->setFocus();

  connect(list_, &QListWidget::currentRowChanged, this, &ConnectionsDialog::showSelected);
  connect(form_, &ProfileForm::siteFileWanted, this, &ConnectionsDialog::chooseSiteFile);
  connect(doctor_, &DoctorView::addressChosen, this, [this](const std::string& address) {
    form_->setAddress(address);
    examine();
  });
  connect(test, &QPushButton::clicked, this, &ConnectionsDialog::examine);
  connect(close, &QPushButton::clicked, this, &QDialog::reject);
  connect(keep, &QPushButton::clicked, this, [this] { save(false); });
  connect(open, &QPushButton::clicked, this, [this] { save(true); });
  connect(delete_, &QPushButton::clicked, this, [this] { guarded([this] { askToDelete(); }); });
  reload(cluster, withDoctor);
}

void ConnectionsDialog::reload(const std::string& toSelect, bool thenExamine) {
  listJob_.run(
      [](const api::Context& /*context*/) { return connect::ProfileStore().list(); },
      [=, this](Result<std::vector<Profile>> profiles) {
        if (!profiles) banner_->showError(profiles.error(), [=, this] { reload(toSelect); });
        profiles_ = std::move(profiles).value_or(std::vector<Profile>());
        {
          const QSignalBlocker quiet(list_);
          list_->clear();
          for (const Profile& profile : profiles_) {
            list_->addItem(new QListWidgetItem(profileIcon(profile.colour), toQString(profile.name)));
          }
          list_->addItem(new QListWidgetItem(icon("plus-lg"), tr("New connection")));
          list_->setCurrentRow(
              static_cast<int>(std::ranges::find(profiles_, toSelect, &Profile::name) - profiles_.begin()));
        }
        delete_->setEnabled(selected() != nullptr);
        if (selected()) form_->load(*selected(), false);
        if (!thenExamine) return;
        if (!selected()) form_->setAddress(toSelect);
        examine();
      });
}

const Profile* ConnectionsDialog::selected() const {
  const int at = list_->currentRow();
  return at >= 0 && std::cmp_less(at, profiles_.size()) ? &profiles_[at] : nullptr;
}

void ConnectionsDialog::showSelected() {
  form_->load(selected() ? *selected() : Profile{}, !selected());
  delete_->setEnabled(selected() != nullptr);
  doctor_->clear();
  banner_->hide();
}

void ConnectionsDialog::examine() {
  const auto profile = form_->profile();
  if (!profile) return banner_->showError(profile.error());
  banner_->hide();
  doctor_->examine(*profile);
}

// Changing a profile closes its cluster.
void ConnectionsDialog::guarded(std::function<void()> change) {
  if (!selected()) return change();
  guard_(selected()->name, [dialog = QPointer(this), change = std::move(change)] {
    if (dialog) change();
  });
}

void ConnectionsDialog::save(bool thenConnect) {
  if (saveJob_.running()) return;
  const auto typed = form_->profile();
  if (!typed) return banner_->showError(typed.error());
  const auto finish = [=, this] {
    if (thenConnect) {
      emit connectWanted(typed->name);
      return accept();
    }
    banner_->showMessage(Role::Good, tr("Saved %1").arg(toQString(typed->name)));
    reload(typed->name);
  };
  if (selected() && *selected() == *typed) return finish();
  guarded([=, this] { store(*typed, finish); });
}

void ConnectionsDialog::store(const Profile& profile, const std::function<void()>& finish) {
  const std::string oldName = selected() ? selected()->name : std::string();
  saveJob_.run(
      [oldName, profile](const api::Context& /*context*/) {
        return oldName.empty() ? connect::ProfileStore().add(profile)
                               : connect::ProfileStore().update(oldName, profile);
      },
      [=, this](const Result<void>& saved) {
        if (!saved) return banner_->showError(saved.error());
        if (!oldName.empty()) emit profileChanged(oldName, profile.name);
        finish();
      });
}

void ConnectionsDialog::askToDelete() {
  const std::string name = selected()->name;
  const Dialog* dialog = askToConfirm(
      this,
      {.title = tr("Delete this connection?"),
       .consequence = tr("Only the saved profile goes. The cluster and its data are not touched."),
       .cluster = toQString(name),
       .confirmText = tr("Delete"),
       .work = [name](const api::Context& /*context*/) { return connect::ProfileStore().remove(name); }});
  connect(dialog, &Dialog::accepted, this, [this, name] {
    emit profileChanged(name, {});
    list_->setCurrentRow(list_->count() - 1);
    reload({});
  });
}

void ConnectionsDialog::chooseSiteFile() {
  chooseFile(this, tr("Choose an hbase-site.xml or a pass"), tr("Site files and passes (*.xml *.pass)"), {},
             [this](const QString& path) { readSiteFile(path); });
}

void ConnectionsDialog::readSiteFile(const QString& path) {
  siteJob_.run([file = path.toStdString()](
                   const api::Context& /*context*/) { return connect::withFileRead({.address = file}); },
               [this](const Result<Profile>& read) {
                 if (!read) return banner_->showError(read.error());
                 banner_->hide();
                 form_->setAddress(read->address);
                 form_->setSecurity(read->security);
               });
}

}  // namespace rowscope::ui
