#include "ui/tables/cell_dialog.h"

#include "ui/tables/browse_text.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

using recipe::Decoder;

CellDialog::CellDialog(OpenTable& table, const browse::ChangeTarget& start, FindSeen findSeen,
                       QWidget* parent)
    : Dialog(parent,
             (start.version ? tr("Add a version to %1") : tr("Add a cell to %1"))
                 .arg(toQString(table.name().text())),
             tr("Stage")),
      table_(table),
      findSeen_(std::move(findSeen)),
      key_(named("rowKey", monoEdit(BrowseText::example(table.keyDecoder())))),
      family_(named("family", new QComboBox)),
      qualifier_(named("qualifier", monoEdit())),
      value_(named("value", monoEdit())),
      decoder_(named("valueDecoder", new QComboBox)),
      timestamp_(named("timestamp", monoEdit(tr("The server's clock")))) {
  for (const Bytes& family : table.knownNames().families) family_->addItem(showBytes(family));
  // A user who may not describe the table has to know its families.
  family_->setEditable(table.schema().families.empty());
  for (int kind = 0; kind <= static_cast<int>(Decoder::Kind::Recipe); ++kind)
    decoder_->addItem(BrowseText::decoder(static_cast<Decoder::Kind>(kind)));
  if (!start.row.empty()) key_->setText(toQString(table.keyDecoder().show(start.row)));
  if (start.column) {
    family_->setCurrentText(showBytes(start.column->family));
    qualifier_->setText(showBytes(start.column->qualifier));
  }
  if (start.version) timestamp_->setText(BrowseText::timestamp(*start.version));

  add(field(tr("Row key"), key_,
            tr("Typed as: %1. A key that is not in the table yet makes a new row.")
                .arg(BrowseText::decoder(table.keyDecoder().kind()))));
  add(row({{field(tr("Column family"), family_), 1}, {field(tr("Qualifier"), qualifier_), 2}}, 12));
  add(row({{field(tr("Value"), value_), 1}, field(tr("Typed as"), decoder_)}, 12));
  add(field(tr("Timestamp"), timestamp_,
            tr("A number or a local time. Nothing is written until you apply.")));
  setMinimumWidth(560);
  (start.row.empty() ? key_ : (start.version ? value_ : qualifier_))->setFocus();

  const auto followColumn = [this] {
    decoder_->setCurrentIndex(static_cast<int>(table_.decoder(typedColumn()).kind()));
  };
  connect(decoder_, &QComboBox::currentIndexChanged, this,
          [this] { value_->setPlaceholderText(BrowseText::example(decoder())); });
  connect(family_, &QComboBox::currentTextChanged, this, followColumn);
  connect(qualifier_, &QLineEdit::textChanged, this, followColumn);
  followColumn();
  onConfirm([this]() -> Result<Work> {
    RS_TRY(stage());
    return Work();
  });
}

browse::Column CellDialog::typedColumn() const {
  return {typedBytes(family_->currentText()), typedBytes(qualifier_->text())};
}

Decoder CellDialog::decoder() const {
  const auto kind = static_cast<Decoder::Kind>(decoder_->currentIndex());
  return kind == Decoder::Kind::Recipe ? table_.decoder(typedColumn()) : Decoder(kind);
}

Result<void> CellDialog::stage() {
  browse::ChangeTarget target{.column = typedColumn()};
  if (key_->text().isEmpty()) return inputError(tr("Type the row's key."));
  if (static_cast<int>(decoder().kind()) != decoder_->currentIndex())
    return inputError(tr("This column has no recipe yet. Give it one from its heading in the grid."));
  RS_TRY(validateFamilyName(target.column->family));
  RS_LET(target.row, BrowseText::read(table_.keyDecoder(), key_->text()));
  RS_LET(Bytes value, BrowseText::read(decoder(), value_->text()));
  if (!timestamp_->text().isEmpty()) {
    RS_LET(target.version, BrowseText::readTimestamp(timestamp_->text()));
  }
  if (!target.version && findSeen_(target.row, *target.column))
    return inputError(
        tr("That cell exists already. Edit it in the grid, or give a timestamp to add a version."));
  RS_TRY(table_.stage({browse::Change::put(target, std::move(value), nullptr)}));
  // A new column is shown as it was typed. One that has values already keeps its decoder.
  if (decoder() != table_.decoder(*target.column) && !table_.knownNames().columns.contains(*target.column))
    table_.chooseDecoder(target.column->name(), decoder());
  emit staged(target);
  return {};
}

}  // namespace rowscope::ui
