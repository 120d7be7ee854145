#include "ui/tables/change_bar.h"

#include <QPainter>

#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

ChangeBar::ChangeBar(OpenTable& table, QWidget& owner)
    : table_(table),
      count_(named("stagedCount", new ElidedLabel({}, TextStyle::Strong))),
      undo_(addCommand(owner, "undo", tr("Undo"), QKeySequence::Undo,
                       [this] { table_.alterChanges(&browse::ChangeSet::undo); })),
      redo_(addCommand(owner, "redo", tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                       [this] { table_.alterChanges(&browse::ChangeSet::redo); })),
      discard_(addCommand(owner, "discardChanges", tr("Discard the staged changes"), {}, [this] {
        std::vector<browse::ChangeTarget> targets;
        for (const auto& [target, change] : table_.changes().all()) targets.push_back(target);
        table_.alterChanges([&](browse::ChangeSet& changes) { changes.unstage(targets); });
      })) {
  QAction* review = addCommand(owner, "reviewChanges", tr("Review and apply…"), QKeySequence::Save,
                               [this] { emit reviewWanted(); });
  auto* reviewButton = named("review", button(review->text(), nullptr, ButtonKind::Primary));
  auto* discardButton = named("discard", button(tr("Discard"), nullptr, ButtonKind::Quiet));
  reviewButton->setToolTip(review->toolTip());
  setLayout(row({{count_, 1},
                 commandButton(undo_, "arrow-counterclockwise"),
                 commandButton(redo_, "arrow-clockwise"),
                 discardButton,
                 reviewButton},
                4));
  layout()->setContentsMargins(12, 4, 4, 4);
  connect(reviewButton, &QPushButton::clicked, review, &QAction::trigger);
  connect(discardButton, &QPushButton::clicked, discard_, &QAction::trigger);
  connect(&table, &OpenTable::changesChanged, this, &ChangeBar::refresh);
  refresh();
}

void ChangeBar::refresh() {
  const browse::ChangeSet& changes = table_.changes();
  count_->setText(tr("Staged changes, not yet written: %1").arg(showCount(changes.all().size())));
  undo_->setEnabled(changes.canUndo());
  redo_->setEnabled(changes.canRedo());
  discard_->setEnabled(!changes.all().empty());
  setVisible(!changes.all().empty());
}

void ChangeBar::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paintPanel(painter, rect(), wash(color(Role::Warning)), Qt::transparent, kRadius);
}

}  // namespace rowscope::ui
