#include "ui/inside/rewrite_window.h"

#include <QScreen>

#include "api/internals.h"
#include "ui/inside/inside_text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

RewriteWindow::RewriteWindow(QWidget* parent, const std::shared_ptr<client::Client>& client,
                             const Event& event)
    : LookWindow(parent, InsideText::name(event.kind) + " · " + InsideText::region(event.region),
                 InsideText::event(event, ' ')),
      family_(new QComboBox),
      inputs_(named("inputs", new Label({}, TextStyle::Strong))),
      output_(named("output", new ElidedLabel({}, TextStyle::Strong))),
      before_(named("before", new SheetView)),
      after_(named("after", new SheetView)),
      note_(hint({})) {
  inputs_->setWordWrap(true);
  family_->setAccessibleName(tr("Column family"));
  before_->setAccessibleName(tr("Before"));
  after_->setAccessibleName(tr("After"));
  state_ = new StateView(boxed(column({row({{inputs_, 1}, family_}),
                                       {new Card(column({before_}), 0), 3},
                                       output_,
                                       {new Card(column({after_}), 0), 2},
                                       note_})));
  setBody(state_);
  resize(size().grownBy({0, 0, 200, 100}).boundedTo(screen()->availableSize() * 0.95));
  connect(family_, &QComboBox::currentIndexChanged, this,
          [this](int index) { showRewrite(rewrites_.at(index)); });

  state_->showLoading(tr("Reading…"));
  job_.run([client, request = api::ExplainEvent{.sequence = event.sequence}](
               const api::Context& context) { return client->call(request, context); },
           [this](Result<std::vector<api::Rewrite>> rewrites) {
             if (!rewrites) return state_->showError(rewrites.error(), {});
             if (rewrites->empty())
               return state_->showEmpty("clock-history",
                                        tr("The sandbox keeps the cells of its latest events only"));
             rewrites_ = *std::move(rewrites);
             for (const api::Rewrite& rewrite : rewrites_) family_->addItem(showBytes(rewrite.family));
             family_->setVisible(rewrites_.size() > 1);
             state_->showContent();
           });
}

void RewriteWindow::showRewrite(const api::Rewrite& rewrite) {
  const auto describe = [](const api::FileOutline& file) {
    return QStringLiteral("%1 (%2, %3)")
        .arg(InsideText::source(file.name), file.cells ? InsideText::cells(*file.cells) : dash(),
             InsideText::size(file.bytes));
  };
  QStringList inputs;
  for (const api::FileOutline& file : rewrite.inputs) inputs << describe(file);
  if (inputs.size() > 10) inputs = QStringList{InsideText::files(inputs.size())};
  if (rewrite.memStoreBytes > 0)
    inputs << QStringLiteral("MemStore (%1)").arg(InsideText::size(rewrite.memStoreBytes));
  if (rewrite.output) {
    inputs_->setText(tr("Before: %1").arg(inputs.join(", ")));
    output_->setText(tr("After: %1").arg(describe(*rewrite.output)));
  } else {
    inputs_->setText(inputs.isEmpty() ? tr("The WAL had nothing to replay")
                                      : tr("Replayed from the dead server's WAL: %1").arg(inputs.join(", ")));
    output_->setText(tr("After: in the new server's MemStores"));
  }

  Sheet before{{{tr("From"), 90},
                {tr("Row"), 80},
                {tr("Cell"), 310},
                {tr("Fate"), 75, false},
                {tr("Why"), 620, false}}};
  std::vector<CellCopy> kept;
  for (const JudgedCell& judged : rewrite.cells) {
    const bool taken = judged.fate == Fate::Taken;
    const QStringList fates =
        rewrite.output ? QStringList{tr("Dropped"), tr("Kept")} : QStringList{tr("Skipped"), tr("Replayed")};
    before.add({InsideText::source(judged.file), showBytes(judged.cell.row), InsideText::cell(judged.cell),
                fates[taken ? 1 : 0], showPhrase(judged.why)},
               taken ? Role::Text : Role::Warning);
    if (taken) kept.push_back(judged.cell);
  }
  before_->setSheet(std::move(before));
  after_->setSheet(PartContents::sheetOf(kept));
  note_->setText(tr("Only the first cells are shown."));
  note_->setVisible(rewrite.more);
}

}  // namespace rowscope::ui
