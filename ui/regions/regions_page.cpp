#include "ui/regions/regions_page.h"

#include <QSplitter>

#include "ui/monitor/choice_bar.h"
#include "ui/monitor/monitor_text.h"
#include "ui/monitor/server_colors.h"
#include "ui/monitor/table_choice.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

using monitor::RegionSample;

RegionsPage::RegionsPage(Session& session)
    : MonitorPage(session, tr("Region map"),
                  tr("Each region serves one range of row keys. A stronger colour means more requests.")),
      table_(new TableChoice),
      measure_(new ChoiceBar(tr("Width"),
                             {{"byData", tr("Data"), tr("Width shows store files and MemStore.")},
                              {"byLoad", tr("Load"), tr("Width shows rows read and written a second.")},
                              {"byCount", tr("Equal"), tr("All regions are equally wide.")}})),
      key_(named("key", searchEdit(tr("Find a key's region")))),
      balance_(named("balance", button(tr("Balance…"), "distribute-horizontal", ButtonKind::Primary))),
      actions_(new RegionActions(session, keys(), banner())),
      bars_(new RegionBars(keys())),
      scroller_(scrollArea(bars_)),
      model_(new ListModel<RegionSample>(
          columns(), [](const RegionSample& region) { return region.load.name; }, this)),
      view_(new TableView),
      chosen_(named("chosen", new ElidedLabel({}, TextStyle::Caption, Role::Dim))) {
  addToHeader(balance_);
  key_->setMaximumWidth(320);
  key_->setFont(textFont(TextStyle::Mono));
  key_->setMaxLength(INT32_MAX);
  scroller_->setFocusPolicy(Qt::NoFocus);
  scroller_->setMinimumWidth(260);
  view_->setAccessibleName(tr("Regions in key order"));
  view_->setModel(model_);
  view_->setSelectionMode(QTableView::ExtendedSelection);
  view_->allowSorting();
  auto* halves = new QSplitter;
  halves->addWidget(new Card(column({scroller_}), 0));
  halves->addWidget(new Card(column({view_}), 0));
  halves->setChildrenCollapsible(false);
  halves->setSizes({5000, 5700});
  map_ = new StateView(halves);
  setContent(column(
      {row({table_, new Label(tr("Width"), TextStyle::Caption, Role::Dim), measure_, Stretch{}, {key_, 2}}),
       {map_, 1},
       row({{chosen_, 1}, actions_})},
      10));

  connect(balance_, &QPushButton::clicked, actions_, &RegionActions::askToBalance);
  connect(table_, &QComboBox::currentIndexChanged, this, [this] {
    reload();
    findKey();
  });
  connect(measure_, &ChoiceBar::chosen, this, &RegionsPage::reload);
  connect(key_, &QLineEdit::textChanged, this, &RegionsPage::findKey);
  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &RegionsPage::followSelection);
  connect(bars_, &RegionBars::clicked, this, &RegionsPage::select);
  connect(bars_, &RegionBars::dropped, actions_, &RegionActions::moveDragged);
  connect(bars_, &RegionBars::draggedTo, this,
          [this](QPoint point) { scroller_->ensureVisible(0, point.y(), 0, 24); });
}

std::vector<ListColumn<RegionSample>> RegionsPage::columns() const {
  // The table's end sorts last.
  const auto endOrder = [](const RegionSample& region) {
    const BytesView end = region.info ? BytesView(region.info->endKey) : BytesView();
    return std::pair(end.empty(), end);
  };
  const auto size = [this](std::optional<double> bytes) { return showRegionSize(*shown(), *bytes); };
  const auto load = [](const RegionSample& region) -> std::optional<double> {
    if (!region.rates.reads || !region.rates.writes) return {};
    return *region.rates.reads + *region.rates.writes;
  };
  return {
      {.title = tr("Table"),
       .width = 140,
       .text = [](const RegionSample& region) { return toQString(region.table.text()); },
       .series = [this](const RegionSample& region) { return serverSeries(*shown(), region.server); },
       .toolTip =
           [](const RegionSample& region) {
             return showBytes(region.load.name, 512) + '\n' + toQString(region.server.address());
           },
       .help = tr("The dot has the colour of the region's server.")},
      {.title = tr("Start key"),
       .width = 100,
       .text = [this](const RegionSample& region) { return keys().start(region.table, region.startKey); },
       .mono = true,
       .less = [](const RegionSample& a, const RegionSample& b) { return a.startKey < b.startKey; },
       .tone = [](const RegionSample& region) { return region.startKey.empty() ? Role::Dim : Role::Text; }},
      {.title = tr("End key"),
       .width = 100,
       .text =
           [this](const RegionSample& region) {
             return region.info ? keys().end(region.table, region.info->endKey) : dash();
           },
       .mono = true,
       .less = [=](const RegionSample& a, const RegionSample& b) { return endOrder(a) < endOrder(b); },
       .tone = [=](const RegionSample& region) { return endOrder(region).first ? Role::Dim : Role::Text; },
       .help = tr("The first key that is no longer in the region.")},
      withBar(figureColumn<RegionSample>(
          tr("Data"), 88, size,
          [](const RegionSample& region) { return region.load.storeFileBytes + region.load.memStoreBytes; },
          tr("Its store files and its MemStore."))),
      figureColumn<RegionSample>(tr("Files"), 50, showCompact,
                                 [](const RegionSample& region) { return region.load.storeFiles; }),
      withBar(figureColumn<RegionSample>(
          tr("Rows/s"), 68, showCompact, load,
          tr("Rows read and written a second. A dash until there are two samples, as after a move."))),
  };
}

void RegionsPage::refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) {
  table_->list(*snapshot);
  const std::optional<TableName> table = table_->table();
  std::vector<const RegionSample*> drawn;
  std::vector<RegionSample> listed;
  for (const RegionSample& region : snapshot->regions) {
    if (table ? region.table != *table : region.table.isSystem()) continue;
    drawn.push_back(&region);
    listed.push_back(region);
  }
  bars_->display(snapshot, std::move(drawn), static_cast<RegionBars::Measure>(measure_->current()));
  bars_->setMovable(canChange());
  balance_->setEnabled(canChange());
  balance_->setToolTip(whyNoChange());
  model_->update(std::move(listed));
  followSelection();
  if (model_->rowCount() > 0) return map_->showContent();
  map_->showEmpty("bar-chart-steps", tr("No regions"),
                  tr("A table's regions are shown here while it is enabled."), offerTraffic());
}

void RegionsPage::findKey() {
  QItemSelection found;
  std::optional<TableName> table;
  Result<Bytes> key;
  for (int row = 0; row < model_->rowCount() && !key_->text().isEmpty(); ++row) {
    const RegionSample& region = model_->at(row);
    if (std::exchange(table, region.table) != region.table) key = keys().typed(region.table, key_->text());
    if (key && region.info && region.info->contains(*key))
      found.select(model_->index(row, 0), model_->index(row, 0));
  }
  view_->selectionModel()->select(found, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
  if (found.isEmpty()) {
    if (!key) chosen_->setText(showMessageOf(key.error()));
    return;
  }
  view_->scrollTo(found.front().topLeft());
  const QPoint segment = bars_->segmentOf(model_->at(found.front().top()).load.name).center();
  scroller_->ensureVisible(0, segment.y());
}

void RegionsPage::select(const Bytes& name, Qt::KeyboardModifiers modifiers) {
  const bool adding = modifiers & (Qt::ControlModifier | Qt::ShiftModifier);
  if (!adding) view_->clearSelection();
  for (int row = 0; row < model_->rowCount(); ++row) {
    if (model_->at(row).load.name != name) continue;
    view_->selectionModel()->setCurrentIndex(model_->index(row, 0),
                                             QItemSelectionModel::Toggle | QItemSelectionModel::Rows);
  }
}

void RegionsPage::followSelection() {
  std::vector<RegionSample> selected;
  std::set<Bytes> names;
  for (const QModelIndex& index : view_->selectionModel()->selectedRows()) {
    selected.push_back(model_->at(index.row()));
    names.insert(selected.back().load.name);
  }
  if (selected.size() == 1 && selected.front().info) {
    const RegionInfo& region = *selected.front().info;
    chosen_->setText(tr("%1 of %2 is on %3")
                         .arg(keys().range(region.table, region.startKey, region.endKey),
                              toQString(region.table.text()), toQString(selected.front().server.address())));
  } else if (!selected.empty()) {
    chosen_->setText(tr("%1 regions are selected").arg(showCount(selected.size())));
  } else {
    chosen_->setText(canChange() ? tr("Click a region to select it. Drag it to another server to move it.")
                                 : whyNoChange());
  }
  bars_->setSelection(std::move(names));
  actions_->setSelection(canChange() ? std::move(selected) : std::vector<RegionSample>());
}

}  // namespace rowscope::ui
