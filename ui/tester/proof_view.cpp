#include "ui/tester/proof_view.h"

#include "ui/tester/tester_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

ProofView::ProofView(StudyModel& model)
    : model_(model),
      summary_(named("proofSummary", paragraph({}, TextStyle::Strong))),
      lines_(new ListModel<Line>(
          {{.title = tr("Region or query"), .width = 220, .text = &Line::subject, .mono = true},
           {.title = tr("Figure"), .width = 110, .text = &Line::figure},
           {.title = tr("Predicted"),
            .width = 90,
            .text = [](const Line& line) { return showCount(line.check.predicted); },
            .number = [](const Line& line) { return static_cast<double>(line.check.predicted); }},
           {.title = tr("Measured"),
            .width = 90,
            .text = [](const Line& line) { return showCount(line.check.measured); },
            .number = [](const Line& line) { return static_cast<double>(line.check.measured); },
            .tone = [](const Line& line) { return line.check.holds() ? Role::Good : Role::Danger; }}},
          [](const Line& line) { return std::to_string(line.place); }, this)) {
  auto* table = named("proofTable", new TableView);
  table->setModel(lines_);
  state_ = new StateView(boxed(column({summary_, {new Card(column({table}), 0), 1}})));
  setLayout(column({state_}));
  connect(&model, &StudyModel::outcomeChanged, this, [this] {
    if (!proven_ || model_.outcome().evaluation != proven_) invite();
  });
  invite();
}

void ProofView::invite() {
  job_.cancel();
  proven_.reset();
  state_->showEmpty(
      "patch-check", tr("Check the prediction"),
      tr("Loads the records into a throwaway sandbox and runs the queries. Your cluster is not touched."),
      {tr("Prove it"), [this] { prove(); }});
}

void ProofView::prove() {
  const StudyModel::Outcome outcome = model_.outcome();
  if (outcome.failure) return state_->showError(*outcome.failure, [this] { prove(); });
  if (outcome.stale) return;
  proven_ = outcome.evaluation;
  const auto showProgress = [this](double done) {
    state_->showLoading(tr("Loading a sandbox… %1").arg(showPercent(done)),
                        {tr("Cancel"), [this] { invite(); }});
  };
  showProgress(0);
  job_.runWithProgress<double>(
      [outcome](const api::Context& context, const auto& report) {
        const auto progress = [&](uint64_t done, uint64_t total) {
          report(static_cast<double>(done) / static_cast<double>(total));
        };
        return tester::prove(*outcome.scenario, *outcome.evaluation, progress, context);
      },
      showProgress,
      [this](const Result<tester::Proof>& proof) {
        if (proof) return showProof(*proof);
        state_->showError(proof.error(), [this] { prove(); });
      });
}

void ProofView::showProof(const tester::Proof& proof) {
  std::vector<Line> lines;
  const auto add = [&](const QString& subject, const QString& figure, const tester::Check& check) {
    lines.push_back({lines.size(), subject, figure, check});
  };
  for (const tester::Proof::Read& read : proof.reads) {
    add(TesterText::query(read.query), tr("Rows read"), read.rowsRead);
    add(TesterText::query(read.query), tr("Rows returned"), read.rowsReturned);
  }
  for (const tester::Proof::Region& region : proof.regions) {
    add(TesterText::keyRange(region.start, region.end), tr("Writes"), region.writes);
    add(TesterText::keyRange(region.start, region.end), tr("Rows"), region.rows);
  }
  summary_->setText(proof.holds() ? tr("The sandbox measured exactly what was predicted.")
                                  : tr("Some measurements differ from the prediction."));
  summary_->setRole(proof.holds() ? Role::Good : Role::Danger);
  lines_->update(std::move(lines));
  state_->showContent();
}

}  // namespace rowscope::ui
