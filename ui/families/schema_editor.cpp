#include "ui/families/schema_editor.h"

#include "script/run.h"
#include "ui/families/change_text.h"
#include "ui/families/schema_dialogs.h"
#include "ui/session/session.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

QStringList unlistedAttributes(const AttributeList& list, const Attributes& attributes,
                               const Attributes& configuration) {
  QStringList entries;
  for (const Attributes* source : {&attributes, &configuration}) {
    for (const auto& [key, value] : *source) {
      if (!list.find(key)) entries += showBytes(key + " = " + value, 120);
    }
  }
  return entries;
}

/// Leaves out what the schema has by now, whoever changed it.
void dropSettled(script::AlterTable& draft, const TableSchema& schema) {
  const auto drop = [](Attributes& changes, const Attributes& stored) {
    std::erase_if(changes, [&](const auto& change) {
      const auto found = stored.find(change.first);
      return change.second == (found == stored.end() ? "" : found->second);
    });
  };
  drop(draft.attributes, schema.attributes);
  for (auto& [name, changes] : draft.families) {
    if (const FamilySchema* family = schema.family(name)) drop(changes, family->attributes);
  }
  std::erase_if(draft.families,
                [&](const auto& entry) { return entry.second.empty() || !schema.family(entry.first); });
}

}  // namespace

SchemaEditor::SchemaEditor(Session& session)
    : session_(session),
      tabs_(named("familyTabs", new QTabBar)),
      familyForm_(new AttributeForm(AttributeList::ofFamily())),
      tableForm_(new AttributeForm(AttributeList::ofTable())),
      others_(named("otherAttributes", hint({}))),
      summary_(named("changes", new ElidedLabel({}, TextStyle::Caption, Role::Dim))),
      add_(addCommand(*this, "addFamily", tr("Add family…"), {}, [this] { askToAdd(); })),
      remove_(addCommand(*this, "removeFamily", tr("Remove family…"), {}, [this] { askToRemove(); })),
      other_(addCommand(*this, "otherAttribute", tr("Set another attribute…"), {},
                        [this] { askForOtherAttribute(); })),
      revert_(addCommand(*this, "revert", tr("Revert"), {}, [this] { revert(); })),
      apply_(
          addCommand(*this, "apply", tr("Review and apply…"), QKeySequence::Save, [this] { askToApply(); })) {
  tabs_->setExpanding(false);
  tabs_->setDrawBase(false);
  tabs_->setFont(textFont(TextStyle::Strong));
  tabs_->setAccessibleName(tr("Column families"));
  QBoxLayout* forms = column({familyForm_, tableForm_,
                              row({buttonFor(other_, "pencil", ButtonKind::Quiet), {others_, 1}}), Stretch{}},
                             2);
  forms->setContentsMargins(0, 0, 6, 0);
  QScrollArea* scroll = scrollArea(boxed(forms));
  scroll->setFocusPolicy(Qt::NoFocus);
  setLayout(
      column({row({{tabs_, 1},
                   buttonFor(add_, "plus-lg", ButtonKind::Quiet),
                   buttonFor(remove_, "trash3", ButtonKind::Quiet)},
                  2),
              {scroll, 1},
              row({{summary_, 1}, buttonFor(revert_), buttonFor(apply_, nullptr, ButtonKind::Primary)})},
             10));

  connect(tabs_, &QTabBar::currentChanged, this, &SchemaEditor::showTab);
  for (const AttributeForm* form : {familyForm_, tableForm_})
    connect(form, &AttributeForm::edited, this, &SchemaEditor::keepEdits);
  connect(&session, &Session::catalogChanged, this, [this] {
    std::erase_if(drafts_, [this](const auto& entry) { return !session_.table(entry.first); });
  });
}

const FamilySchema* SchemaEditor::shownFamily() const {
  const int tab = tabs_->currentIndex();
  return tab >= 0 && tab < std::ssize(schema_.families) ? &schema_.families[tab] : nullptr;
}

AttributeForm& SchemaEditor::shownForm() const { return shownFamily() ? *familyForm_ : *tableForm_; }

script::AlterTable& SchemaEditor::draft() {
  return drafts_.try_emplace(schema_.name, script::AlterTable{.table = schema_.name}).first->second;
}

void SchemaEditor::setSchema(const TableSchema& schema) {
  if (schema == schema_) return;
  const bool onTableTab = schema.name == schema_.name && !shownFamily();
  Bytes shown = shownFamily() ? shownFamily()->name : Bytes();
  const bool arrived = wanted_ && schema.family(*wanted_);
  if (arrived) shown = *std::exchange(wanted_, std::nullopt);
  schema_ = schema;
  dropSettled(draft(), schema_);
  {
    const QSignalBlocker quiet(tabs_);
    while (tabs_->count() > 0) tabs_->removeTab(0);
    for (const FamilySchema& family : schema.families) {
      const int tab = tabs_->addTab({});
      if (family.name == shown) tabs_->setCurrentIndex(tab);
    }
    const int last = tabs_->addTab({});
    if (onTableTab && !arrived) tabs_->setCurrentIndex(last);
  }
  showTab();
}

QStringList SchemaEditor::editedTables() const {
  QStringList names;
  for (const auto& [table, change] : drafts_) {
    if (!change.empty()) names += toQString(table.text());
  }
  return names;
}

void SchemaEditor::showTab() {
  const FamilySchema* family = shownFamily();
  familyForm_->setVisible(family != nullptr);
  tableForm_->setVisible(family == nullptr);
  if (family) return familyForm_->load(family->attributes, Attributes(draft().families[family->name]));
  tableForm_->load(schema_.attributes, Attributes(draft().attributes));
}

void SchemaEditor::keepEdits() {
  const FamilySchema* family = shownFamily();
  (family ? draft().families[family->name] : draft().attributes) = shownForm().changes();
  std::erase_if(draft().families, [](const auto& entry) { return entry.second.empty(); });
  showDraft();
}

void SchemaEditor::showDraft() {
  const script::AlterTable& change = draft();
  const FamilySchema* family = shownFamily();
  const bool writable = !session_.readOnly();
  shownForm().setEditable(writable);
  add_->setEnabled(writable);
  other_->setEnabled(writable);
  remove_->setEnabled(writable && family && schema_.families.size() > 1);
  revert_->setEnabled(!change.empty());
  apply_->setEnabled(!change.empty());

  const auto name = [this](int tab, const QString& text, bool edited) {
    tabs_->setTabText(tab, plainMenuText(text) + (edited ? QStringLiteral(" •") : QString()));
  };
  int tab = 0;
  for (const FamilySchema& each : schema_.families)
    name(tab++, showBytes(each.name), change.families.contains(each.name));
  name(tab, tr("Whole table"), !change.attributes.empty());
  tabs_->updateGeometry();

  const QStringList unlisted =
      family ? unlistedAttributes(shownForm().list(), family->attributes, family->configuration)
             : unlistedAttributes(shownForm().list(), schema_.attributes, schema_.configuration);
  others_->setText(unlisted.isEmpty() ? QString()
                                      : tr("Kept as they are: %1").arg(unlisted.join(QStringLiteral(",  "))));

  const auto effects = browse::effectsOf(schema_, script::altered(schema_, change).value_or(schema_));
  const bool drops = !effects.empty() && effects.front().dropsCells();
  summary_->setText((drops ? tr("This can drop cells for good.") + "  " : QString()) +
                    ChangeText::differences(schema_, change).join(QStringLiteral(",  ")));
  summary_->setRole(drops ? Role::Warning : Role::Dim);
}

void SchemaEditor::revert() {
  drafts_.erase(schema_.name);
  showTab();
}

void SchemaEditor::askToApply() { SchemaDialogs::review(session_, this, schema_, draft()); }

void SchemaEditor::askToAdd() {
  SchemaDialogs::addFamily(session_, this, schema_, [this](const Bytes& family) { wanted_ = family; });
}

void SchemaEditor::askToRemove() {
  SchemaDialogs::removeFamily(session_, this, schema_.name, shownFamily()->name);
}

void SchemaEditor::askForOtherAttribute() {
  const std::optional<Bytes> family = shownFamily() ? std::optional(shownFamily()->name) : std::nullopt;
  SchemaDialogs::otherAttribute(this, shownForm().list(),
                                [this, family, table = schema_.name](const Bytes& key, const Bytes& value) {
                                  if (table != schema_.name || (family && !schema_.family(*family))) return;
                                  (family ? draft().families[*family] : draft().attributes)[key] = value;
                                  dropSettled(draft(), schema_);
                                  showTab();
                                });
}

}  // namespace rowscope::ui
