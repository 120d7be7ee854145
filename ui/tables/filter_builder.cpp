#include "ui/tables/filter_builder.h"

#include <QCheckBox>

#include <algorithm>

#include "ui/tables/browse_text.h"
#include "ui/tables/completing_edit.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

using browse::Rule;

class FilterBuilder::RuleRow : public QWidget {
 public:
  RuleRow(FilterBuilder& builder, const Rule& rule)
      : table_(builder.table_),
        subject_(named("ruleSubject", new QComboBox)),
        column_(named("ruleColumn",
                      new CompletingEdit(FilterBuilder::tr("Column"), FilterBuilder::tr("family:qualifier"),
                                         [this](std::string_view typed) {
                                           return browse::completeColumns(
                                               typed, {.columns = table_.knownNames().columns});
                                         }))),
        test_(named("ruleTest", new QComboBox)),
        operand_(named("ruleValue", monoEdit())),
        missing_(named("ruleMissing", new QCheckBox(FilterBuilder::tr("or is missing")))) {
    auto* remove = named("removeRule", iconButton("x-lg", FilterBuilder::tr("Remove this rule")));
    subject_->addItems({FilterBuilder::tr("Rows whose column"), FilterBuilder::tr("Rows whose key"),
                        FilterBuilder::tr("Cells whose value"), FilterBuilder::tr("Cells whose qualifier"),
                        FilterBuilder::tr("Cells whose family"),
                        FilterBuilder::tr("In the filter language")});
    test_->addItems({"<", "≤", "=", "≠", "≥", ">", FilterBuilder::tr("starts with"),
                     FilterBuilder::tr("contains"), FilterBuilder::tr("matches regex")});
    subject_->setAccessibleName(FilterBuilder::tr("What the rule keeps"));
    test_->setAccessibleName(FilterBuilder::tr("Comparison"));
    operand_->setAccessibleName(FilterBuilder::tr("Value"));
    setLayout(row({subject_, {column_, 2}, test_, {operand_, 3}, missing_, remove}, 6));

    subject_->setCurrentIndex(static_cast<int>(rule.subject));
    test_->setCurrentIndex(static_cast<int>(rule.test));
    if (!rule.column.family.empty()) column_->setText(showBytes(rule.column.name()));
    missing_->setChecked(rule.keepsRowsWithout);
    showOperand(rule);

    const auto edited = [this, &builder] {
      followSubject();
      emit builder.edited();
    };
    for (QComboBox* choice : {subject_, test_})
      connect(choice, &QComboBox::currentIndexChanged, this, edited);
    for (QLineEdit* input : std::initializer_list<QLineEdit*>{column_, operand_}) {
      connect(input, &QLineEdit::textEdited, this, edited);
      connect(input, &QLineEdit::returnPressed, &builder, &FilterBuilder::runWanted);
    }
    connect(missing_, &QCheckBox::toggled, this, edited);
    connect(remove, &QToolButton::clicked, this, [this, &builder] {
      std::erase(builder.rows_, this);
      hide();
      deleteLater();
      emit builder.edited();
    });
    // The bytes stay the same when their decoder changes.
    connect(&table_, &OpenTable::decodersChanged, this, [this] {
      if (const auto typed = this->rule(); typed && decoderFor(*typed) != decoder_) showOperand(*typed);
    });
    setFocusProxy(subject_);
  }

  Result<Rule> rule() const {
    Rule rule = withoutOperand();
    if (rule.subject == Rule::Subject::ColumnValue &&
        (rule.column.family.empty() || !column_->text().contains(':')))
      return inputError(FilterBuilder::tr("Name the rule's column, as family:qualifier."));
    RS_LET(rule.operand, BrowseText::read(decoder_, operand_->text()));
    return rule;
  }

 private:
  Rule withoutOperand() const {
    return {static_cast<Rule::Subject>(subject_->currentIndex()),
            browse::Column::named(typedBytes(column_->text())),
            static_cast<Rule::Test>(test_->currentIndex()),
            {},
            missing_->isChecked()};
  }

  recipe::Decoder decoderFor(const Rule& rule) const {
    if (rule.searchesText() || rule.subject > Rule::Subject::RowKey) return {};
    if (rule.subject == Rule::Subject::RowKey) return table_.keyDecoder();
    // The start of a document is not valid JSON.
    const recipe::Decoder& decoder = table_.decoder(rule.column);
    return decoder.kind() == recipe::Decoder::Kind::Json && rule.test == Rule::Test::StartsWith
               ? recipe::Decoder()
               : decoder;
  }

  void showOperand(const Rule& rule) {
    followSubject();
    operand_->setText(rule.searchesText() ? BrowseText::filter(rule.operand)
                                          : toQString(decoder_.show(rule.operand)));
  }

  void followSubject() {
    const Rule rule = withoutOperand();
    decoder_ = decoderFor(rule);
    column_->setVisible(rule.subject == Rule::Subject::ColumnValue);
    missing_->setVisible(rule.subject == Rule::Subject::ColumnValue);
    test_->setVisible(rule.subject != Rule::Subject::Language);
    operand_->setPlaceholderText(BrowseText::decoder(decoder_.kind()));
  }

  OpenTable& table_;
  QComboBox* subject_;
  CompletingEdit* column_;
  QComboBox* test_;
  QLineEdit* operand_;
  QCheckBox* missing_;
  recipe::Decoder decoder_;
};

FilterBuilder::FilterBuilder(OpenTable& table)
    : table_(table),
      join_(named("ruleJoin", new QComboBox)),
      advice_(new ElidedLabel({}, TextStyle::Caption, Role::Dim)),
      list_(column({}, 4)),
      scroller_(scrollArea(boxed(list_))) {
  auto* add = named("addRule", button(tr("Add a rule"), "plus-lg", ButtonKind::Quiet));
  join_->addItems({tr("All rules must hold"), tr("Any rule may hold")});
  join_->setAccessibleName(tr("How the rules are joined"));
  scroller_->setFocusPolicy(Qt::NoFocus);
  scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setLayout(column({scroller_, row({add, join_, {advice_, 1}})}, 4));

  connect(join_, &QComboBox::activated, this, &FilterBuilder::edited);
  connect(this, &FilterBuilder::edited, this, &FilterBuilder::fitRows);
  connect(add, &QPushButton::clicked, this, [this] {
    RuleRow* added = addRow({});
    emit edited();
    added->setFocus();
    QMetaObject::invokeMethod(
        added, [this, added] { scroller_->ensureWidgetVisible(added); }, Qt::QueuedConnection);
  });
  fitRows();
}

FilterBuilder::RuleRow* FilterBuilder::addRow(const Rule& rule) {
  auto* added = new RuleRow(*this, rule);
  list_->addWidget(added);
  return rows_.emplace_back(added);
}

void FilterBuilder::setRules(const browse::Rules& wanted) {
  join_->setCurrentIndex(wanted.any ? 1 : 0);
  if (const auto shown = rules(); shown && shown->rules == wanted.rules) return;
  for (const RuleRow* old : std::exchange(rows_, {})) delete old;
  for (const Rule& rule : wanted.rules) addRow(rule);
  fitRows();
}

Result<browse::Rules> FilterBuilder::rules() const {
  browse::Rules rules{.any = join_->currentIndex() == 1};
  for (const RuleRow* each : rows_) {
    RS_LET(rules.rules.emplace_back(), each->rule());
  }
  return rules;
}

Result<Bytes> FilterBuilder::text() const {
  RS_LET(const browse::Rules typed, rules());
  return typed.text();
}

void FilterBuilder::fitRows() {
  constexpr size_t kRowsInView = 3;
  const auto count = static_cast<int>(std::min(rows_.size(), kRowsInView));
  scroller_->setVisible(count > 0);
  scroller_->setFixedHeight(std::max(0, count * (kControlHeight + list_->spacing()) - list_->spacing()));
  join_->setVisible(count > 1);
  const bool ordered = std::ranges::any_of(
      rows_, [](const RuleRow* each) { return each->rule().value_or(Rule()).comparesOrder(); });
  advice_->setText(ordered ? tr("HBase compares bytes: the text 9 is above 18, and a negative number is "
                                "above every positive one.")
                           : QString());
}

}  // namespace rowscope::ui
