#include "ui/traffic/traffic_dialog.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QRadioButton>
#include <QSlider>
#include <QSpinBox>

#include "ui/session/sample_traffic.h"
#include "ui/session/session.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

TrafficDialog::TrafficDialog(Session& session, QWidget* parent)
    : Dialog(parent, tr("Traffic on %1").arg(session.name()), tr("Start")),
      pattern_(new QButtonGroup(this)),
      rate_(named("rate", new QSpinBox)),
      readShare_(named("readShare", new QSlider(Qt::Horizontal))),
      mix_(new Label({}, TextStyle::Caption, Role::Dim)),
      table_(named("trafficTable", new QComboBox)),
      consequence_(hint({})) {
  rate_->setRange(0, 1'000'000);
  rate_->setSingleStep(500);
  rate_->setGroupSeparatorShown(true);
  rate_->setSpecialValueText(tr("Flat out"));
  readShare_->setRange(0, 100);
  readShare_->setSingleStep(5);
  readShare_->setAccessibleName(tr("Read share"));
  table_->addItem({});
  for (const browse::TableEntry& entry : session.tables())
    table_->addItem(toQString(entry.schema.name.text()));
  add(makePatterns());
  add(row(
      {field(tr("Operations a second"), rate_), {field(tr("Read share"), column({readShare_, mix_}, 0)), 1}},
      24));
  add(column({field(tr("Table"), table_), consequence_}, 4));
  resize(680, 0);

  const workload::Traffic& last = session.sampleTraffic().settings();
  pattern_->button(static_cast<int>(last.pattern))->setChecked(true);
  pattern_->checkedButton()->setFocus();
  rate_->setValue(qRound(last.rate));
  readShare_->setValue(qRound(100 * last.readShare.value_or(infoOf(last.pattern).readShare)));
  if (last.table) table_->setCurrentText(toQString(last.table->text()));
  describe();

  connect(pattern_, &QButtonGroup::idToggled, this, [this] {
    readShare_->setValue(qRound(100 * infoOf(chosen().pattern).readShare));
    describe();
  });
  connect(readShare_, &QSlider::valueChanged, this, &TrafficDialog::describe);
  connect(table_, &QComboBox::currentIndexChanged, this, &TrafficDialog::describe);
  onConfirm([] { return Work(); });
  connect(this, &QDialog::accepted, &session, [this, &session] { session.sampleTraffic().start(chosen()); });
}

QString TrafficDialog::titleOf(workload::Pattern pattern) {
  return QCoreApplication::translate("Traffic", infoOf(pattern).title);
}

QLayout* TrafficDialog::makePatterns() {
  auto* grid = new QGridLayout;
  grid->setHorizontalSpacing(16);
  grid->setColumnStretch(1, 1);
  for (const workload::PatternInfo& info : workload::patterns()) {
    const int index = static_cast<int>(info.pattern);
    const QString help = QCoreApplication::translate("Traffic", info.help);
    auto* choice = named(info.id, new QRadioButton(titleOf(info.pattern)));
    choice->setAccessibleDescription(help);
    pattern_->addButton(choice, index);
    grid->addWidget(choice, index, 0);
    grid->addWidget(hint(help), index, 1);
    grid->setRowMinimumHeight(index, kControlHeight);
  }
  return grid;
}

workload::Traffic TrafficDialog::chosen() const {
  workload::Traffic traffic{.pattern = static_cast<workload::Pattern>(pattern_->checkedId()),
                            .rate = static_cast<double>(rate_->value()),
                            .readShare = readShare_->value() / 100.0};
  if (table_->currentIndex() > 0) traffic.table = table_->currentText().toStdString();
  return traffic;
}

void TrafficDialog::describe() {
  const workload::Traffic traffic = chosen();
  mix_->setText(tr("%1% reads, %2% writes").arg(readShare_->value()).arg(100 - readShare_->value()));
  table_->setItemText(
      0, tr("Its own: %1").arg(toQString(workload::tableOf({.pattern = traffic.pattern}).text())));
  consequence_->setText(
      traffic.table ? tr("In a table that Rowscope did not make, a write puts a cell back with its value and "
                         "timestamp, but without any TTL, visibility label or ACL of its own.")
                    : tr("The table is made and filled if need be. No other table is touched."));
}

}  // namespace rowscope::ui
