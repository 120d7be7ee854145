#include "ui/tables/plan_line.h"

#include "browse/plan.h"
#include "ui/tables/browse_text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

PlanLine::PlanLine(OpenTable& table, QueryBar& bar)
    : table_(table),
      bar_(bar),
      text_(named("plan", new ElidedLabel({}, TextStyle::Caption, Role::Dim))),
      narrow_(named("narrow", button({}, "lightning-charge", ButtonKind::Quiet))) {
  setLayout(row({text_, narrow_, Stretch{}}, 4));
  connect(&bar, &QueryBar::edited, this, &PlanLine::refresh);
  connect(&table, &OpenTable::regionsChanged, this, &PlanLine::refresh);
  connect(narrow_, &QPushButton::clicked, this, [this] {
    bar_.setQuery(browse::RowQuery(*narrower_));
    emit bar_.runWanted();
  });
  refresh();
}

void PlanLine::say(const QString& text, Role role) {
  text_->setText(text);
  text_->setToolTip(plainToolTip(text));
  text_->setRole(role);
  narrow_->setVisible(narrower_.has_value());
}

void PlanLine::refresh() {
  narrower_.reset();
  const auto query = bar_.query();
  const auto selection =
      query ? browse::select(table_.name(), *query) : Result<browse::Selection>(query.error());
  if (!selection) {
    const QString usage = bar_.usage();
    return usage.isEmpty() ? say(showMessageOf(selection.error()), Role::Danger) : say(usage, Role::Dim);
  }
  const auto& regions = table_.regions();
  if (regions.empty()) return say({}, Role::Dim);
  const browse::QueryPlan plan = browse::planQuery(*query, *selection, regions);
  QStringList parts = {
      tr("Regions touched: %1 of %2").arg(showCount(plan.regionsTouched), showCount(regions.size()))};
  if (plan.filtersWholeTable) parts += tr("the filter runs over the whole table");
  const browse::RowQuery folded{
      .columns = query->columns, .timeRange = query->timeRange, .versions = query->versions};
  if (!folded.isEverything()) parts += BrowseText::query(folded, {});
  narrower_ = plan.narrower;
  if (narrower_) {
    narrow_->setText(tr("Scan only its range"));
    narrow_->setToolTip(
        plainToolTip(BrowseText::query({narrower_->by, narrower_->keys}, table_.keyDecoder())));
  }
  say(parts.join(QStringLiteral("  ·  ")), plan.filtersWholeTable ? Role::Warning : Role::Dim);
}

}  // namespace rowscope::ui
