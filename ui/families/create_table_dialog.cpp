#include "ui/families/create_table_dialog.h"

#include <QRegularExpression>

#include "browse/schema_edit.h"
#include "recipe/splits.h"
#include "ui/commands/copy_as_menu.h"
#include "ui/families/change_text.h"
#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {
namespace {

/// In the order of the choices.
enum class SplitMethod : uint8_t { None, Hex, Decimal, Uniform, Typed, Range };

}  // namespace

CreateTableDialog::CreateTableDialog(Session& session, QWidget* parent)
    : Dialog(parent->window(), tr("New table on %1").arg(session.name()), tr("Create table")),
      session_(session),
      name_(named("tableName", monoEdit())),
      families_(named("familyNames", monoEdit())),
      method_(named("splitMethod", new QComboBox)),
      regions_(named("regionCount", new QSpinBox)),
      keys_(named("splitKeys", new QPlainTextEdit)),
      firstPoint_(named("firstPoint", monoEdit(tr("First split point")))),
      lastPoint_(named("lastPoint", monoEdit(tr("Last split point")))),
      preview_(named("splitPreview", hint({}))),
      cost_(named("familiesCost", hint({}))) {
  setMinimumWidth(560);
  families_->setText(QStringLiteral("cf"));
  method_->addItems({tr("None: start with one region"), tr("Even, for keys that start with hex digits"),
                     tr("Even, for keys that start with decimal digits"),
                     tr("Even, for keys of random bytes"), tr("At keys that I type"),
                     tr("Even, between two keys")});
  for (QLineEdit* point : {firstPoint_, lastPoint_}) {
    point->setAccessibleName(point->placeholderText());
    connect(point, &QLineEdit::textChanged, this, &CreateTableDialog::previewSplits);
  }
  auto* fromFile = named("splitFile", button(tr("From a file…"), "folder2-open"));
  cost_->setRole(Role::Warning);
  keys_->setAccessibleName(tr("Split points"));
  method_->setAccessibleName(tr("Pre-split"));
  regions_->setRange(2, recipe::kMaxRegions);
  regions_->setValue(16);
  regions_->setSuffix(tr(" regions"));
  regions_->setAccessibleName(tr("Number of regions"));
  keys_->setFont(textFont(TextStyle::Mono));
  keys_->setPlaceholderText(tr("One key a line; \\x00 to \\xFF stand for single bytes"));
  keys_->setTabChangesFocus(true);
  keys_->setFixedHeight(96);
  preview_->setMinimumHeight(32);
  preview_->setAlignment(Qt::AlignTop);

  add(field(tr("Name"), name_,
            tr("Write namespace:name to put it in a namespace, which is created if need be.")));
  add(field(tr("Column families"), families_,
            tr("Separated by commas. Each is stored apart, so few are best. You can tune them afterwards.")));
  add(cost_);
  add(field(
      tr("Pre-split"),
      column({row({{method_, 1}, regions_, fromFile}), keys_, row({firstPoint_, lastPoint_}), preview_}, 6)));
  addBesideButtons(copyAsButton(session, [this]() -> Result<script::Requests> {
    RS_LET(const api::CreateTable create, request());
    script::Requests steps{create};
    const std::string space(create.schema.name.space());
    if (const auto& catalog = session_.catalog();
        catalog && *catalog && std::ranges::count((*catalog)->namespaces, space) == 0)
      steps.insert(steps.begin(), api::CreateNamespace{.space = {.name = space}});
    return steps;
  }));
  name_->setFocus();

  connect(method_, &QComboBox::currentIndexChanged, this, &CreateTableDialog::previewSplits);
  connect(regions_, &QSpinBox::valueChanged, this, &CreateTableDialog::previewSplits);
  connect(keys_, &QPlainTextEdit::textChanged, this, &CreateTableDialog::previewSplits);
  connect(this, &Dialog::accepted, &session, [this] {
    session_.setCurrentTable(tableName());
    session_.refreshCatalog();
  });
  connect(families_, &QLineEdit::textChanged, this, &CreateTableDialog::previewFamilies);
  connect(fromFile, &QPushButton::clicked, this, [this] {
    chooseFile(this, tr("Split points, one a line"), {}, {},
               [this](const QString& path) { loadSplitFile(path); });
  });
  onConfirm([this]() -> Result<Work> {
    RS_LET(const api::CreateTable create, request());
    return session_.commandLog().perform(tr("Create table"),
                                         [create](client::Client& client, const api::Context& context) {
                                           return browse::planCreate(client, create, context);
                                         });
  });
  previewFamilies();
  previewSplits();
}

TableName CreateTableDialog::tableName() const { return name_->text().trimmed().toStdString(); }

Result<std::vector<Bytes>> CreateTableDialog::splits() const {
  switch (static_cast<SplitMethod>(method_->currentIndex())) {
    case SplitMethod::Hex:
      return recipe::hexStringSplit(regions_->value());
    case SplitMethod::Decimal:
      return recipe::decimalStringSplit(regions_->value());
    case SplitMethod::Uniform:
      return recipe::uniformSplit(regions_->value());
    case SplitMethod::Typed:
      return browse::parseSplitLines(keys_->toPlainText().toStdString());
    case SplitMethod::Range:
      return recipe::rangeSplit(typedBytes(firstPoint_->text()), typedBytes(lastPoint_->text()),
                                regions_->value());
    case SplitMethod::None:
      break;
  }
  return std::vector<Bytes>();
}

void CreateTableDialog::previewSplits() {
  const auto method = static_cast<SplitMethod>(method_->currentIndex());
  regions_->setVisible(method != SplitMethod::None && method != SplitMethod::Typed);
  keys_->setVisible(method == SplitMethod::Typed);
  firstPoint_->setVisible(method == SplitMethod::Range);
  lastPoint_->setVisible(method == SplitMethod::Range);

  const auto points = splits();
  preview_->setRole(points ? Role::Dim : Role::Danger);
  if (!points) return preview_->setText(showMessageOf(points.error()).left(200));
  if (points->empty())
    return preview_->setText(tr("Every write goes to one server until the region grows and splits."));
  QStringList shown;
  for (size_t i = 0; i < points->size(); ++i) {
    if (i < 3 || i + 1 == points->size()) shown += showBytes((*points)[i], 12);
    if (i == 3 && points->size() > 4) shown += QStringLiteral("…");
  }
  preview_->setText(
      tr("%1 regions, split at %2").arg(showCount(points->size() + 1), shown.join(QStringLiteral(", "))));
}

void CreateTableDialog::previewFamilies() {
  const auto effects = browse::effectsOf({}, schema());
  cost_->setText(effects.empty() ? QString() : ChangeText::sentence(effects.front()));
  cost_->setVisible(!effects.empty());
}

void CreateTableDialog::loadSplitFile(const QString& path) {
  fileJob_.run(
      [file = path.toStdString()](const api::Context& /*context*/) { return browse::readSplitFile(file); },
      [this](const Result<std::vector<Bytes>>& points) {
        if (!points) return showError(points.error());
        QStringList lines;
        for (const Bytes& point : *points) lines += showBytes(point);
        keys_->setPlainText(lines.join('\n'));
        method_->setCurrentIndex(static_cast<int>(SplitMethod::Typed));
      });
}

TableSchema CreateTableDialog::schema() const {
  TableSchema schema{.name = tableName()};
  for (const QString& name : families_->text().split(QRegularExpression(QStringLiteral("[,，]")))) {
    if (!name.trimmed().isEmpty()) schema.families.push_back({.name = typedBytes(name.trimmed())});
  }
  return schema;
}

Result<api::CreateTable> CreateTableDialog::request() const {
  api::CreateTable create{.schema = schema()};
  RS_TRY(validate(create.schema.name));
  if (create.schema.families.empty()) return inputError(tr("A table needs at least one column family."));
  RS_LET(create.splits, splits());
  return create;
}

}  // namespace rowscope::ui
