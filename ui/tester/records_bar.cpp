#include "ui/tester/records_bar.h"

#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

#include <set>

#include "recipe/times.h"
#include "tester/input/generator.h"
#include "tester/input/presets.h"
#include "ui/tester/parts.h"
#include "ui/tester/tester_text.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

RecordsBar::RecordsBar(Session& session, StudyModel& model)
    : session_(session),
      model_(model),
      source_(named("source", button(tr("Choose records"), "database"))),
      count_(named("recordCount", new Label(tr("Records"), TextStyle::Strong))),
      time_(named("timeColumn", new QComboBox)),
      window_(named("window", new QComboBox)),
      servers_(named("servers", new QSpinBox)),
      splitAt_(named("splitAt", new QSpinBox)) {
  source_->setMenu(new QMenu(this));
  source_->setMinimumWidth(200);
  time_->setFixedWidth(170);
  window_->setFixedWidth(150);
  servers_->setRange(1, tester::kMaxServers);
  servers_->setValue(model.study().conditions.servers);
  splitAt_->setRange(0, INT32_MAX);
  splitAt_->setSingleStep(10'000);
  splitAt_->setGroupSeparatorShown(true);
  splitAt_->setSpecialValueText(tr("Never"));
  splitAt_->setKeyboardTracking(false);
  splitAt_->setToolTip(tr("A region splits in two when it holds this many rows"));
  setLayout(row({column({count_, source_}, 4), field(tr("Time column"), time_), field(tr("Window"), window_),
                 Stretch{}, field(tr("Servers"), servers_), field(tr("Split at rows"), splitAt_)},
                12));

  connect(source_->menu(), &QMenu::aboutToShow, this, &RecordsBar::offerSources);
  for (QComboBox* box : {time_, window_})
    connect(box, &QComboBox::currentIndexChanged, this, &RecordsBar::applyConditions);
  for (QSpinBox* box : {servers_, splitAt_})
    connect(box, &QSpinBox::valueChanged, this, &RecordsBar::applyConditions);
  connect(&model, &StudyModel::opened, this, &RecordsBar::showStudy);
  connect(&model, &StudyModel::outcomeChanged, this, &RecordsBar::showChoicesMade);
  showStudy();
}

void RecordsBar::offerSources() {
  using Kind = tester::Source::Kind;
  QMenu& menu = *source_->menu();
  menu.clear();
  qDeleteAll(menu.findChildren<QMenu*>());
  menu.addAction(tr("CSV file…"), this, [this] { openFile(Kind::Csv, "UTF-8"); });
  menu.addAction(tr("CSV file in GBK or GB18030…"), this, [this] { openFile(Kind::Csv, "GB18030"); });
  menu.addAction(tr("List of keys…"), this, [this] { openFile(Kind::Keys, "UTF-8"); });
  addTableMenu(menu, tr("Sample of a live table"), session_,
               [this](const TableName& table) { model_.openTable(table, {}, {}, toQString(table.text())); });
  menu.addAction(tr("Generator…"), this, &RecordsBar::editGenerator);
  menu.addSeparator();
  for (const std::string_view name : tester::kPresetNames) {
    menu.addAction(TesterText::preset(name), this, [this, name] { openPreset(name); });
  }
}

void RecordsBar::openPreset(std::string_view name) {
  if (const auto study = tester::presetStudy(name)) model_.open(*study, {}, false);
}

void RecordsBar::openSource(const tester::Source& source, const QString& title) {
  tester::Study study = model_.study();
  study.source = source;
  model_.open(std::move(study), title, true);
}

void RecordsBar::openFile(tester::Source::Kind kind, const std::string& encoding) {
  const QString filter =
      kind == tester::Source::Kind::Csv ? tr("CSV files (*.csv *.tsv *.txt);;All files (*)") : QString();
  chooseFile(this, tr("Choose records"), filter, {}, [this, kind, encoding](const QString& path) {
    openSource({kind, path.toStdString(), 0, encoding}, QFileInfo(path).fileName());
  });
}

void RecordsBar::editGenerator() {
  tester::Source source = model_.study().source;
  if (source.kind != tester::Source::Kind::Generator)
    source = {.location = "id = sequence(1); time = clock(2024-01-01, 1s)"};
  auto* dialog = new Dialog(this, tr("Generate records"), tr("Generate"));
  auto* columns =
      named("generatorColumns", new QPlainTextEdit(toQString(source.location).replace("; ", "\n")));
  columns->setFont(textFont(TextStyle::Mono));
  columns->setTabChangesFocus(true);
  auto* count = named("generatorCount", new QSpinBox);
  count->setRange(1, tester::kMaxRecords);
  count->setGroupSeparatorShown(true);
  count->setValue(static_cast<int>(source.count > 0 ? source.count : tester::Source::kDefaultCount));
  dialog->add({field(tr("A column on each line"), columns, toQString(tester::generatorUsage())), 1});
  dialog->add(field(tr("Records"), count));
  const auto typed = [columns] { return columns->toPlainText().trimmed().replace('\n', "; ").toStdString(); };
  dialog->onConfirm([typed]() -> Result<Dialog::Work> {
    return [text = typed()](const api::Context&) -> Result<void> {
      RS_TRY(tester::generateRecords(text, 0));
      return {};
    };
  });
  connect(dialog, &QDialog::accepted, this, [this, typed, count] {
    openSource({.location = typed(), .count = static_cast<uint64_t>(count->value())}, {});
  });
  dialog->resize(620, 0);
  dialog->open();
}

void RecordsBar::showStudy() {
  if (!model_.records()) return;
  const QScopedValueRollback filling(showing_, true);
  const tester::Study& study = model_.study();
  QString title = model_.title().isEmpty() ? tr("Generated") : model_.title();
  for (const std::string_view name : tester::kPresetNames) {
    if (tester::presetStudy(name)->source.location == study.source.location) title = TesterText::preset(name);
  }
  source_->setText(plainMenuText(fontMetrics().elidedText(title, Qt::ElideMiddle, 200)));
  count_->setText(tr("Records: %1").arg(showCount(model_.records()->size())));

  time_->clear();
  time_->addItem(tr("Automatic"), QString());
  for (const std::string& name : model_.records()->names) time_->addItem(toQString(name), toQString(name));
  time_->setCurrentIndex(time_->findData(toQString(study.conditions.timeColumn)));
  window_->clear();
  for (const qint64 width : std::set<qint64>{0, 1000, 60'000, 900'000, 3'600'000, 21'600'000, 86'400'000,
                                             604'800'000, study.conditions.windowMs}) {
    window_->addItem(width == 0 ? tr("Automatic") : toQString(recipe::formatDuration(width)), width);
  }
  window_->setCurrentIndex(window_->findData(qint64{study.conditions.windowMs}));
  servers_->setValue(study.conditions.servers);
  splitAt_->setValue(static_cast<int>(study.conditions.splitAtRows));
  showChoicesMade();
}

void RecordsBar::showChoicesMade() {
  const auto& scenario = model_.scenario();
  if (!scenario) return;
  const tester::Windows& windows = scenario->windows;
  const QString column =
      scenario->timeline ? toQString(scenario->records->names[scenario->timeline->column]) : tr("none");
  const QString width =
      windows.byTime() ? toQString(recipe::formatDuration(windows.widthMs)) : tr("by arrival");
  time_->setItemText(0, time_->currentIndex() == 0 ? tr("Auto: %1").arg(column) : tr("Automatic"));
  window_->setItemText(0, window_->currentIndex() == 0 ? tr("Auto: %1").arg(width) : tr("Automatic"));
}

void RecordsBar::applyConditions() {
  if (showing_) return;
  tester::Conditions conditions = model_.study().conditions;
  conditions.timeColumn = time_->currentData().toString().toStdString();
  conditions.windowMs = window_->currentData().toLongLong();
  conditions.servers = servers_->value();
  conditions.splitAtRows = splitAt_->value();
  model_.setConditions(std::move(conditions));
}

}  // namespace rowscope::ui
