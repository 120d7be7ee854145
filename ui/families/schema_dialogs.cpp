#include "ui/families/schema_dialogs.h"

#include "script/run.h"
#include "ui/commands/copy_as_menu.h"
#include "ui/families/attribute_form.h"
#include "ui/families/change_text.h"
#include "ui/families/guard_dialog.h"
#include "ui/session/session.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

/// Keeps a dialog on a small screen, however much it has to show.
QScrollArea* scrolling(QWidget* content, int width, int mostHeight) {
  auto* area = scrollArea(content);
  area->setMinimumHeight(std::min(std::max(content->heightForWidth(width), 24), mostHeight));
  area->setSizeAdjustPolicy(QAbstractScrollArea::AdjustIgnored);
  area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  return area;
}

CommandLog::Plan planOf(script::Request request) {
  return [request = std::move(request)](client::Client& /*client*/, const api::Context& /*context*/) {
    return script::Requests{request};
  };
}

}  // namespace

void SchemaDialogs::review(Session& session, QWidget* parent, const TableSchema& schema,
                           const script::AlterTable& change) {
  const auto effects = browse::effectsOf(schema, script::altered(schema, change).value_or(schema));
  auto* differences =
      named("differences", paragraph(ChangeText::differences(schema, change).join('\n'), TextStyle::Mono));
  QWidget* detail = scrolling(
      boxed(column({new Card(column({differences}), 10), ChangeText::listOf(effects), Stretch{}}, 12)), 500,
      230);
  const QString table = toQString(schema.name.text());
  const QString online =
      tr("The table stays online. Its regions reopen, which makes requests wait a moment.");

  Dialog* dialog = nullptr;
  if (!effects.empty() && effects.front().dropsCells()) {
    dialog = new GuardDialog(
        session, parent,
        {tr("Keep less in %1?").arg(table), online, tr("Change table"), schema.name, planOf(change), detail});
  } else {
    dialog = new Dialog(parent->window(), tr("Change %1?").arg(table), tr("Change table"));
    dialog->setMinimumWidth(560);
    dialog->add(paragraph(online));
    dialog->add(detail);
    dialog->addCluster(session.name());
    dialog->onConfirm(
        [&session, change] { return session.commandLog().perform(tr("Change table"), {change}); });
    QObject::connect(dialog, &Dialog::finished, &session, &Session::refreshCatalog);
  }
  dialog->addBesideButtons(copyAsButton(session, [change] { return script::Requests{change}; }));
  dialog->open();
}

void SchemaDialogs::addFamily(Session& session, QWidget* parent, const TableSchema& schema,
                              std::function<void(const Bytes&)> added) {
  auto* dialog = new Dialog(
      parent->window(), tr("Add a column family to %1").arg(toQString(schema.name.text())), tr("Add family"));
  auto* name = named("familyName", monoEdit());
  auto* form = new AttributeForm(AttributeList::ofFamily());
  dialog->setMinimumWidth(820);
  dialog->add(field(tr("Name"), name, tr("It is stored with every cell, so keep it short.")));
  dialog->add({scrolling(form, 760, 360), 1});
  TableSchema grown = schema;
  grown.families.emplace_back();
  dialog->add(ChangeText::listOf(browse::effectsOf(schema, grown)));
  name->setFocus();

  const auto requests = [=]() -> Result<script::Requests> {
    const FamilySchema family{.name = typedBytes(name->text().trimmed()), .attributes = form->changes()};
    RS_TRY(validateFamilyName(family.name));
    return script::Requests{api::AddFamily{.table = schema.name, .family = family}};
  };
  dialog->addBesideButtons(copyAsButton(session, requests));
  dialog->onConfirm([=, &session]() -> Result<Dialog::Work> {
    RS_LET(auto steps, requests());
    added(typedBytes(name->text().trimmed()));
    return session.commandLog().perform(tr("Add family"), std::move(steps));
  });
  QObject::connect(dialog, &Dialog::finished, &session, &Session::refreshCatalog);
  dialog->open();
}

void SchemaDialogs::removeFamily(Session& session, QWidget* parent, const TableName& table,
                                 const Bytes& family) {
  (new GuardDialog(session, parent,
                   {tr("Remove family %1?").arg(showBytes(family)),
                    tr("Its cells will be deleted from every row of %1.").arg(toQString(table.text())),
                    tr("Remove family"), table, planOf(api::DeleteFamily{.table = table, .family = family})}))
      ->open();
}

void SchemaDialogs::otherAttribute(QWidget* parent, const AttributeList& list,
                                   std::function<void(const Bytes&, const Bytes&)> chosen) {
  auto* dialog = new Dialog(parent->window(), tr("Set another attribute"), tr("Add to the changes"));
  auto* key = named("attributeName", monoEdit());
  auto* value = named("attributeValue", monoEdit());
  dialog->add(field(tr("Name"), key,
                    tr("A server setting such as hbase.hstore.blockingStoreFiles, or a note of your own.")));
  dialog->add(field(tr("Value"), value, tr("Leave it empty to remove the attribute.")));
  key->setFocus();
  dialog->onConfirm([=]() -> Result<Dialog::Work> {
    const Bytes name = typedBytes(key->text().trimmed());
    if (name.empty()) return inputError(tr("An attribute needs a name."));
    if (const AttributeInfo* known = list.find(name))
      return inputError(tr("That one has a control of its own: %1.").arg(known->caption));
    chosen(name, typedBytes(value->text()));
    return Dialog::Work();
  });
  dialog->open();
}

}  // namespace rowscope::ui
