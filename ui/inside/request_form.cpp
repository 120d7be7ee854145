#include "ui/inside/request_form.h"

#include "filter/language.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

RequestForm::RequestForm(Session& session)
    : session_(session),
      verb_(named("verb", new QComboBox)),
      table_(named("requestTable", new QComboBox)),
      row_(named("row", monoEdit(tr("Row key")))),
      column_(named("column", monoEdit(tr("family:qualifier")))),
      value_(named("value", monoEdit(tr("Value")))),
      timestamp_(named("timestamp", monoEdit(tr("Timestamp: now")))),
      filter_(named("filter", monoEdit(tr("Filter")))),
      versions_(named("versions", new QSpinBox)),
      newClient_(named("newClient", new QCheckBox(tr("As a new client")))),
      run_(named("follow", button(tr("Run and follow"), "signpost-split", ButtonKind::Primary))) {
  verb_->addItems({"get", "put", "delete"});
  if (session.readOnly()) verb_->setMaxCount(1);
  verb_->setAccessibleName(tr("Kind of request"));
  table_->setAccessibleName(tr("Table"));
  table_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  versions_->setRange(1, 999);
  versions_->setPrefix(tr("Versions: "));
  versions_->setAccessibleName(tr("Versions"));
  newClient_->setChecked(true);
  newClient_->setToolTip(
      tr("Forget where the table's regions are, so that the request starts at hbase:meta"));
  setLayout(column(
      {row({verb_, {table_, 1}}, 6), row({{row_, 1}, {column_, 1}}, 6),
       row({{value_, 1}, {timestamp_, 1}, {filter_, 1}, versions_}, 6), row({{newClient_, 1}, run_}, 6)},
      6));

  for (QLineEdit* input : {row_, column_, value_, timestamp_, filter_}) {
    input->setAccessibleName(input->placeholderText());
    connect(input, &QLineEdit::returnPressed, run_, &QPushButton::click);
  }
  connect(run_, &QPushButton::clicked, this, &RequestForm::submitted);
  connect(verb_, &QComboBox::currentIndexChanged, this, &RequestForm::showFields);
  connect(table_, &QComboBox::activated, this, [this] { session_.setCurrentTable(table()); });
  connect(&session, &Session::catalogChanged, this, &RequestForm::listTables);
  connect(&session, &Session::currentTableChanged, this, &RequestForm::listTables);
  listTables();
  showFields();
}

void RequestForm::listTables() {
  table_->clear();
  for (const browse::TableEntry& entry : session_.tables())
    table_->addItem(toQString(entry.schema.name.text()));
  if (const int index = table_->findText(toQString(session_.currentTable().text())); index >= 0)
    table_->setCurrentIndex(index);
  run_->setEnabled(table_->count() > 0);
}

void RequestForm::showFields() {
  const int verb = verb_->currentIndex();
  value_->setHidden(verb != PutVerb);
  timestamp_->setHidden(verb == GetVerb);
  filter_->setHidden(verb != GetVerb);
  versions_->setHidden(verb != GetVerb);
}

void RequestForm::fillGet(const TableName& table, BytesView row, int versions) {
  session_.setCurrentTable(table);
  verb_->setCurrentIndex(GetVerb);
  row_->setText(showBytes(row));
  column_->clear();
  filter_->clear();
  versions_->setValue(versions);
}

TableName RequestForm::table() const { return table_->currentText().toStdString(); }

Result<Action> RequestForm::get(BytesView family, std::optional<BytesView> qualifier) const {
  Get get(typedBytes(row_->text()));
  get.maxVersions = versions_->value();
  if (qualifier) {
    get.addColumn(family, *qualifier);
  } else if (!family.empty()) {
    get.addFamily(family);
  }
  if (!filter_->text().trimmed().isEmpty()) {
    RS_LET(get.filter, filter::parseFilter(typedBytes(filter_->text())));
  }
  return Action(std::move(get));
}

Result<Action> RequestForm::action() const {
  if (row_->text().isEmpty()) return inputError(tr("Type a row key."));
  const Bytes row = typedBytes(row_->text());
  RS_TRY(validateRowKey(row));
  const Bytes column = typedBytes(column_->text());
  const size_t colon = column.find(':');
  const BytesView family = BytesView(column).substr(0, colon);
  const auto qualifier =
      colon == Bytes::npos ? std::nullopt : std::optional(BytesView(column).substr(colon + 1));
  if (verb_->currentIndex() == GetVerb) return get(family, qualifier);

  bool isNumber = true;
  const int64_t timestamp =
      timestamp_->text().isEmpty() ? kLatestTimestamp : timestamp_->text().toLongLong(&isNumber);
  if (!isNumber || timestamp < 0)
    return inputError(tr("A timestamp is a whole number of milliseconds, from 0."));
  if (verb_->currentIndex() == PutVerb) {
    if (family.empty()) return inputError(tr("Type a column, as family:qualifier."));
    return Action(
        Mutation::put(row).add(family, qualifier.value_or(""), typedBytes(value_->text()), timestamp));
  }
  Mutation removal = Mutation::remove(row, timestamp);
  if (qualifier) {
    removal.removeColumn(family, *qualifier, timestamp);
  } else if (!family.empty()) {
    removal.removeFamily(family, timestamp);
  }
  return Action(std::move(removal));
}

}  // namespace rowscope::ui
