#include "ui/tester/code_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPlainTextEdit>

#include <algorithm>
#include <array>

#include "files/user_file.h"
#include "tester/output/code.h"
#include "tester/output/report.h"
#include "tester/output/study_file.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

CodeView::CodeView(StudyModel& model, Banner& banner)
    : model_(model),
      banner_(banner),
      kind_(named("codeKind", new QComboBox)),
      table_(named("codeTable", monoEdit(tr("Table")))),
      family_(monoEdit(tr("Family"))),
      copy_(named("copyCode", button(tr("Copy"), "clipboard"))),
      save_(named("saveCode", button(tr("Save…"), "download"))),
      text_(named("code", new QPlainTextEdit)) {
  kind_->addItems({tr("Create statement"), "Java", "Python", tr("Report")});
  kind_->setAccessibleName(tr("What to take away"));
  family_->setMaximumWidth(80);
  text_->setReadOnly(true);
  text_->setFont(textFont(TextStyle::Mono));
  text_->setFrameShape(QFrame::NoFrame);
  setLayout(
      column({row({kind_, table_, family_, Stretch{}, copy_, save_}), {new Card(column({text_}), 6), 1}}));
  connect(kind_, &QComboBox::currentIndexChanged, this, &CodeView::refresh);
  for (QLineEdit* edit : {table_, family_}) {
    edit->setAccessibleName(edit->placeholderText());
    connect(edit, &QLineEdit::textChanged, this, &CodeView::refresh);
  }
  connect(copy_, &QPushButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(text_->toPlainText());
    banner_.showMessage(Role::Good, tr("Copied"));
  });
  connect(save_, &QPushButton::clicked, this, &CodeView::save);
  connect(&model, &StudyModel::outcomeChanged, this, &CodeView::refresh);
  connect(&model, &StudyModel::opened, this, &CodeView::suggestNames);
  suggestNames();
}

void CodeView::suggestNames() {
  const tester::Source& source = model_.study().source;
  QString table = "my_table";
  QString family = "f";
  if (source.kind == tester::Source::Kind::Table && model_.records()) {
    table = toQString(source.location + "_copy");
    const auto& names = model_.records()->names;
    const auto column =
        std::ranges::find_if(names, [](const auto& name) { return name.find(':') != name.npos; });
    if (column != names.end()) family = toQString(*column).section(':', 0, 0);
  }
  if (!table_->isModified()) table_->setText(table);
  if (!family_->isModified()) family_->setText(family);
}

CodeView::Kind CodeView::kind() const { return static_cast<Kind>(kind_->currentIndex()); }

void CodeView::showEvent(QShowEvent* event) {
  refresh();
  QWidget::showEvent(event);
}

Result<std::string> CodeView::generate() const {
  const StudyModel::Outcome& outcome = model_.outcome();
  Error pending(ErrorCode::Failed, tr("Evaluating…").toStdString());
  if (outcome.stale) return pending;
  if (outcome.failure) return *outcome.failure;
  if (kind() == Kind::Report) {
    std::vector<tester::Evaluation> designs;
    for (size_t i = 0; i < model_.study().designs.size(); ++i) {
      const StudyModel::Outcome& each = model_.outcome(i);
      if (each.stale) return pending;
      if (each.failure)
        return each.failure->during(tr("Design %1").arg(toQString(tester::designName(i))).toStdString());
      designs.push_back(*each.evaluation);
    }
    return tester::reportText({*outcome.scenario, designs, {}}, [](const char* context, const char* text) {
      return QCoreApplication::translate(context, text).toStdString();
    });
  }
  if (kind() == Kind::Create) {
    const TableName table(table_->text().toStdString());
    RS_TRY(validate(table));
    RS_TRY(validateFamilyName(typedBytes(family_->text())));
    return tester::createStatement(table, typedBytes(family_->text()), outcome.evaluation->splitPoints);
  }
  RS_LET(const auto recipe, recipe::Recipe::parse(outcome.evaluation->design.recipe));
  return kind() == Kind::Java ? tester::javaCode(recipe) : tester::pythonCode(recipe);
}

void CodeView::refresh() {
  if (!isVisible()) return;
  for (QLineEdit* edit : {table_, family_}) edit->setVisible(kind() == Kind::Create);
  const auto code = generate();
  text_->setLineWrapMode(kind() == Kind::Create ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
  text_->setPlaceholderText(code ? QString() : showMessageOf(code.error()));
  text_->setPlainText(toQString(code.value_or("")));
  for (QPushButton* action : {copy_, save_}) action->setEnabled(code.has_value());
}

void CodeView::save() {
  constexpr std::array kFileNames{"create_table.rb", "RowKey.java", "row_key.py", "rowkey_report.txt"};
  chooseFile(this, tr("Save"), {}, kFileNames.at(kind_->currentIndex()),
             [this, text = text_->toPlainText().toStdString()](const QString& path) {
               banner_.save(path, [text](const std::string& file, const api::Context& /*context*/) {
                 return files::save(file, text);
               });
             });
}

}  // namespace rowscope::ui
