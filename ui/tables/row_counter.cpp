#include "ui/tables/row_counter.h"

#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

RowCounter::RowCounter(OpenTable& table)
    : table_(table),
      result_(named("rowCount", new Label({}, TextStyle::Caption))),
      button_(named("count", button({}, nullptr, ButtonKind::Quiet))),
      action_(addCommand(*this, "countRows", tr("Count rows"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
                         [this] { startOrStop(); })) {
  button_->setFixedHeight(24);
  button_->setToolTip(tr("Reads every key of the query, in several regions at once"));
  setLayout(row({result_, button_}, 4));
  connect(button_, &QPushButton::clicked, action_, &QAction::trigger);
  setSelection({});
}

void RowCounter::setSelection(std::optional<browse::Selection> selection) {
  selection_ = std::move(selection);
  job_.cancel();
  showState({});
}

void RowCounter::showState(const QString& result) {
  result_->setText(result);
  action_->setText(job_.running() ? tr("Stop counting") : tr("Count rows"));
  action_->setEnabled(selection_.has_value());
  button_->setText(action_->text());
  button_->setEnabled(action_->isEnabled());
}

void RowCounter::startOrStop() {
  if (job_.running()) {
    job_.cancel();
    return showState(tr("Stopped after %1").arg(showCount(counted_)));
  }
  counted_ = 0;
  table_.session().commandLog().add(tr("Count rows"),
                                    {script::CountRows{table_.name(), browse::wholeScanOf(*selection_)}});
  job_.runWithProgress<browse::RowCount>(
      [client = table_.session().client(), selection = *selection_](const api::Context& context,
                                                                    const auto& report) {
        return browse::countRows(*client, selection, report, context);
      },
      [this](const browse::RowCount& count) {
        counted_ = count.rows;
        showState(tr("%1 so far, regions done: %2 of %3")
                      .arg(showCount(count.rows), showCount(count.regionsDone), showCount(count.regions)));
      },
      [this](const Result<browse::RowCount>& count) {
        showState(count ? tr("Counted: %1").arg(showCount(count->rows)) : QString());
        if (!count) emit failed(count.error());
      });
  showState(tr("Counting…"));
}

}  // namespace rowscope::ui
