#include "ui/tables/table_browser.h"

#include <QButtonGroup>
#include <QScrollBar>
#include <QSplitter>

#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/tables/browse_text.h"
#include "ui/tables/change_bar.h"
#include "ui/tables/plan_line.h"
#include "ui/tables/query_menu.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

using browse::Side;

TableBrowser::TableBrowser(Session& session, const TableName& name)
    : table_(std::make_unique<OpenTable>(session, name)),
      rows_(new RowsModel(*table_)),
      selection_{.table = name},
      queryBar_(new QueryBar(*table_)),
      jumpBar_(new JumpBar(*table_)),
      grid_(new RowsGrid(*rows_)),
      cells_(new CellsView(*rows_)),
      views_(new QStackedWidget),
      state_(named("rowsState", new StateView(views_))),
      columns_(new ColumnPager(*rows_)),
      inspector_(new CellInspector(*table_)),
      counter_(new RowCounter(*table_)),
      banner_(named("rowsBanner", new Banner)),
      status_(named("status", new ElidedLabel({}, TextStyle::Caption, Role::Dim))),
      raw_(named("raw", new QCheckBox(tr("Markers and hidden versions")))),
      earlier_(named("earlier", button(tr("Earlier rows"), "arrow-up", ButtonKind::Quiet))),
      stop_(named("stop", button(tr("Stop"), "stop-fill", ButtonKind::Quiet))),
      gridButton_(named("gridView", button(tr("Grid"), nullptr, ButtonKind::Quiet))),
      cellsButton_(named("cellsView", button(tr("Cells"), nullptr, ButtonKind::Quiet))),
      inspect_(named("inspect", button(tr("Versions"), nullptr, ButtonKind::Quiet))) {
  setAccessibleName(toQString(name.text()));
  auto* splitter = named("rowsSplitter", new QSplitter);
  splitter->addWidget(makeRowsCard());
  splitter->addWidget(inspector_);
  splitter->setStretchFactor(0, 1);
  splitter->setChildrenCollapsible(false);
  inspector_->hide();
  auto* changes = new ChangeBar(*table_, *this);
  connect(changes, &ChangeBar::reviewWanted, this, &TableBrowser::review);
  // Reports are below the grid, so that one does not move the cell under the pointer.
  setLayout(column({queryBar_, makeViewBar(), {splitter, 1}, banner_, changes}, 6));
  makeReadCommands();
  makeCellCommands();
  connectParts();
  counter_->setSelection(selection_);
  showView(false);
}

// The parts refer to the table, so they go first.
TableBrowser::~TableBrowser() {
  for (QObject* part : findChildren<QObject*>() + QObjectList{rows_, table_.get()}) part->disconnect(this);
  qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QLayout* TableBrowser::makeViewBar() {
  auto* group = new QButtonGroup(this);
  for (QPushButton* choice : {gridButton_, cellsButton_}) group->addButton(choice);
  const auto offer = [this](QPushButton* choice, const char* name, const QString& text,
                            const QKeySequence& keys) {
    choice->setCheckable(true);
    choice->setToolTip(addCommand(*this, name, text, keys, [choice] { choice->click(); })->toolTip());
  };
  offer(gridButton_, "showGrid", tr("Show rows as a grid"), Qt::ALT | Qt::Key_1);
  offer(cellsButton_, "showCells", tr("Show a line for each stored cell"), Qt::ALT | Qt::Key_2);
  offer(inspect_, "showVersions", tr("Show the cell's versions and delete markers"), Qt::ALT | Qt::Key_3);
  gridButton_->setChecked(true);
  QAction* refresh = addCommand(*this, "refresh", tr("Read again"), Qt::Key_F5, [this] {
    logScanFrom(tr("Read again"), view().topKey().value_or(""));
    reload();
    inspector_->reload();
  });
  return row({{new PlanLine(*table_, *queryBar_), 1},
              jumpBar_,
              row({commandButton(refresh, "arrow-repeat"), gridButton_, cellsButton_, inspect_}, 2)},
             6);
}

QWidget* TableBrowser::makeRowsCard() {
  views_->addWidget(grid_);
  views_->addWidget(cells_);
  raw_->setFont(textFont(TextStyle::Caption));
  raw_->setToolTip(tr("A raw scan: all that is stored until a compaction drops it"));
  status_->setFixedHeight(24);
  for (QPushButton* small : {earlier_, stop_}) small->setFixedHeight(24);
  QBoxLayout* footer = row({{status_, 1}, raw_, earlier_, stop_, counter_}, 4);
  footer->setContentsMargins(8, 2, 3, 3);
  return new Card(column({{state_, 1}, columns_, footer}, 0), 0);
}

void TableBrowser::makeReadCommands() {
  addCommand(*this, "firstRows", tr("Go to the first rows"), Qt::CTRL | Qt::Key_Home, [this] { jumpTo({}); });
  addCommand(*this, "lastRows", tr("Go to the last rows"), Qt::CTRL | Qt::Key_End, [this] { jumpToEnd(); });
  addCommand(*this, "allRows", tr("Show all rows"), {}, [this] { runQuery({}); });
  connect(earlier_, &QPushButton::clicked, this, [this] { rows_->extend(Side::Before); });
  connect(stop_, &QPushButton::clicked, rows_, &RowsModel::cancel);
  connect(cellsButton_, &QPushButton::toggled, this, &TableBrowser::showView);
  connect(raw_, &QCheckBox::toggled, this, [this] {
    logScanFrom(tr("Query"), view().topKey().value_or(""));
    reload();
  });
  connect(queryBar_, &QueryBar::runWanted, this, &TableBrowser::runTyped);
  connect(jumpBar_, &JumpBar::jumpWanted, this, &TableBrowser::jumpTo);
  connect(grid_, &RowsGrid::laterColumnsWanted, columns_, &ColumnPager::moveTo);
  connect(grid_, &RowsGrid::earlierColumnsWanted, this, [this] { columns_->moveBack(true); });
  connect(columns_, &ColumnPager::moved, this, [this](bool smoothly) {
    if (!smoothly) grid_->showNextFrom(columns_->first());
    reload();
  });
}

void TableBrowser::connectParts() {
  connect(rows_, &RowsModel::statusChanged, this, &TableBrowser::showStatus);
  connect(rows_, &RowsModel::cannotGoBack, this, [this] {
    banner_->showMessage(Role::Accent, tr("This filter only works forwards"),
                         tr("Jump to an earlier key to see earlier rows."));
  });
  connect(rows_, &RowsModel::editRefused, this, &TableBrowser::showError);
  connect(jumpBar_, &JumpBar::refused, this, &TableBrowser::showError);
  connect(counter_, &RowCounter::failed, this, &TableBrowser::showError);
  connect(inspector_, &CellInspector::refused, this, &TableBrowser::showError);
  connect(table_.get(), &OpenTable::changesChanged, this, [this] {
    if (!rows_->failure()) banner_->hide();
  });
  for (const PagedView* each : std::initializer_list<PagedView*>{grid_, cells_}) {
    connect(
        each->verticalScrollBar(), &QScrollBar::valueChanged, jumpBar_,
        [this] { jumpBar_->showRegionOf(view().topKey().value_or("")); }, Qt::QueuedConnection);
  }

  const Session& session = table_->session();
  connect(&session, &Session::catalogChanged, this, &TableBrowser::followTable);
  connect(&session, &Session::tableRewritten, this, [this](const TableName& table) {
    stale_ |= table == table_->name();
    followTable();
  });
  connect(&session, &Session::sampled, this, &TableBrowser::followSample);
  connect(&session, &Session::stateChanged, this, [this] {
    const auto& failure = rows_->failure();
    if (table_->session().state() != Session::State::Live || !failure ||
        failure->code == ErrorCode::Cancelled)
      return;
    banner_->hide();
    rows_->retry();
  });
}

PagedView& TableBrowser::view() const { return *static_cast<PagedView*>(views_->currentWidget()); }

void TableBrowser::showView(bool cells) {
  const auto spot = view().currentSpot();
  const auto top = view().topKey();
  views_->setCurrentIndex(cells ? 1 : 0);
  raw_->setVisible(cells);
  if (top) view().scrollTo(view().indexNear(*top, {}), QAbstractItemView::PositionAtTop);
  if (raw_->isChecked()) reload();
  if (spot) view().moveTo(spot->row->key, spot->column.value_or(browse::Column{}));
  if (isVisible()) view().setFocus();
  showStatus();
}

void TableBrowser::showEvent(QShowEvent* /*event*/) { followTable(); }

// A tab that is out of sight scans nothing.
void TableBrowser::followTable() {
  const browse::TableEntry* listed = table_->session().table(table_->name());
  const auto entry = listed ? std::optional(*listed) : std::nullopt;
  if (!isVisible() || (!stale_ && entry == entry_)) return;
  entry_ = entry;
  stale_ = false;
  writesWhenEmpty_ = 0;
  counter_->setSelection(table_->canRead() ? std::optional(selection_) : std::nullopt);
  reload();
  inspector_->reload();
}

void TableBrowser::followSample() {
  if (!isVisible()) return;
  uint64_t writes = 0;
  size_t regions = 0;
  for (const auto& region : table_->session().snapshot()->regions) {
    if (region.table != table_->name()) continue;
    writes += region.load.writes;
    ++regions;
  }
  if (std::exchange(regionsSampled_, regions) != regions) table_->refreshRegions();
  // An import makes its table a moment before it fills it.
  const bool waitsForRows =
      rows_->rowCount() == 0 && !rows_->loading() && !rows_->failure() && query_.isEverything();
  if (waitsForRows && !rows_->hasMore(Side::Before) && std::exchange(writesWhenEmpty_, writes) != writes)
    reload();
}

void TableBrowser::runQuery(const browse::RowQuery& query) {
  queryBar_->setQuery(query);
  runTyped();
}

void TableBrowser::runTyped() {
  const auto query = queryBar_->query();
  const auto selection =
      query ? browse::select(table_->name(), *query) : Result<browse::Selection>(query.error());
  if (!selection) return showError(selection.error());
  query_ = *query;
  selection_ = *selection;
  banner_->hide();
  jumpBar_->clearKey();
  columns_->reset();
  grid_->showNextFrom({});
  counter_->setSelection(selection_);
  QueryMenu::addToHistory(*table_, query_);
  logScanFrom(tr("Query"), {});
  rows_->outdate();
  read(Side::From, {});
}

browse::Selection TableBrowser::selectionInView() const {
  browse::Selection selection = selection_;
  selection.raw = raw_->isChecked() && cellsButton_->isChecked();
  selection.fromColumn = columns_->first();
  return selection;
}

std::optional<Scan> TableBrowser::scanInView() const {
  return query_.isEverything() ? std::nullopt : std::optional(browse::wholeScanOf(selection_));
}

void TableBrowser::read(Side side, Bytes key) {
  if (!table_->canRead()) {
    rows_->clear();
    return showStatus();
  }
  // Raw cells must not stand in the grid, where they would pass for current ones.
  const browse::Selection selection = selectionInView();
  if (selection.raw != rows_->selection().raw) rows_->clear();
  rows_->start(selection, side, std::move(key));
  table_->refreshRegions();
}

void TableBrowser::logScanFrom(const QString& action, const Bytes& key) {
  browse::Selection rest = selectionInView();
  for (browse::KeyRange& range : rest.ranges) range = range.intersect({key});
  std::erase_if(rest.ranges, [](const browse::KeyRange& range) { return range.empty(); });
  if (!rest.ranges.empty()) table_->session().commandLog().add(action, {browse::requestFor(rest)});
}

void TableBrowser::jumpTo(const Bytes& key) {
  banner_->hide();
  logScanFrom(tr("Jump to key"), key);
  read(Side::From, key);
}

void TableBrowser::jumpToEnd() {
  Scan scan = browse::wholeScanOf(selectionInView());
  scan.reversed = true;
  browse::KeyRange{scan.startRow, scan.stopRow, scan.includeStop}.bound(scan);
  scan.limit = browse::kPageRows;
  table_->session().commandLog().add(tr("Go to the last rows"), {script::ScanRows{table_->name(), scan}});
  read(Side::Last, {});
}

void TableBrowser::reload() {
  const auto top = rows_->isOutdated() ? std::nullopt : view().topKey();
  // New rows may have come before the first.
  const bool atStart = !top || (*top == rows_->rowAt(0)->key && !rows_->hasMore(Side::Before));
  read(Side::From, atStart ? Bytes() : *top);
}

void TableBrowser::showStatus() {
  const bool empty = rows_->rowCount() == 0;
  stop_->setVisible(rows_->loading() && !empty);
  earlier_->setVisible(rows_->hasMore(Side::Before) && !rows_->loading());
  jumpBar_->showRegionOf(view().topKey().value_or(""));
  followCursor();

  QStringList parts = {
      tr("Rows read: %1, returned: %2").arg(showCount(rows_->rowsRead()), showCount(rows_->rowsReturned()))};
  if (rows_->loading()) {
    parts += tr("scanning…");
  } else if (!empty) {
    parts += rows_->hasMore(Side::After) ? tr("scroll for more") : tr("no more follow");
  }
  const bool answered =
      table_->canRead() && !rows_->isOutdated() && (!empty || !(rows_->loading() || rows_->failure()));
  status_->setText(answered ? parts.join(QStringLiteral("  ·  "))
                            : (rows_->loading() ? tr("scanning…") : QString()));
  constexpr uint64_t kWastefulRatio = 10;
  status_->setRole(rows_->rowsRead() > kWastefulRatio * (rows_->rowsReturned() + 10) ? Role::Warning
                                                                                     : Role::Dim);

  if (empty || (rows_->isOutdated() && rows_->loading())) return showNoRows();
  state_->showContent();
  if (rows_->failure()) banner_->showError(*rows_->failure(), [this] { rows_->retry(); });
}

void TableBrowser::showNoRows() {
  if (!table_->session().table(table_->name())) {
    return state_->showEmpty("question-circle", tr("This table is not listed"),
                             tr("It has been dropped, or is only just being made."));
  }
  if (!table_->canRead()) {
    return state_->showEmpty(
        "pause-circle", tr("This table is disabled"),
        tr("Its rows are kept, but cannot be read until you enable it on the Families page."));
  }
  if (rows_->loading() || stale_)
    return state_->showLoading(tr("Scanning…"), {tr("Cancel"), [this] { rows_->cancel(); }});
  if (rows_->failure()) return state_->showError(*rows_->failure(), [this] { rows_->retry(); });
  if (rows_->hasMore(Side::Before)) {
    return state_->showEmpty("search", tr("No row from this key on"),
                             tr("Keys are compared byte by byte, and case matters."),
                             {tr("Show the last rows"), [this] { jumpToEnd(); }});
  }
  if (!query_.isEverything()) {
    return state_->showEmpty("search", tr("No row matches"),
                             tr("Keys are compared byte by byte, and case matters."),
                             {tr("Show all rows"), [this] { runQuery({}); }});
  }
  state_->showEmpty("table", tr("This table is empty"), tr("Add a row, or import a file."),
                    table_->canWrite() ? NextStep{tr("Add row…"), [this] { askToAddCell(); }} : NextStep{});
}

}  // namespace rowscope::ui
