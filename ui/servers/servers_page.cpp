#include "ui/servers/servers_page.h"

#include <algorithm>
#include <set>

#include "monitor/totals.h"
#include "ui/servers/server_colors.h"
#include "ui/session/session.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {
namespace {

using monitor::ServerSample;

/// As many as there are colours.
constexpr size_t kMostLines = 8;

/// Samples further apart than this have a hole between them.
constexpr int64_t kLongestStepMs = 7500;

/// The lowest and the highest. An average would need weights, and would hide the server in trouble.
QString showHitRatios(const std::vector<ServerSample>& servers) {
  std::set<double> ratios;
  for (const ServerSample& server : servers) {
    if (server.recentHitRatio) ratios.insert(*server.recentHitRatio);
  }
  if (ratios.empty()) return dash();
  const QString lowest = showPercent(*ratios.begin());
  const QString highest = showPercent(*ratios.rbegin());
  return lowest == highest ? lowest : lowest + QStringLiteral(" – ") + highest;
}

/// x is seconds before the newest sample.
void traceServer(std::vector<LineChart::Line>& lines, const std::deque<ServersPage::Moment>& history,
                 const ServerName& name, int series,
                 const std::function<std::optional<double>(const ServerSample&)>& figure) {
  std::optional<int64_t> lastMs;
  for (const ServersPage::Moment& moment : history) {
    const auto server = std::ranges::lower_bound(moment.servers, name, {}, &ServerSample::name);
    const auto value =
        server != moment.servers.end() && server->name == name ? figure(*server) : std::nullopt;
    if (!value) {
      lastMs.reset();
      continue;
    }
    if (!lastMs || moment.timeMs - *lastMs > kLongestStepMs) lines.push_back({.series = series});
    lines.back().points.emplace_back(static_cast<double>(moment.timeMs - history.back().timeMs) / 1000,
                                     *value);
    lastMs = moment.timeMs;
  }
}

}  // namespace

ServersPage::ServersPage(Session& session)
    : Page(tr("Servers"), tr("Requests and block cache hits of each region server, live.")),
      session_(session),
      about_(named("about", new Label({}, TextStyle::Caption, Role::Dim))),
      trouble_(new Banner),
      model_(new ListModel<ServerSample>(
          columns(), [](const ServerSample& server) { return server.name.text(); }, this)),
      view_(new TableView),
      charted_(new ElidedLabel({}, TextStyle::Caption, Role::Dim)) {
  about_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  addToHeader(about_);
  view_->setAccessibleName(tr("Servers"));
  view_->setModel(model_);
  view_->setSelectionMode(QTableView::ExtendedSelection);
  view_->allowSorting();
  const auto percent = [](double ratio) { return QString::number(qRound(ratio * 100)) + '%'; };
  QBoxLayout* charts = row(
      {{addPlot(tr("Rows read a second"), tr("all servers"), named("reads", new LineChart(showCompact)),
                [](const ServerSample& server) { return server.rates.reads; }),
        1},
       {addPlot(tr("Rows written a second"), tr("all servers"), named("writes", new LineChart(showCompact)),
                [](const ServerSample& server) { return server.rates.writes; }),
        1},
       {addPlot(tr("Block cache hit ratio"), {}, named("hitRatio", new LineChart(percent, 1.0)),
                [](const ServerSample& server) { return server.recentHitRatio; }),
        1}},
      12);
  state_ = new StateView(boxed(
      column({trouble_, {charts, 6}, {column({{new Card(column({view_}), 0), 1}, charted_}, 6), 4}}, 14)));
  setBody(column({state_}));

  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ServersPage::drawPlots,
          Qt::QueuedConnection);
  connect(&session, &Session::sampled, this, [this] {
    history_.push_back({session_.snapshot()->timeMs, session_.snapshot()->servers});
    while (history_.back().timeMs - history_.front().timeMs > 120'000) history_.pop_front();
    refresh();
  });
  connect(&session, &Session::stateChanged, this, &ServersPage::refresh);
}

std::vector<ListColumn<ServerSample>> ServersPage::columns() const {
  const auto total = [](std::optional<double> count) { return showCount(static_cast<uint64_t>(*count)); };
  const auto ratio = [](const QString& title, std::optional<double> ServerSample::* value,
                        const QString& help) {
    return ListColumn<ServerSample>{
        .title = title,
        .width = 100,
        .text =
            [value](const ServerSample& server) {
              return server.counters ? showPercent(server.*value) : tr("unavailable");
            },
        .number = [value](const ServerSample& server) { return server.*value; },
        .tone = [](const ServerSample& server) { return server.counters ? Role::Text : Role::Dim; },
        .help = help};
  };
  const QString totalHelp = tr("Rows, over the regions that it has now, since each of them opened.");
  return {
      {.title = tr("Server"),
       .width = 160,
       .text = [](const ServerSample& server) { return toQString(server.name.address()); },
       .less = [](const ServerSample& a, const ServerSample& b) { return a.name < b.name; },
       .series =
           [this](const ServerSample& server) { return serverSeries(*session_.snapshot(), server.name); },
       .toolTip = [](const ServerSample& server) { return toQString(server.name.text()); }},
      figureColumn<ServerSample>(tr("Regions"), 72, total,
                                 [](const ServerSample& server) { return server.regions; }),
      withBar(figureColumn<ServerSample>(tr("Reads/s"), 88, showCompact,
                                         [](const ServerSample& server) { return server.rates.reads; })),
      withBar(figureColumn<ServerSample>(tr("Writes/s"), 88, showCompact,
                                         [](const ServerSample& server) { return server.rates.writes; })),
      figureColumn<ServerSample>(
          tr("Reads"), 104, total, [](const ServerSample& server) { return server.reads; }, totalHelp),
      figureColumn<ServerSample>(
          tr("Writes"), 104, total, [](const ServerSample& server) { return server.writes; }, totalHelp),
      ratio(tr("Hits now"), &ServerSample::recentHitRatio,
            tr("The block cache's hit ratio between the last two readings. A dash means no lookups.")),
      ratio(tr("Hits overall"), &ServerSample::lifetimeHitRatio,
            tr("The block cache's hit ratio since the server started.")),
      figureColumn<ServerSample>(tr("Cache used"), 92, showSize,
                                 [](const ServerSample& server) {
                                   return server.counters ? std::optional<double>(server.counters->cacheBytes)
                                                          : std::nullopt;
                                 }),
      figureColumn<ServerSample>(tr("MemStore"), 88, showSize,
                                 [](const ServerSample& server) {
                                   return server.counters ? server.counters->memStoreBytes
                                                          : server.memStoreBytes;
                                 }),
  };
}

Card* ServersPage::addPlot(const QString& title, const QString& note, LineChart* chart, Figure figure) {
  auto* total = new Label({}, TextStyle::Figure);
  auto* scope = new ElidedLabel(note, TextStyle::Caption, Role::Dim);
  scope->setAlignment(Qt::AlignBottom);
  scope->setContentsMargins(0, 0, 0, 3);
  chart->setAccessibleName(title);
  chart->setXTicks({{-120, tr("−2 min")}, {-60, tr("−1 min")}, {0, tr("now")}});
  plots_.push_back({chart, total, std::move(figure)});
  return new Card(
      column({new ElidedLabel(title, TextStyle::Caption, Role::Dim), row({total, {scope, 1}}), {chart, 1}},
             2),
      12);
}

void ServersPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void ServersPage::refresh() {
  if (!isVisible()) return;
  const auto snapshot = session_.snapshot();
  if (!snapshot) {
    if (session_.state() == Session::State::Lost) return state_->showError(session_.failure(), {});
    return state_->showLoading(tr("Asking the master…"));
  }
  about_->setText(tr("Master %1").arg(toQString(snapshot->master.address())) + '\n' +
                  (session_.client()->hasInternals() ? "" : "Apache HBase ") + toQString(snapshot->version));
  model_->update(snapshot->servers);
  if (snapshot->servers.empty()) {
    return state_->showEmpty("hdd-stack", tr("No region server is running"),
                             tr("The master knows of none that is alive."));
  }
  const monitor::Rates rates = monitor::totalsOf(snapshot->regions).rates;
  plots_[0].total->setText(showCompact(rates.reads));
  plots_[1].total->setText(showCompact(rates.writes));
  plots_[2].total->setText(showHitRatios(snapshot->servers));
  showTrouble(*snapshot);
  drawPlots();
  state_->showContent();
}

void ServersPage::showTrouble(const monitor::Snapshot& snapshot) {
  QString title;
  QStringList details;
  const auto unread =
      std::ranges::find_if(snapshot.servers, [](const ServerSample& server) { return !server.counters; });
  if (unread != snapshot.servers.end()) {
    title = tr("Block cache figures are unavailable");
    details += tr("They come from each server's /jmx page, and that of %1 cannot be read: %2")
                   .arg(toQString(unread->name.address()), showMessageOf(unread->counters.error()));
  }
  if (!snapshot.deadServers.empty()) {
    QStringList dead;
    for (const ServerName& server : snapshot.deadServers) dead += toQString(server.address());
    if (!title.isEmpty()) details.prepend(title);
    title = tr("Dead servers: %1").arg(dead.join(QStringLiteral(", ")));
  }
  // Once dismissed, it stays away until there is something new to say.
  if (std::exchange(reportedTrouble_, title) == title) return;
  if (title.isEmpty()) return trouble_->hide();
  trouble_->showMessage(Role::Warning, title, details.join('\n'));
}

void ServersPage::drawPlots() {
  std::vector<ServerName> servers;
  const bool chosen = view_->selectionModel()->hasSelection();
  for (int row = 0; row < model_->rowCount() && servers.size() < kMostLines; ++row) {
    if (!chosen || view_->selectionModel()->isRowSelected(row)) servers.push_back(model_->at(row).name);
  }
  charted_->setText(std::cmp_equal(servers.size(), model_->rowCount())
                        ? tr("Select servers to chart them alone.")
                        : tr("The charts show %1 of %2 servers. Select others, or press Esc for the first.")
                              .arg(servers.size())
                              .arg(model_->rowCount()));
  for (const Plot& plot : plots_) {
    std::vector<LineChart::Line> lines;
    for (const ServerName& server : servers) {
      traceServer(lines, history_, server, serverSeries(*session_.snapshot(), server), plot.figure);
    }
    plot.chart->setLines(std::move(lines));
  }
}

}  // namespace rowscope::ui
