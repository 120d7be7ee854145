#include "ui/tester/verdict_view.h"

#include "ui/tester/tester_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {
namespace {

QLayout* besideIcon(const QIcon& symbol, int side, QLayout* text) {
  auto* view = new IconView(side);
  view->setIcon(symbol);
  auto* corner = column({view, Stretch{}}, 0);
  corner->setContentsMargins(0, 1, 0, 0);
  return row({corner, {text, 1}});
}

}  // namespace

VerdictView::VerdictView(StudyModel& model) : model_(model) {
  setFixedWidth(290);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(&model, &StudyModel::outcomeChanged, this, &VerdictView::refresh);
  refresh();
}

void VerdictView::refresh() {
  const StudyModel::Outcome& outcome = model_.outcome();
  const EvaluationPtr evaluation = outcome.failure ? nullptr : outcome.evaluation;
  if (evaluation && evaluation == shown_) return;
  shown_ = evaluation;
  auto* content = column({}, 14);
  content->setContentsMargins(14, 14, 14, 14);
  if (outcome.failure) {
    content->addWidget(named("verdict", paragraph(tr("No verdict yet"), TextStyle::Heading, Role::Dim)));
    content->addWidget(paragraph(showMessageOf(*outcome.failure), TextStyle::Body));
  } else if (evaluation) {
    const tester::Severity verdict = evaluation->verdict();
    auto* heading =
        named("verdict", paragraph(TesterText::verdict(verdict), TextStyle::Heading, verdictRole(verdict)));
    content->addLayout(besideIcon(verdictIcon(verdict), 16, column({heading})));
    if (verdict == tester::Severity::Note) {
      content->addWidget(paragraph(tr("No record is lost, and no server is hot in a typical window.")));
    }
    for (const tester::Finding& finding : evaluation->findings) {
      const char* symbol =
          finding.severity == tester::Severity::Problem ? "x-octagon" : "exclamation-triangle";
      content->addLayout(
          besideIcon(finding.severity == tester::Severity::Note ? icon("info-circle")
                                                                : icon(symbol, verdictRole(finding.severity)),
                     16,
                     column({paragraph(TesterText::statement(finding)),
                             paragraph(TesterText::advice(finding), TextStyle::Caption, Role::Dim)},
                            2)));
    }
    if (evaluation->reads.empty())
      content->addWidget(hint(tr("Only writes were judged. Name your queries under Reads.")));
  } else {
    content->addWidget(hint(tr("Evaluating…")));
  }
  content->addStretch(1);
  rebuild(content);
}

}  // namespace rowscope::ui
