// What can be done to the cells that are selected in a TableBrowser.

#include <QClipboard>
#include <QGuiApplication>

#include "model/clock.h"
#include "ui/commands/copy_as_menu.h"
#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/tables/browse_text.h"
#include "ui/tables/cell_dialog.h"
#include "ui/tables/decoder_menu.h"
#include "ui/tables/review_dialog.h"
#include "ui/tables/table_browser.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

/// In order. A selection of whole lines gives each line once.
std::vector<PagedView::Spot> selectedSpots(const PagedView& view) {
  std::vector<PagedView::Spot> spots;
  const bool byLine = view.selectionBehavior() == QAbstractItemView::SelectRows;
  for (const QItemSelectionRange& range : view.selectionModel()->selection()) {
    for (int line = range.top(); line <= range.bottom(); ++line) {
      for (int column = range.left(); column <= (byLine ? range.left() : range.right()); ++column)
        spots.push_back(view.spotAt(view.model()->index(line, column)));
    }
  }
  return spots;
}

browse::ChangeTarget targetOfSpot(const PagedView::Spot& spot) {
  return {spot.row->key, spot.column, spot.isVersion ? std::optional(spot.cell->timestamp) : std::nullopt};
}

}  // namespace

void TableBrowser::makeCellCommands() {
  const auto add = [this](const char* name, const QString& text, const QKeySequence& keys,
                          std::function<void(const PagedView::Spot&)> act) {
    QAction* action = addCommand(*grid_, name, text, keys, [this, act = std::move(act)] {
      if (const auto spot = view().currentSpot()) act(*spot);
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    cells_->addAction(action);
    return action;
  };
  const auto separate = [&] { add("", {}, {}, {})->setSeparator(true); };
  add("openCell", tr("Edit or open"), Qt::Key_Return, [this](const auto& spot) { openCell(spot); });
  add("copy", tr("Copy"), QKeySequence::Copy, [this](const auto& /*spot*/) { view().copySelection(); });
  add("copyKey", tr("Copy row key"), {}, [this](const PagedView::Spot& spot) {
    QGuiApplication::clipboard()->setText(toQString(table_->keyDecoder().show(spot.row->key)));
  });
  const auto belowCursor = [this] {
    return view().viewport()->mapToGlobal(view().visualRect(view().currentIndex()).bottomLeft());
  };
  add("columnDecoder", tr("Show this column as…"), Qt::CTRL | Qt::Key_D,
      [=, this](const PagedView::Spot& spot) { chooseDecoder(spot.column, belowCursor()); });
  QAction* keyDecoder = addCommand(*this, "keyDecoder", tr("Show keys as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                                   [this] { chooseDecoder(std::nullopt, state_->mapToGlobal(QPoint())); });
  for (PagedView* each : std::initializer_list<PagedView*>{grid_, cells_}) each->addAction(keyDecoder);
  separate();
  writingCommands_ = {
      add("addCell", tr("Add a cell to this row…"), Qt::Key_Insert,
          [this](const PagedView::Spot& spot) { askToAddCell({spot.row->key}); }),
      add("deleteCells", tr("Delete"), Qt::Key_Delete, [this](const auto& /*spot*/) { deleteCells(); }),
      add("deleteRows", tr("Delete the whole row"), Qt::SHIFT | Qt::Key_Delete,
          [this](const auto& /*spot*/) { deleteRows(); }),
      add("revertCells", tr("Take back the staged change"), {},
          [this](const auto& /*spot*/) { revertCells(); })};

  for (PagedView* each : std::initializer_list<PagedView*>{grid_, cells_}) {
    each->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(each->selectionModel(), &QItemSelectionModel::currentChanged, this, &TableBrowser::followCursor);
    connect(each, &PagedView::doubleClicked, this, [this](const QModelIndex& index) {
      if (!index.flags().testFlag(Qt::ItemIsEditable)) openCell(view().spotAt(index));
    });
  }
  connect(inspect_, &QPushButton::toggled, this, [this](bool opened) {
    followCursor();
    const auto spot = view().currentSpot();
    if (!opened || !spot || !spot->column) return;
    const Scan stored = browse::scanOfStoredVersions({table_->name(), spot->row->key, *spot->column});
    table_->session().commandLog().add(tr("Versions"), {script::ScanRows{table_->name(), stored}});
  });
  connect(grid_, &RowsGrid::decoderWanted, this, &TableBrowser::chooseDecoder);
  connect(inspector_, &CellInspector::decoderWanted, this, &TableBrowser::chooseDecoder);
  connect(inspector_, &CellInspector::versionWanted, this,
          [this](const browse::CellAddress& cell) { askToAddCell({cell.row, cell.column, wallClockMs()}); });

  auto* copyQuery = new CopyAsMenu(
      table_->session(),
      [this]() -> Result<script::Requests> {
        RS_LET(const auto query, queryBar_->query());
        RS_LET(auto selection, browse::select(table_->name(), query));
        selection.raw = selectionInView().raw;
        return script::Requests{browse::requestFor(selection)};
      },
      this);
  copyQuery->setTitle(tr("Copy the query as"));
  queryBar_->addMenu(copyQuery, "code-slash");
}

void TableBrowser::followCursor() {
  const auto spot = view().currentSpot();
  for (QAction* command : writingCommands_) command->setEnabled(table_->canWrite() && spot);
  inspector_->setVisible(inspect_->isChecked());
  if (!inspect_->isChecked() || !spot || !spot->column) return inspector_->inspect(std::nullopt);
  inspector_->inspect({{table_->name(), spot->row->key, *spot->column}}, targetOfSpot(*spot).version);
}

void TableBrowser::openCell(const PagedView::Spot& spot) {
  if (view().currentIndex().flags().testFlag(Qt::ItemIsEditable)) return view().edit(view().currentIndex());
  if (spot.column) {
    inspect_->setChecked(true);
    inspector_->beginEditing();
  } else if (spot.row->next) {
    view().scrollTo(view().indexNear(spot.row->key, {}), QAbstractItemView::PositionAtTop);
    columns_->moveTo(*spot.row->next);
    view().moveTo(spot.row->key, *spot.row->next);
  }
}

void TableBrowser::stage(std::vector<browse::Change> changes) {
  if (const auto staged = table_->stage(std::move(changes)); !staged) showError(staged.error());
}

void TableBrowser::deleteCells() {
  std::vector<browse::Change> changes;
  for (const PagedView::Spot& spot : selectedSpots(view())) {
    if (!spot.column || table_->changes().deletesRow(spot.row->key)) continue;
    if (spot.cell && spot.cell->type != CellType::Put)
      return showError(inputError(tr("A delete marker cannot be deleted. A major compaction removes it.")));
    if (spot.cell || table_->changes().find(targetOfSpot(spot)))
      changes.push_back(browse::Change::remove(targetOfSpot(spot), spot.cell));
  }
  stage(std::move(changes));
}

void TableBrowser::deleteRows() {
  std::vector<browse::Change> changes;
  for (const PagedView::Spot& spot : selectedSpots(view())) {
    if (changes.empty() || changes.back().target.row != spot.row->key)
      changes.push_back(rows_->removalOf(*spot.row));
  }
  stage(std::move(changes));
}

void TableBrowser::revertCells() {
  std::vector<browse::ChangeTarget> targets;
  for (const PagedView::Spot& spot : selectedSpots(view())) {
    targets.insert(targets.end(), {{spot.row->key}, {spot.row->key, spot.column}});
    if (spot.cell) targets.push_back({spot.row->key, spot.column, spot.cell->timestamp});
  }
  table_->alterChanges([&](browse::ChangeSet& changes) { changes.unstage(targets); });
}

void TableBrowser::askToAddCell(const browse::ChangeTarget& start) {
  if (!table_->canWrite()) return;
  const auto findSeen = [this](BytesView key, const browse::Column& column) -> const browse::CellPreview* {
    const int at = rows_->rowFrom(key);
    const bool loaded = at < rows_->rowCount() && rows_->rowAt(at)->key == key && !rows_->selection().raw;
    return loaded ? rows_->rowAt(at)->find(column) : nullptr;
  };
  auto* dialog = new CellDialog(*table_, start, findSeen, this);
  connect(dialog, &CellDialog::staged, this, [this](const browse::ChangeTarget& target) {
    if (!selection_.contains(target.row)) runQuery({});
    const int at = rows_->rowFrom(target.row);
    if (rows_->loading() || at == rows_->rowCount() || rows_->rowAt(at)->key != target.row)
      read(browse::Side::From, target.row);
    view().moveTo(target.row, *target.column);
  });
  dialog->open();
}

void TableBrowser::chooseDecoder(const std::optional<browse::Column>& column, QPoint below) {
  std::optional<Bytes> sample;
  const auto consider = [&](const browse::RowPreview& row) {
    const browse::CellPreview* cell = column ? row.find(*column) : nullptr;
    if (!sample && !column && row.key.size() <= browse::kPreviewBytes) sample = row.key;
    if (!sample && cell && cell->type == CellType::Put && cell->isWhole()) sample = cell->start;
  };
  if (const auto spot = view().currentSpot()) consider(*spot->row);
  for (int row = 0; row < rows_->rowCount() && !sample; ++row) consider(*rows_->rowAt(row));
  (new DecoderMenu(*table_, column, sample, this))->popup(below);
}

void TableBrowser::review() {
  // An open editor hands over what is typed when it loses the focus.
  if (view().isAncestorOf(focusWidget())) view().setFocus();
  if (!inspector_->stageTyping()) return;
  if (table_->changes().all().empty()) return banner_->showMessage(Role::Good, tr("No changes are staged"));
  auto* dialog = new ReviewDialog(*table_, this);
  connect(dialog, &ReviewDialog::written, this, [this](size_t count, size_t hidden) {
    counter_->setSelection(selection_);
    reload();
    inspector_->reload();
    if (hidden == 0) return banner_->showMessage(Role::Good, tr("Changes applied: %1").arg(showCount(count)));
    banner_->showMessage(
        Role::Warning,
        tr("Changes applied: %1, but reads do not show %2 of them").arg(showCount(count), showCount(hidden)),
        tr("A delete marker or a version has a newer timestamp, or someone wrote at the same moment. "
           "Versions shows which."));
  });
  dialog->open();
}

}  // namespace rowscope::ui
