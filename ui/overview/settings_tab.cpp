#include "ui/overview/settings_tab.h"

#include "api/internals.h"
#include "ui/overview/chart_card.h"
#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

using monitor::SettingRow;

SettingsTab::SettingsTab(MonitorPage& page)
    : InspectionTab(page, {}),
      isSandbox_(page.session().client()->hasInternals()),
      search_(named("search", searchEdit(tr("Search names and values")))),
      change_(named("change", button(tr("Change…"), "pencil"))),
      list_(
          new Listing<SettingRow>(tr("Settings"), columns(), [](const SettingRow& row) { return row.name; })),
      charts_{new ChartCard(page), new ChartCard(page)} {
  list_->view().setTextElideMode(Qt::ElideRight);
  charts_[0]->setFigure(monitor::Level::Server, monitor::Figure::RecentHitRatio);
  charts_[1]->setFigure(monitor::Level::Server, monitor::Figure::MemStoreBytes);
  QWidget* effects = boxed(column({charts_[0], charts_[1]}, 10));
  setContent({row({{search_, 1}, change_}, 10), 1},
             row({{new Card(column({list_}), 0), 7}, {effects, 3}}, 10));
  if (!isSandbox_) {
    change_->hide();
    effects->hide();
  }

  connect(search_, &QLineEdit::textChanged, this, &SettingsTab::listMatches);
  connect(list_->view().selectionModel(), &QItemSelectionModel::selectionChanged, this, &SettingsTab::offer);
  connect(change_, &QPushButton::clicked, this,
          [this] { askToChange(list_->at(list_->view().selectionModel()->selectedRows().front().row())); });
  list_->onActivated([this](const SettingRow& setting) {
    if (isSandbox_ && this->page().canChange()) askToChange(setting);
  });
}

std::vector<ListColumn<SettingRow>> SettingsTab::columns() const {
  const auto tone = [](const SettingRow& row) { return row.isDefault ? Role::Text : Role::Accent; };
  return {{.title = tr("Setting"),
           .width = 340,
           .text = [](const SettingRow& row) { return toQString(row.name); },
           .tone = tone,
           .help = tr("Those that differ from their default come first, in colour.")},
          {.title = tr("Value"),
           .width = isSandbox_ ? 96 : 340,
           .text = [](const SettingRow& row) { return toQString(row.value); },
           .mono = true,
           .tone = tone},
          {.title = isSandbox_ ? tr("Meaning") : tr("Set by"),
           .width = isSandbox_ ? 280 : 150,
           .text =
               [this](const SettingRow& row) {
                 return isSandbox_ ? showPhrase({row.meaning}) : toQString(row.source);
               },
           .tone = [](const SettingRow& /*row*/) { return Role::Dim; }}};
}

void SettingsTab::refresh() {
  InspectionTab::refresh();
  offer();
  if (!isSandbox_ || page().timeline().inRecording()) return;
  for (ChartCard* chart : charts_) chart->plot(ChartCard::firstServers(*page().shown()));
}

void SettingsTab::offer() {
  change_->setEnabled(page().canChange() && list_->view().selectionModel()->hasSelection());
  change_->setToolTip(page().whyNoChange());
}

void SettingsTab::read(const ServerName& server, bool anew) {
  if (anew) settings_.reset();
  if (!settings_) list_->showLoading(tr("Reading the settings…"));
  job_.run(
      [target = targetFor(server)](const api::Context& context) {
        return monitor::readSettings(*target.client, *target.snapshot, target.server,
                                     context.within(kPatience));
      },
      [this](Result<std::vector<SettingRow>> settings) {
        settings_.reset();
        if (!settings) return list_->showError(settings.error(), [this] { readAgain(); });
        settings_ = *std::move(settings);
        listMatches();
      });
}

void SettingsTab::listMatches() {
  if (!settings_) return;
  std::vector<SettingRow> matches = *settings_;
  std::erase_if(matches, [this](const SettingRow& row) {
    return !toQString(row.name + ' ' + row.value + ' ' + row.meaning)
                .contains(search_->text(), Qt::CaseInsensitive);
  });
  list_->display(std::move(matches), {"search", tr("No setting matches"), {}});
}

void SettingsTab::askToChange(const SettingRow& setting) {
  Session& session = page().session();
  auto* dialog = new Dialog(window(), tr("Change a setting of %1").arg(session.name()), tr("Change"));
  auto* value = named("value", monoEdit(toQString(setting.defaultValue)));
  value->setText(toQString(setting.value));
  value->selectAll();
  dialog->add(field(toQString(setting.name), value,
                    showPhrase({setting.meaning}) + '\n' +
                        tr("It takes effect at once, on every server. Leave it empty for the default, %1.")
                            .arg(toQString(setting.defaultValue))));
  value->setFocus();
  dialog->onConfirm([&session, value, name = setting.name]() -> Result<Dialog::Work> {
    const std::string text = value->text().trimmed().toStdString();
    return session.commandLog().logged(
        tr("Change a setting"), {script::CliCommand{{"settings", name + '=' + text}}},
        [client = session.client(), name, text](const api::Context& context) {
          return client->call(api::ChangeSettings{.values = {{name, text}}}, context);
        });
  });
  connect(dialog, &Dialog::accepted, this, &SettingsTab::readAgain);
  dialog->open();
}

}  // namespace rowscope::ui
