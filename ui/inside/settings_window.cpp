#include "ui/inside/settings_window.h"

#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

SettingsWindow::SettingsWindow(QWidget* parent, Session& session)
    : LookWindow(parent, tr("The sandbox's settings"),
                 tr("They take effect at once, and are kept. Small sizes make flushes and splits happen "
                    "within seconds.")),
      session_(session),
      banner_(new Banner),
      sheet_(named("settingsList", new SheetView)),
      state_(new StateView(new Card(column({sheet_}), 0))),
      meaning_(named("meaning", new Label)),
      value_(named("settingValue", monoEdit())) {
  auto* apply = named("apply", button(tr("Apply"), nullptr, ButtonKind::Primary));
  auto* restore = named("restore", button(tr("Restore the default")));
  meaning_->setWordWrap(true);
  sheet_->setAccessibleName(windowTitle());
  value_->setAccessibleName(tr("Value"));
  QWidget* editor = boxed(row({{value_, 1}, restore, apply}));
  editor->setDisabled(session.readOnly());
  setBody(column({banner_, {state_, 1}, meaning_, editor}));
  connect(value_, &QLineEdit::returnPressed, apply, &QPushButton::click);
  connect(apply, &QPushButton::clicked, this, [this] { change(value_->text().trimmed().toStdString()); });
  connect(restore, &QPushButton::clicked, this, [this] { change({}); });
  connect(banner_, &Banner::runningChanged, this, [this] {
    if (!banner_->running()) load();
  });
  state_->showLoading(tr("Reading…"));
  load();
}

void SettingsWindow::load() {
  job_.run([client = session_.client()](
               const api::Context& context) { return client->call(api::ListSettings{}, context); },
           [this](Result<std::vector<api::Setting>> settings) {
             if (!settings) return state_->showError(settings.error(), [this] { load(); });
             const bool isFirst = settings_.empty();
             settings_ = *std::move(settings);
             Sheet sheet{{{tr("Setting"), 410}, {tr("Value"), 120}, {tr("Meaning"), 430, false}}};
             for (const api::Setting& setting : settings_) {
               sheet.add({toQString(setting.name), toQString(setting.value), showPhrase({setting.meaning})},
                         setting.value == setting.defaultValue ? Role::Text : Role::Accent);
             }
             sheet_->setSheet(std::move(sheet));
             state_->showContent();
             if (!isFirst) return;
             connect(sheet_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                     &SettingsWindow::showCurrent);
             sheet_->selectRow(0);
           });
}

void SettingsWindow::showCurrent() {
  const int index = sheet_->currentIndex().row();
  if (index < 0) return;
  const api::Setting& setting = settings_[index];
  meaning_->setText(showPhrase({setting.meaning}) + ' ' +
                    tr("Default: %1").arg(toQString(setting.defaultValue)));
  value_->setText(toQString(setting.value));
}

void SettingsWindow::change(const std::string& value) {
  const int index = sheet_->currentIndex().row();
  if (index < 0) return;
  const api::Setting& setting = settings_[index];
  if (value.empty()) value_->setText(toQString(setting.defaultValue));
  const api::ChangeSettings request{.values = {{setting.name, value}}};
  banner_->run(tr("Changing…"), tr("Changed"),
               session_.commandLog().logged(
                   tr("Change a setting"), {script::CliCommand{{"settings", setting.name + '=' + value}}},
                   [client = session_.client(), request](const api::Context& context) {
                     return client->call(request, context);
                   }));
}

}  // namespace rowscope::ui
