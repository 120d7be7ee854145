#include "ui/tester/design_editor.h"

#include <QGridLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTabBar>

#include "tester/input/sources.h"
#include "ui/session/session.h"
#include "ui/tester/key_preview.h"
#include "ui/tester/parts.h"
#include "ui/tester/recipe_edit.h"
#include "ui/tester/tester_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

DesignEditor::DesignEditor(Session& session, StudyModel& model)
    : session_(session),
      model_(model),
      tabs_(named("designs", new QTabBar)),
      add_(named("addDesign", iconButton("plus-lg", tr("Add a copy of this design")))),
      remove_(named("removeDesign", iconButton("trash3", tr("Remove this design")))),
      recipe_(named("recipe", new RecipeEdit)),
      splits_(named("splits", monoEdit(tr("Split points, such as 1,2,3")))),
      splitsMenu_(named("splitsMenu", iconButton("chevron-down", tr("Ways to split")))),
      splitsNote_(named("splitsNote", paragraph({}, TextStyle::Caption, Role::Dim))),
      preview_(named("preview", new KeyPreview)) {
  tabs_->setExpanding(false);
  tabs_->setDrawBase(false);

  splits_->setAccessibleName(tr("Splits"));
  splits_->setMaxLength(INT32_MAX);
  splitsNote_->setAlignment(Qt::AlignTop);
  splitsNote_->setFixedSize(250, preview_->height());
  auto* grid = new QGridLayout;
  grid->setHorizontalSpacing(8);
  grid->setVerticalSpacing(6);
  grid->addWidget(captionLabel(tr("Recipe")), 0, 0);
  grid->addWidget(recipe_, 0, 1);
  grid->addWidget(captionLabel(tr("Keys")), 1, 0, Qt::AlignTop);
  grid->addWidget(preview_, 1, 1);
  grid->setColumnMinimumWidth(2, 4);
  grid->addWidget(captionLabel(tr("Splits")), 0, 3);
  grid->addLayout(row({{splits_, 1}, splitsMenu_}, 2), 0, 4);
  grid->addWidget(splitsNote_, 1, 4);
  grid->setColumnStretch(1, 1);
  auto* content = column({row({tabs_, add_, Stretch{}, remove_}, 4), grid}, 10);
  content->setContentsMargins(14, 2, 10, 8);
  setLayout(column({new Card(column({content}), 0)}));

  connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
    if (!showing_) model_.setCurrent(index);
  });
  connect(add_, &QToolButton::clicked, &model, &StudyModel::duplicateDesign);
  connect(remove_, &QToolButton::clicked, &model, &StudyModel::removeDesign);
  connect(recipe_, &RecipeEdit::recipeChanged, this, &DesignEditor::edit);
  connect(splits_, &QLineEdit::textChanged, this, &DesignEditor::edit);
  connect(splitsMenu_, &QToolButton::clicked, this, &DesignEditor::offerSplits);
  connect(&model, &StudyModel::designsChanged, this, &DesignEditor::showDesign);
  connect(&model, &StudyModel::outcomeChanged, this, &DesignEditor::showOutcomes);
  showDesign();
}

void DesignEditor::showDesign() {
  tableJob_.cancel();
  const QScopedValueRollback filling(showing_, true);
  const auto& designs = model_.study().designs;
  const auto count = static_cast<int>(designs.size());
  while (tabs_->count() > count) tabs_->removeTab(count);
  while (tabs_->count() < count)
    tabs_->addTab(tr("Design %1").arg(toQString(tester::designName(tabs_->count()))));
  tabs_->setCurrentIndex(static_cast<int>(model_.current()));
  add_->setEnabled(designs.size() < tester::kMaxDesigns);
  remove_->setEnabled(count > 1);
  if (model_.records()) recipe_->setColumns(model_.records()->names);
  recipe_->setPlainText(toQString(designs[model_.current()].recipe));
  splits_->setText(toQString(designs[model_.current()].splits));
  splits_->setCursorPosition(0);
  showOutcomes();
}

void DesignEditor::showOutcomes() {
  for (int i = 0; i < tabs_->count(); ++i) {
    const StudyModel::Outcome& outcome = model_.outcome(i);
    const bool judged = outcome.evaluation && !outcome.failure;
    tabs_->setTabIcon(i, judged ? verdictIcon(outcome.evaluation->verdict()) : icon("circle"));
    tabs_->setTabToolTip(i, judged ? TesterText::verdict(outcome.evaluation->verdict()) : QString());
  }
  const auto valid = tester::checkSplits(model_.study().designs[model_.current()].splits);
  splitsNote_->setRole(valid ? Role::Dim : Role::Danger);
  if (!valid) return splitsNote_->setText(showMessageOf(valid.error()));
  if (model_.outcome().stale) return;
  if (model_.outcome().failure) return splitsNote_->clear();
  const tester::Evaluation& evaluation = *model_.outcome().evaluation;
  QString note = tr("Regions: %1").arg(showCount(evaluation.splitPoints.size() + 1));
  if (evaluation.writes.automaticSplits > 0) {
    note =
        tr("Regions: %1 at first, %2 in the end")
            .arg(showCount(evaluation.splitPoints.size() + 1), showCount(evaluation.writes.regions.size()));
  }
  splitsNote_->setText(note);
}

void DesignEditor::edit() {
  if (!model_.records()) return;
  if (const auto& builder = recipe_->builder()) {
    preview_->showKeys(*model_.records(), *builder);
  } else {
    preview_->showMistake(showMessageOf(builder.error()));
  }
  if (!showing_) model_.setDesign({recipe_->recipeText(), splits_->text().trimmed().toStdString()});
}

void DesignEditor::offerSplits() {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const auto offer = [&](const QString& title, const QString& text) {
    menu->addAction(title + '\t' + text, this, [this, text] { splits_->setText(text); });
  };
  const int regions = model_.study().conditions.servers * 4;
  offer(tr("One region"), "none");
  offer(tr("HexStringSplit, for lower-case hex"), QStringLiteral("hex:%1").arg(regions));
  offer(tr("DecimalStringSplit, for digits"), QStringLiteral("decimal:%1").arg(regions));
  offer(tr("UniformSplit, for raw bytes"), QStringLiteral("uniform:%1").arg(regions));
  offer(tr("Quantiles of these keys"), QStringLiteral("quantiles:%1").arg(regions));
  offer(tr("Between a start and an end key"), QStringLiteral("range:a,z,%1").arg(regions));
  offer(tr("Typed points"), "keys:1,2,3");
  addTableMenu(*menu, tr("Those of a live table"), session_,
               [this](const TableName& table) { takeSplitsOf(table); });
  menu->popup(splitsMenu_->mapToGlobal(
      QPoint(splitsMenu_->width() - menu->sizeHint().width(), splitsMenu_->height())));
}

void DesignEditor::takeSplitsOf(const TableName& table) {
  tableJob_.run([client = session_.client(), table](
                    const api::Context& context) { return tester::splitsOfTable(*client, table, context); },
                [this](const Result<std::string>& splits) {
                  if (splits) return splits_->setText(toQString(*splits));
                  splitsNote_->setRole(Role::Danger);
                  splitsNote_->setText(showMessageOf(splits.error()));
                });
}

}  // namespace rowscope::ui
