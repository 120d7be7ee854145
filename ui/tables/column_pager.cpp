#include "ui/tables/column_pager.h"

#include "ui/tables/browse_text.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

ColumnPager::ColumnPager(RowsModel& rows)
    : rows_(rows),
      text_(named("columnsShown", new ElidedLabel({}, TextStyle::Caption, Role::Accent))),
      back_(addCommand(*this, "earlierColumns", tr("Earlier columns"), Qt::ALT | Qt::Key_Left,
                       [this] { moveBack(false); })),
      forward_(addCommand(*this, "laterColumns", tr("Later columns"), Qt::ALT | Qt::Key_Right,
                          [this] { moveTo(*rows_.nextColumn()); })) {
  auto* jump = named("jumpToColumn", monoEdit(tr("Jump to family:qualifier")));
  jump->setAccessibleName(jump->placeholderText());
  jump->setFixedWidth(220);
  setLayout(row(
      {{text_, 1}, jump, commandButton(back_, "chevron-left"), commandButton(forward_, "chevron-right")}, 4));
  layout()->setContentsMargins(8, 4, 3, 0);
  connect(jump, &QLineEdit::returnPressed, this,
          [this, jump] { moveTo(browse::Column::named(typedBytes(jump->text()))); });
  connect(&rows, &RowsModel::statusChanged, this, &ColumnPager::followRows);
  connect(&rows, &RowsModel::modelReset, this, &ColumnPager::followRows);
  hide();
}

void ColumnPager::moveTo(browse::Column column) {
  while (!starts_.empty() && starts_.back() >= column) starts_.pop_back();
  if (!column.family.empty()) starts_.push_back(std::move(column));
  emit moved(false);
}

void ColumnPager::moveBack(bool smoothly) {
  if (!starts_.empty()) starts_.pop_back();
  emit moved(smoothly);
}

void ColumnPager::followRows() {
  const auto& next = rows_.nextColumn();
  setVisible(next || !starts_.empty());
  back_->setEnabled(!starts_.empty());
  forward_->setEnabled(next.has_value());
  QStringList parts = {tr("Wide rows")};
  if (!starts_.empty()) parts += tr("columns from %1").arg(BrowseText::column(first()));
  if (next) parts += tr("more follow from %1").arg(BrowseText::column(*next));
  text_->setText(parts.join(QStringLiteral("  ·  ")));
}

}  // namespace rowscope::ui
