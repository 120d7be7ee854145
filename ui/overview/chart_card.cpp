#include "ui/overview/chart_card.h"

#include <QMenu>

#include "monitor/csv.h"
#include "ui/monitor/chart_export.h"
#include "ui/monitor/monitor_text.h"
#include "ui/overview/figure_groups.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

ChartCard::ChartCard(MonitorPage& page)
    : Card(column({}, 0), 6),
      page_(page),
      title_(named("figure", button({}, nullptr, ButtonKind::Quiet))),
      chart_(new TimeChart) {
  const auto figures = [this]() -> ChartExport::Figures {
    constexpr size_t kExportedPoints = 4000;
    return [history = page_.timeline().history(),
            asked = query(kExportedPoints)](const api::Context& context) -> Result<std::string> {
      RS_LET(const auto series, history->series(asked, context));
      return monitor::csvOf(series);
    };
  };
  auto* save = new ChartExport(QStringLiteral("chart"), *this, figures, page.banner());
  save->setLegend([this] {
    std::vector<Callout::Line> legend;
    for (const Charted& charted : subjects_)
      legend.push_back({charted.name, {}, seriesColor(charted.series)});
    return legend;
  });
  title_->setFont(textFont(TextStyle::Strong));
  title_->setMenu(new QMenu(this));
  title_->setMinimumWidth(60);
  layout()->addWidget(boxed(row({title_, Stretch{}, save}, 0)));
  layout()->addWidget(chart_);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

  connect(title_->menu(), &QMenu::aboutToShow, this, &ChartCard::offerFigures);
  connect(chart_, &TimeChart::momentChosen, &page.timeline(), &Timeline::goTo);
  connect(&page.timeline(), &Timeline::historyReplaced, this, [this] { setFigure(level_, figure_); });
}

std::vector<ChartCard::Charted> ChartCard::firstServers(const monitor::Snapshot& snapshot) {
  std::vector<Charted> servers;
  for (size_t i = 0; i < std::min<size_t>(snapshot.servers.size(), 8); ++i) {
    const std::string address = snapshot.servers[i].name.address();
    servers.push_back({{monitor::Level::Server, address}, toQString(address), static_cast<int>(i)});
  }
  return servers;
}

void ChartCard::setFigure(monitor::Level level, monitor::Figure figure) {
  level_ = level;
  figure_ = figure;
  job_.cancel();
  asked_.reset();
  title_->setText(MonitorText::title(figure));
  title_->setToolTip(plainToolTip(MonitorText::help(figure)));
  chart_->setAccessibleName(title_->text());
  chart_->setLines({}, {});
}

void ChartCard::offerFigures() {
  QMenu& menu = *title_->menu();
  menu.clear();
  qDeleteAll(menu.findChildren<QMenu*>());
  for (const FigureGroup& group : FigureGroup::chartable(level_)) {
    QMenu* topic = menu.addMenu(group.title);
    for (const monitor::Figure figure : group.figures) {
      topic->addAction(MonitorText::title(figure), this, [this, figure] {
        setFigure(level_, figure);
        plot(subjects_);
      });
    }
  }
}

monitor::SeriesQuery ChartCard::query(size_t points) const {
  const TimeWindow window = page_.timeline().window();
  monitor::SeriesQuery asked{.figures = {figure_}, .time = {window.fromMs, window.toMs}, .maxPoints = points};
  for (const Charted& charted : subjects_) asked.subjects.push_back(charted.subject);
  return asked;
}

void ChartCard::plot(std::vector<Charted> subjects) {
  const Timeline& timeline = page_.timeline();
  const bool same = subjects == subjects_ && asked_ == timeline.window();
  if (same || !timeline.isLive()) chart_->setTime(timeline.window(), timeline.pinnedMs());
  if (same) return;
  subjects_ = std::move(subjects);
  asked_ = timeline.window();
  job_.run([history = timeline.history(), asked = query(static_cast<size_t>(std::max(width() / 2, 150)))](
               const api::Context& context) { return history->series(asked, context); },
           [this, subjects = subjects_](const Result<std::vector<monitor::Series>>& series) {
             if (!series) return page_.banner().showError(series.error());
             std::vector<TimeChart::Line> lines;
             for (size_t i = 0; i < series->size(); ++i)
               lines.push_back({subjects[i].name, subjects[i].series, chartPointsOf((*series)[i])});
             chart_->setLines(std::move(lines), chartScaleOf(figure_));
             chart_->setTime(page_.timeline().window(), page_.timeline().pinnedMs());
           });
}

}  // namespace rowscope::ui
