#include "ui/tester/compare_view.h"

#include "ui/tester/heat_map.h"
#include "ui/tester/tester_text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

CompareView::CompareView(StudyModel& model) : model_(model) {
  connect(&model, &StudyModel::outcomeChanged, this, &CompareView::refresh);
}

void CompareView::showEvent(QShowEvent* event) {
  refresh();
  RebuiltArea::showEvent(event);
}

void CompareView::refresh() {
  if (!isVisible()) return;
  auto* cards = row({}, 12);
  for (size_t design = 0; design < model_.study().designs.size(); ++design)
    cards->addWidget(cardFor(design), 1);
  rebuild(cards);
}

QWidget* CompareView::cardFor(size_t design) {
  const StudyModel::Outcome& outcome = model_.outcome(design);
  const tester::Design& typed = model_.study().designs[design];
  auto* title = row({new Label(tr("Design %1").arg(toQString(tester::designName(design))), TextStyle::Heading,
                               design == model_.current() ? Role::Accent : Role::Text),
                     Stretch{}});
  auto* recipe = new ElidedLabel(toQString(typed.recipe), TextStyle::Mono);
  recipe->setToolTip(plainToolTip(recipe->text()));
  auto* content =
      column({title, recipe, new ElidedLabel(toQString(typed.splits), TextStyle::Mono, Role::Dim)}, 6);
  if (outcome.failure) {
    content->addWidget(paragraph(showMessageOf(*outcome.failure), TextStyle::Body, Role::Danger));
    content->addStretch();
  } else if (outcome.evaluation) {
    const tester::Evaluation& evaluation = *outcome.evaluation;
    title->addWidget(named("comparedVerdict", new Badge(TesterText::verdict(evaluation.verdict()),
                                                        verdictRole(evaluation.verdict()))));
    auto* heat = new HeatMap(true);
    heat->display(outcome);
    content->addWidget(heat, 1);
    const auto line = [&](const QString& name, const QString& value, Role role) {
      auto* caption = new ElidedLabel(name, TextStyle::Body, Role::Dim);
      caption->setToolTip(plainToolTip(name));
      content->addLayout(row({{caption, 1}, new Label(value, TextStyle::Strong, role)}));
    };
    const double load = evaluation.writes.typical.serverLoad;
    const uint64_t lost = evaluation.keys.overwritten + evaluation.keys.withoutKey;
    line(tr("Busiest server, typically"), TesterText::times(load),
         load > tester::kHotLoad ? Role::Danger : Role::Text);
    line(tr("Records lost"), showCount(lost), lost > 0 ? Role::Danger : Role::Text);
    line(tr("Bytes per key"), QString::number(evaluation.keys.meanLength, 'f', 0), Role::Text);
    for (const tester::ReadAnalysis& reads : evaluation.reads) {
      const double ratio = reads.best.counts.readPerReturned();
      const QString access = TesterText::access(reads.best);
      line(TesterText::query(reads.query),
           ratio < 1.5 ? access : tr("%1, %2 rows").arg(access, TesterText::times(ratio)),
           accessRole(reads.best));
    }
  } else {
    content->addWidget(hint(tr("Evaluating…")));
    content->addStretch();
  }
  auto* card = new Card(content, 14);
  card->setMinimumWidth(320);
  return card;
}

}  // namespace rowscope::ui
