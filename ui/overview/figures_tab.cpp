#include "ui/overview/figures_tab.h"

#include <QComboBox>
#include <QSplitter>

#include "monitor/csv.h"
#include "ui/monitor/chart_export.h"
#include "ui/monitor/choice_bar.h"
#include "ui/monitor/monitor_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

using monitor::Level;
using monitor::RollUp;

/// The last colour is grey, and marks the rows that are not charted.
constexpr int kUncharted = 7;

int leastWidthOf(monitor::Figure figure) {
  using enum monitor::Figure;
  if (infoOf(figure).unit == monitor::Unit::Time) return 160;
  const bool isTotal = figure == Reads || figure == FilteredReads || figure == Writes || figure == Calls ||
                       figure == CacheHits || figure == CacheMisses;
  return isTotal ? 104 : 66;
}

}  // namespace

FiguresTab::FiguresTab(MonitorPage& page)
    : OverviewTab(page),
      level_(new ChoiceBar(tr("By"), {{"byServer", tr("Servers"), {}},
                                      {"byNamespace", tr("Namespaces"), {}},
                                      {"byTable", tr("Tables"), {}},
                                      {"byRegion", tr("Regions"), {}},
                                      {"byUser", tr("Users"), {}},
                                      {"byClient", tr("Clients"), {}}})),
      scopeChip_(named("scope", button({}, "x-lg"))),
      group_(named("group", new QComboBox)),
      view_(named("figures", new TableView)),
      state_(new StateView(view_)) {
  scopeChip_->setToolTip(tr("Show the whole cluster again"));
  scopeChip_->setMinimumWidth(60);
  group_->setAccessibleName(tr("Columns"));
  group_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  view_->setAccessibleName(tr("Figures"));
  view_->setSelectionMode(QTableView::ExtendedSelection);
  QBoxLayout* charts = row({}, 10);
  for (ChartCard*& chart : charts_) charts->addWidget(chart = new ChartCard(page), 1);
  auto* table = new Card(column({state_}), 0);
  const auto figures = [this]() -> ChartExport::Figures {
    std::vector<RollUp> rows;
    for (int row = 0; row < model_->rowCount(); ++row) rows.push_back(model_->at(row));
    return
        [rows, held = listed_, shown = groups_[group_->currentIndex()].figures](
            const api::Context& /*context*/) -> Result<std::string> { return monitor::csvOf(rows, shown); };
  };
  auto* halves = new QSplitter(Qt::Vertical);
  halves->addWidget(boxed(charts));
  halves->addWidget(table);
  halves->setCollapsible(1, false);
  halves->setSizes({5000, 5000});
  setLayout(column({row({level_, scopeChip_, Stretch{}, group_,
                         named("exportTable",
                               new ChartExport(QStringLiteral("figures"), *table, figures, page.banner()))}),
                    {halves, 1}},
                   10));
  setLevel(Level::Server);

  connect(level_, &ChoiceBar::chosen, this, [this] { setLevel(level()); });
  connect(group_, &QComboBox::currentIndexChanged, this, &FiguresTab::applyGroup);
  connect(scopeChip_, &QPushButton::clicked, this, [this] {
    scope_ = {};
    setLevel(level());
  });
  // Queued, since it replaces the model whose row was activated.
  connect(view_, &QTableView::activated, this, [this](const QModelIndex& index) {
    QMetaObject::invokeMethod(
        this, [this, row = model_->at(index.row()), held = listed_] { drillInto(row); },
        Qt::QueuedConnection);
  });
}

Level FiguresTab::level() const {
  return static_cast<Level>(level_->current() + static_cast<int>(Level::Server));
}

QString FiguresTab::nameOf(const RollUp& row) const {
  if (!row.region) return toQString(row.label);
  return toQString(row.region->table.text()) + ' ' +
         page().keys().start(row.region->table, row.region->startKey);
}

int FiguresTab::seriesOf(const RollUp& row) const {
  if (row.subject.level == Level::Server) {
    const auto& servers = listed_->servers;
    const auto address = [](const monitor::ServerSample& server) { return server.name.address(); };
    return static_cast<int>(std::ranges::find(servers, row.subject.key, address) - servers.begin());
  }
  const auto found = charted_.find(row.subject.key);
  return found == charted_.end() ? kUncharted : found->second;
}

std::vector<ListColumn<RollUp>> FiguresTab::columns() const {
  const QStringList titles = {tr("Server"), tr("Namespace"), tr("Table"),
                              tr("Region"), tr("User"),      tr("Client")};
  const bool regions = level() == Level::Region;
  const QString deeper = level() < Level::Region ? tr("Double-click a row to drill down.") : QString();
  std::vector<ListColumn<RollUp>> made{
      {.title = titles[level_->current()],
       .width = regions ? 230 : 146,
       .text = [this](const RollUp& row) { return nameOf(row); },
       .less = [](const RollUp& a,
                  const RollUp& b) { return a.region && b.region ? a.region < b.region : a.label < b.label; },
       .series = [this](const RollUp& row) { return seriesOf(row); },
       .toolTip =
           [deeper](const RollUp& row) {
             return (showBytes(row.subject.key, 512) + '\n' + deeper).trimmed();
           },
       .help = tr(
           "Select rows to chart them alone. A chart shows all of a row's load, whatever is drilled into.")}};
  if (regions) {
    made.push_back({.title = tr("Server"), .width = 140, .text = [](const RollUp& row) {
                      return toQString(row.region->server.address());
                    }});
  }
  const QFontMetrics header(textFont(TextStyle::Caption));
  for (const monitor::Figure figure : groups_[group_->currentIndex()].figures) {
    const monitor::Unit unit = infoOf(figure).unit;
    const QString title = MonitorText::title(figure);
    made.push_back({.title = title,
                    .width = std::max({header.horizontalAdvance(title) + 18, leastWidthOf(figure),
                                       unread_.empty() ? 0 : 100}),
                    .text =
                        [this, figure, unit](const RollUp& row) {
                          const bool unread =
                              !row[figure] && unit != monitor::Unit::Rate && unread_.contains(row.subject);
                          return unread ? tr("unavailable") : MonitorText::value(figure, row[figure]);
                        },
                    .number = [figure](const RollUp& row) { return row[figure]; },
                    .bar = unit == monitor::Unit::Rate,
                    .tone = [figure](const RollUp& row) { return row[figure] ? Role::Text : Role::Dim; },
                    .toolTip =
                        [figure](const RollUp& row) {
                          return row[figure] ? MonitorText::value(figure, row[figure])
                                             : tr("Unavailable: the cluster does not report it, or there was "
                                                  "nothing to measure.");
                        },
                    .help = MonitorText::help(figure)});
  }
  return made;
}

void FiguresTab::setLevel(Level level) {
  level_->setCurrent(static_cast<int>(level) - static_cast<int>(Level::Server));
  groups_ = FigureGroup::of(level);
  {
    const QSignalBlocker quiet(group_);
    const QString kept = group_->currentText();
    group_->clear();
    for (const FigureGroup& group : groups_) group_->addItem(group.title);
    group_->setCurrentIndex(std::max(group_->findText(kept), 0));
  }
  charted_.clear();
  showScope();
  applyGroup();
}

void FiguresTab::applyGroup() {
  const std::vector<monitor::Figure>& figures = groups_[group_->currentIndex()].charts;
  for (size_t i = 0; i < charts_.size(); ++i) {
    charts_[i]->setHidden(i >= figures.size());
    if (i < figures.size()) charts_[i]->setFigure(level(), figures[i]);
  }
  const auto* old = std::exchange(
      model_, new ListModel<RollUp>(columns(), [](const RollUp& row) { return row.subject.key; }, this));
  const QItemSelectionModel* oldSelection = view_->selectionModel();
  view_->setModel(model_);
  view_->allowSorting();
  delete oldSelection;
  delete old;
  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FiguresTab::plot,
          Qt::QueuedConnection);
  listed_.reset();
  if (page().shown()) refresh();
}

void FiguresTab::drillInto(const RollUp& row) {
  switch (row.subject.level) {
    case Level::Server:
      scope_.server = row.subject.key;
      return setLevel(Level::Region);
    case Level::Namespace:
      scope_.space = row.subject.key;
      return setLevel(Level::Table);
    case Level::Table:
      scope_.table = row.subject.key;
      return setLevel(Level::Region);
    default:
      if (row.region && row.region->info && page().canReach(row.region->table))
        page().showRows(row.region->table, row.region->startKey, row.region->info->endKey);
  }
}

void FiguresTab::showScope() {
  QStringList parts;
  if (scope_.server) parts += toQString(*scope_.server);
  if (scope_.space) parts += toQString(*scope_.space);
  if (scope_.table) parts += toQString(scope_.table->text());
  scopeChip_->setText(
      plainMenuText(fontMetrics().elidedText(parts.join(QStringLiteral(" › ")), Qt::ElideMiddle, 260)));
  scopeChip_->setHidden(parts.isEmpty());
}

void FiguresTab::refresh() {
  std::set<monitor::Subject> unread;
  for (const monitor::ServerSample& server : page().shown()->servers) {
    if (!server.counters) unread.insert({Level::Server, server.name.address()});
  }
  // The word for it needs wider columns.
  if (std::exchange(unread_, unread).empty() != unread.empty()) return applyGroup();
  if (const auto before = std::exchange(listed_, page().shown()); before != listed_)
    model_->update(monitor::rollUp(*listed_, level(), scope_));
  plot();
  if (model_->rowCount() > 0) return state_->showContent();
  if (level() < Level::User) return state_->showEmpty("hdd-stack", tr("Nothing is being served here"));
  state_->showEmpty("people", tr("This cluster does not count by user"),
                    tr("Apache HBase does once hbase.regionserver.user.metrics.enabled is set."));
}

void FiguresTab::plot() {
  if (!listed_) return;
  std::map<Bytes, const RollUp*> chosen;
  const bool selected = view_->selectionModel()->hasSelection();
  const size_t most = kUncharted + (level() == Level::Server ? 1 : 0);
  for (int row = 0; row < model_->rowCount() && chosen.size() < most; ++row) {
    if (!selected || view_->selectionModel()->isRowSelected(row))
      chosen.emplace(model_->at(row).subject.key, &model_->at(row));
  }
  std::map<Bytes, int> colours;
  for (const auto& [key, row] : chosen) colours.emplace(key, colours.size());
  if (std::exchange(charted_, colours) != colours) view_->viewport()->update();
  std::vector<ChartCard::Charted> subjects;
  for (const auto& [key, row] : chosen) subjects.push_back({row->subject, nameOf(*row), seriesOf(*row)});
  for (ChartCard* chart : charts_) {
    if (!chart->isHidden()) chart->plot(subjects);
  }
}

}  // namespace rowscope::ui
