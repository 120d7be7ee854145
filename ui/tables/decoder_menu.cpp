#include "ui/tables/decoder_menu.h"

#include "ui/session/table_notes.h"
#include "ui/tables/browse_text.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

using recipe::Decoder;

DecoderMenu::DecoderMenu(OpenTable& table, std::optional<browse::Column> column,
                         const std::optional<Bytes>& sample, QWidget* parent)
    : QMenu(parent), table_(table), column_(std::move(column)) {
  setAttribute(Qt::WA_DeleteOnClose);
  setAccessibleName(tr("Decoder"));
  choose_ = [&table, column = column_](const Decoder& decoder) {
    if (column) return table.chooseDecoder(column->name(), decoder);
    table.notes().setKeyDecoder(table.name(), decoder);
  };
  const Decoder current = column_ ? table.decoder(*column_) : table.keyDecoder();
  using enum Decoder::Kind;
  for (int number = 0; number < static_cast<int>(Recipe); ++number) {
    const Decoder decoder(static_cast<Decoder::Kind>(number));
    if (decoder.kind() == Long || decoder.kind() == Millis || decoder.kind() == Json) addSeparator();
    if (!column_ && decoder.kind() == Image) continue;
    QString text = BrowseText::decoder(decoder.kind());
    if (sample && decoder.kind() != Image && decoder.fits(*sample))
      text += '\t' +
              plainMenuText(fontMetrics().elidedText(toQString(decoder.show(*sample)), Qt::ElideRight, 220));
    QAction* action = addAction(text, this, [this, decoder] { choose_(decoder); });
    action->setObjectName(toQString(decoder.name()));
    action->setCheckable(true);
    action->setChecked(decoder == current);
  }
  QAction* parts = named("recipe", addAction(BrowseText::decoder(Recipe) + u'…', this,
                                             [=, this] { askForRecipe(current, sample.value_or("")); }));
  parts->setCheckable(true);
  parts->setChecked(current.kind() == Recipe);
  if (column_) addFamilyChoices(current);
}

void DecoderMenu::addFamilyChoices(const Decoder& current) {
  addSeparator();
  named("wholeFamily", addAction(tr("Use this one for the whole family"), this, [this, current] {
          table_.chooseDecoder(column_->name(), std::nullopt);
          table_.chooseDecoder(column_->family, current);
        }));
  const Bytes chosenFor = table_.hasChoice(column_->name()) ? column_->name() : column_->family;
  named("suggested", addAction(tr("Go back to the suggested one"), this,
                               [this, chosenFor] { table_.chooseDecoder(chosenFor, std::nullopt); }))
      ->setEnabled(table_.hasChoice(chosenFor));
}

void DecoderMenu::askForRecipe(const Decoder& current, const Bytes& sample) {
  auto* dialog = new Dialog(parentWidget(), tr("Read the parts by a recipe"), tr("Use"));
  auto* text =
      named("recipeText", monoEdit(QStringLiteral("{md5(user, 4)}_{user}{long(reverseTime(time))}")));
  auto* preview = named("recipePreview", paragraph({}, TextStyle::Mono));
  dialog->setMinimumWidth(600);
  dialog->add(
      field(tr("Recipe"), text,
            tr("The recipe that makes these bytes, as in the RowKey tester. Parts are shown and typed with | "
               "between them. Type * for a hash that follows from the other parts.")));
  dialog->add(
      field(tr("Stored"), new ElidedLabel(showBytes(sample, browse::kPreviewBytes), TextStyle::Mono)));
  dialog->add(field(tr("Shown"), preview));
  connect(text, &QLineEdit::textChanged, dialog, [preview, sample](const QString& recipe) {
    const auto decoder = Decoder::ofRecipe(recipe.toStdString());
    const bool fits = decoder && decoder->fits(sample);
    preview->setRole(fits ? Role::Text : Role::Warning);
    preview->setText(decoder ? BrowseText::value(*decoder, sample) : showMessageOf(decoder.error()));
  });
  text->setText(toQString(current.recipe()));
  dialog->onConfirm([text, choose = choose_]() -> Result<Dialog::Work> {
    RS_LET(const Decoder decoder, Decoder::ofRecipe(text->text().toStdString()));
    choose(decoder);
    return Dialog::Work();
  });
  dialog->open();
}

}  // namespace rowscope::ui
