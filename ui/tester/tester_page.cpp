#include "ui/tester/tester_page.h"

#include <QFileInfo>
#include <QTabWidget>

#include "recipe/splits.h"
#include "tester/analysis/suggest.h"
#include "tester/input/presets.h"
#include "tester/output/study_file.h"
#include "ui/session/session.h"
#include "ui/tester/code_view.h"
#include "ui/tester/compare_view.h"
#include "ui/tester/design_editor.h"
#include "ui/tester/proof_view.h"
#include "ui/tester/reads_view.h"
#include "ui/tester/records_bar.h"
#include "ui/tester/verdict_view.h"
#include "ui/tester/writes_view.h"
#include "ui/transfer/copy_dialog.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

TesterPage::TesterPage(Session& session)
    : Page(tr("RowKey tester"),
           tr("See what a key will do to writes and reads before the first row is stored.")),
      session_(session),
      model_(StudyModel::of(session)),
      banner_(named("testerBanner", new Banner)),
      views_(named("testerViews", new QTabWidget)),
      compare_(new CompareView(model_)) {
  auto* records = new RecordsBar(session, model_);
  auto* verdict = new Card(column({new VerdictView(model_)}), 2);
  const auto addView = [this](QWidget* view, const QString& title) {
    auto* padded = column({view});
    padded->setContentsMargins(0, 12, 0, 0);
    views_->addTab(boxed(padded), title);
  };
  addView(new WritesView(model_), tr("Writes"));
  addView(new ReadsView(model_), tr("Reads"));
  addView(compare_, tr("Side by side"));
  addView(new ProofView(model_), tr("Proof"));
  addView(new CodeView(model_, *banner_), tr("Take away"));
  views_->setDocumentMode(true);
  setBody(column({banner_, records, new DesignEditor(session, model_), {row({{views_, 1}, verdict}, 16), 1}},
                 12));
  connect(views_, &QTabWidget::currentChanged, this,
          [this, verdict] { verdict->setHidden(views_->currentWidget()->isAncestorOf(compare_)); });
  addActions();
  followLoading();
  if (!model_.records() && !model_.busy()) records->openPreset(tester::kPresetNames.front());
}

void TesterPage::addActions() {
  const QString filter = tr("Design files (*.json)");
  QAction* open = addCommand(*this, "openDesign", tr("Open…"), QKeySequence::Open, [this, filter] {
    chooseFile(this, tr("Open a design file"), filter, {},
               [this](const QString& path) { openDesignFile(path); });
  });
  QAction* save = addCommand(*this, "saveDesign", tr("Save…"), QKeySequence::Save, [this, filter] {
    chooseFile(this, tr("Save the design file"), filter, "rowkey.json",
               [this](const QString& path) { saveDesignFile(path); });
  });
  auto* busy = new IconView(16);
  auto* copy = named("copyUnderDesign", button(tr("Copy table…"), "files"));
  auto* search = named("suggest", button(tr("Suggest"), "stars", ButtonKind::Primary));
  copy->setToolTip(tr("Copy the sampled table into a new one with this design's key and splits"));
  search->setToolTip(tr("Search recipes and splits for these records and queries"));
  for (QWidget* control : std::initializer_list<QWidget*>{busy, buttonFor(open, "folder2-open"),
                                                          buttonFor(save, "download"), copy, search})
    addToHeader(control);
  connect(copy, &QPushButton::clicked, this, &TesterPage::askToCopy);
  connect(search, &QPushButton::clicked, this, &TesterPage::suggest);

  const auto refresh = [this, busy, save, copy, search] {
    const tester::Source& source = model_.study().source;
    model_.busy() ? busy->setBusy() : busy->setIcon({});
    save->setEnabled(model_.records() != nullptr);
    copy->setVisible(source.kind == tester::Source::Kind::Table);
    copy->setEnabled(session_.table(source.location) && !model_.outcome().stale && !model_.outcome().failure);
    search->setEnabled(model_.scenario() != nullptr);
    if (suggestJob_.running() && !model_.scenario()) {
      suggestJob_.cancel();
      banner_->hide();
    }
  };
  connect(&model_, &StudyModel::outcomeChanged, this, refresh);
  connect(&session_, &Session::catalogChanged, this, refresh);
  refresh();
}

void TesterPage::askToCopy() {
  const tester::Evaluation& evaluation = *model_.outcome().evaluation;
  CopyDialog::Design design{evaluation.design.recipe, evaluation.design.splits};
  // Quantiles are of the sample, which the copy does not have.
  if (design.splits.starts_with("quantiles:")) design.splits = recipe::formatSplits(evaluation.splitPoints);
  (new CopyDialog(session_, model_.study().source.location, this, design))->open();
}

void TesterPage::followLoading() {
  connect(&model_, &StudyModel::loading, this, [this](quint64 records) {
    banner_->showBusy(tr("Reading records… %1").arg(showCount(records)), [this] {
      model_.cancelLoading();
      banner_->hide();
    });
  });
  connect(&model_, &StudyModel::loadFailed, this, [this](const Error& error) { banner_->showError(error); });
  connect(&model_, &StudyModel::opened, banner_, &QWidget::hide);
}

void TesterPage::openDesignFile(const QString& path) {
  fileJob_.run([file = path.toStdString()](const api::Context&) { return tester::loadStudy(file); },
               [this, path](const Result<tester::Study>& study) {
                 if (!study) return banner_->showError(study.error());
                 model_.open(*study, QFileInfo(path).fileName(), false);
               });
}

void TesterPage::saveDesignFile(const QString& path) {
  banner_->save(path, [study = model_.study()](const std::string& file, const api::Context& /*context*/) {
    return tester::saveStudy(file, study);
  });
}

void TesterPage::suggest() {
  const auto showProgress = [this](double done) {
    banner_->showBusy(tr("Trying designs… %1").arg(showPercent(done)), [this] {
      suggestJob_.cancel();
      banner_->hide();
    });
  };
  showProgress(0);
  suggestJob_.runWithProgress<double>(
      [scenario = model_.scenario()](const api::Context& context, const auto& report) {
        const auto progress = [&](uint64_t done, uint64_t total) {
          report(static_cast<double>(done) / static_cast<double>(total));
        };
        return tester::suggest(*scenario, progress, context);
      },
      showProgress,
      [this](const Result<std::vector<tester::Evaluation>>& found) {
        if (!found) return banner_->showError(found.error());
        std::vector<tester::Design> designs;
        for (const tester::Evaluation& evaluation : *found) designs.push_back(evaluation.design);
        if (model_.addDesigns(designs) > 0) {
          return banner_->showMessage(Role::Warning, tr("There is no room for all suggestions"),
                                      tr("Remove some designs, and try again."));
        }
        banner_->showMessage(
            Role::Good,
            tr("Design %1 is the best that was found").arg(toQString(tester::designName(model_.current()))));
        views_->setCurrentWidget(compare_->parentWidget());
      });
}

}  // namespace rowscope::ui
