#include "ui/tester/reads_view.h"

#include "ui/tester/query_dialog.h"
#include "ui/tester/tester_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

ReadsView::ReadsView(StudyModel& model) : model_(model), area_(new RebuiltArea) {
  area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* add = named("addQuery", button(tr("Add a query…"), "plus-lg"));
  setLayout(column({row({{hint(tr("What will your application ask of this table? Each query is tried with "
                                  "values from the records.")),
                          1},
                         add}),
                    {area_, 1}}));
  connect(add, &QPushButton::clicked, this, [this] { editQuery(model_.study().conditions.queries.size()); });
  connect(&model, &StudyModel::outcomeChanged, this, &ReadsView::refresh);
  refresh();
}

void ReadsView::refresh() {
  const auto& queries = model_.study().conditions.queries;
  const EvaluationPtr evaluation = model_.outcome().failure ? nullptr : model_.outcome().evaluation;
  auto* content = column({});
  for (size_t i = 0; i < queries.size(); ++i) {
    const bool answered =
        evaluation && i < evaluation->reads.size() && evaluation->reads[i].query == queries[i];
    content->addWidget(cardFor(i, answered ? &evaluation->reads[i] : nullptr));
  }
  content->addStretch();
  area_->rebuild(content);
}

QWidget* ReadsView::cardFor(size_t index, const tester::ReadAnalysis* reads) {
  auto* edit = named("editQuery", iconButton("pencil", tr("Edit this query")));
  auto* remove = named("removeQuery", iconButton("trash3", tr("Remove this query")));
  connect(edit, &QToolButton::clicked, this, [this, index] { editQuery(index); });
  connect(remove, &QToolButton::clicked, this, [this, index] {
    tester::Conditions conditions = model_.study().conditions;
    conditions.queries.erase(conditions.queries.begin() + static_cast<ptrdiff_t>(index));
    model_.setConditions(std::move(conditions));
  });
  auto* title = row(
      {{new ElidedLabel(TesterText::query(model_.study().conditions.queries[index]), TextStyle::Strong), 1},
       edit,
       remove},
      2);
  auto* card = column({title}, 4);
  if (reads) addPlan(*card, *reads);
  return new Card(card, 12);
}

void ReadsView::addPlan(QBoxLayout& card, const tester::ReadAnalysis& reads) {
  constexpr size_t kShownRanges = 4;
  const tester::ReadPlan& plan = reads.best.example;
  card.addLayout(
      row({named("access", new Badge(TesterText::access(reads.best), accessRole(reads.best))),
           {new ElidedLabel(tr("Rows read per row returned: %1")
                                .arg(TesterText::times(reads.best.counts.readPerReturned()).chopped(1))),
            1}}));
  if (!reads.example.empty())
    card.addWidget(paragraph(tr("For %1").arg(toQString(reads.example)), TextStyle::Caption, Role::Dim));
  for (const tester::KeyRange& range :
       std::span(plan.ranges).first(std::min(plan.ranges.size(), kShownRanges))) {
    card.addWidget(paragraph(plan.access == tester::Access::Get
                                 ? showBytes(range.start)
                                 : TesterText::keyRange(range.start, range.stop),
                             TextStyle::Mono));
  }
  if (plan.ranges.size() > kShownRanges)
    card.addWidget(captionLabel(tr("and %1 more").arg(plan.ranges.size() - kShownRanges)));
  if (!reads.typed) return;
  const tester::ReadCounts& counts = reads.typed->counts;
  const tester::KeyRange& range = reads.typed->example.ranges.front();
  card.addSpacing(4);
  card.addWidget(
      named("typedRange",
            paragraph(tr("Your range. Rows missed: %1. Rows too many: %2. Cases tried: %3.")
                          .arg(showCount(counts.missed), showCount(counts.tooMany()), showCount(reads.cases)),
                      TextStyle::Body, counts.missed + counts.tooMany() == 0 ? Role::Good : Role::Danger)));
  card.addWidget(paragraph(TesterText::keyRange(range.start, range.stop), TextStyle::Mono));
}

void ReadsView::editQuery(size_t index) {
  if (!model_.records()) return;
  auto* dialog = new QueryDialog(this, model_.records(), model_.study().conditions, index);
  connect(dialog, &QDialog::accepted, this, [this, dialog] { model_.setConditions(dialog->conditions()); });
  dialog->open();
}

}  // namespace rowscope::ui
