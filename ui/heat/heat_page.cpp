#include "ui/heat/heat_page.h"

#include <QCheckBox>
#include <QMenu>
#include <QSplitter>

#include "monitor/csv.h"
#include "ui/heat/hottest_list.h"
#include "ui/monitor/chart_export.h"
#include "ui/monitor/choice_bar.h"
#include "ui/monitor/finding_notice.h"
#include "ui/monitor/monitor_text.h"
#include "ui/monitor/table_choice.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

QLayout* markLegend() {
  QBoxLayout* legend = row({}, 4);
  using enum Event::Kind;
  for (const Event::Kind kind : {Split, Move, Compaction, ServerStarted, ServerDied}) {
    auto* sign = new IconView(12);
    sign->setIcon(icon(eventIcon(kind), eventRole(kind)));
    legend->addSpacing(6);
    legend->addWidget(sign);
    legend->addWidget(new ElidedLabel(MonitorText::kind(kind), TextStyle::Caption, Role::Dim));
  }
  return legend;
}

}  // namespace

HeatPage::HeatPage(Session& session)
    : MonitorPage(session, tr("Heat map"),
                  tr("Keys run down and time across. Scroll to zoom, with Ctrl for time; drag to pan; click "
                     "for the rows.")),
      table_(new TableChoice),
      measure_(makeMeasures()),
      fairShare_(named("fairShare", new QCheckBox(tr("Times a fair share")))),
      heading_(named("heading", new ElidedLabel(QString(), TextStyle::Caption, Role::Dim))),
      view_(new HeatView(keys())),
      legend_(new HeatLegend),
      hottest_(new HottestList(*this)) {
  addToHeader(new FindingNotice(*this));
  auto* picture = boxed(column({heading_, {view_, 1}, row({{legend_, 1}, markLegend()})}, 4));
  picture->setContentsMargins(12, 8, 8, 8);
  map_ = named("mapState", new StateView(picture));
  map_->showLoading(tr("Reading the history…"));
  auto* halves = new QSplitter;
  halves->addWidget(new Card(column({map_}), 0));
  halves->addWidget(hottest_);
  halves->setCollapsible(0, false);
  halves->setStretchFactor(0, 1);
  halves->setSizes({860, 250});
  setContent(column({makeToolBar(*picture), {halves, 1}}, 10));

  connect(table_, &QComboBox::currentIndexChanged, this, [this] {
    view_->setKeys(0, 1);
    askAnew();
  });
  connect(measure_, &ChoiceBar::chosen, this, [this] {
    measureSettled_ = true;
    askAnew();
  });
  connect(fairShare_, &QCheckBox::toggled, this, &HeatPage::askAnew);
  connect(view_, &HeatView::frameChanged, this, &HeatPage::ask);
  connect(view_, &HeatView::timeWanted, &timeline(), &Timeline::setWindow);
  connect(view_, &HeatView::rowChosen, this, &HeatPage::offerSteps);
  connect(&timeline(), &Timeline::moved, this, &HeatPage::followTime);
  connect(&timeline(), &Timeline::historyReplaced, this, [this] {
    table_->setCurrentIndex(0);
    view_->setKeys(0, 1);
    job_.cancel();
    asked_.reset();
  });
  connect(&timeline(), &Timeline::heatWanted, this,
          [this](const TableName& table, monitor::HeatMeasure measure) {
            measure_->setCurrent(static_cast<int>(measure));
            measureSettled_ = true;
            table_->choose(table);
            askAnew();
          });
}

ChoiceBar* HeatPage::makeMeasures() {
  return new ChoiceBar(tr("Measure"), {{"reads", tr("Reads"), tr("Rows returned a second.")},
                                       {"writes", tr("Writes"), tr("Rows written a second.")},
                                       {"filtered", tr("Filtered"),
                                        tr("Rows a second that scans read and their filters discarded.")},
                                       {"size", tr("Size"), tr("Store files and MemStore.")}});
}

QLayout* HeatPage::makeToolBar(QWidget& picture) {
  fairShare_->setToolTip(
      plainToolTip(tr("Compares each range with what it would have if all were equal at that moment. An idle "
                      "table stays cold.")));
  auto* marks = named("marks", new QCheckBox(tr("Events")));
  marks->setChecked(true);
  auto* zoomIn = named("zoomIn", iconButton("zoom-in", tr("Zoom in on the keys")));
  auto* zoomOut = named("zoomOut", iconButton("zoom-out", tr("Zoom out")));
  auto* fit = named("fit", iconButton("arrows-fullscreen", tr("Show all keys")));
  const auto figures = [this]() -> ChartExport::Figures {
    return [history = timeline().history(),
            asked = query()](const api::Context& context) -> Result<std::string> {
      RS_LET(const monitor::HeatMap map, history->heat(asked, context));
      return monitor::csvOf(map);
    };
  };
  connect(marks, &QCheckBox::toggled, view_, &HeatView::setMarksShown);
  connect(zoomIn, &QToolButton::clicked, this, [this] { view_->zoomKeys(0.5); });
  connect(zoomOut, &QToolButton::clicked, this, [this] { view_->zoomKeys(2); });
  connect(fit, &QToolButton::clicked, this, [this] { view_->setKeys(0, 1); });
  return row(
      {table_, measure_, fairShare_, marks, Stretch{},
       row({zoomIn, zoomOut, fit, new ChartExport(QStringLiteral("heat-map"), picture, figures, banner())},
           0)},
      12);
}

void HeatPage::refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) {
  table_->list(*snapshot);
  view_->setSnapshot(snapshot);
  if (!measureSettled_) showFirstFinding(*snapshot);
  followTime();
  if (!snapshot->isSandbox && view_->picture()) listHottest(*view_->picture());
}

// A hot spot of writes would leave a map of reads blank, under a notice that names it.
void HeatPage::showFirstFinding(const monitor::Snapshot& snapshot) {
  if (snapshot.findings.empty() || snapshot.findings.front().table.text().empty()) return;
  const int measure = static_cast<int>(measureShowing(snapshot.findings.front(), snapshot));
  if (measure == measure_->current()) return;
  measure_->setCurrent(measure);
  askAnew();
}

monitor::HeatQuery HeatPage::query() const {
  const HeatFrame frame = view_->frame();
  const TimeWindow time = timeline().window();
  return {.table = table_->table(),
          .measure = static_cast<monitor::HeatMeasure>(measure_->current()),
          .time = {time.fromMs, time.toMs},
          .top = frame.top,
          .bottom = frame.bottom,
          .maxRows = static_cast<size_t>(std::max(frame.area.height(), 1)),
          .maxColumns = static_cast<size_t>(std::max(frame.area.width() / 2, 1))};
}

void HeatPage::followTime() {
  if (!isVisible()) return;
  // While live, the window moves together with the new picture, or else its right edge would flicker.
  const TimeWindow window = timeline().window();
  if (!timeline().isLive() || window.widthMs() != view_->frame().time.widthMs())
    view_->setTime(window, timeline().pinnedMs());
  ask();
}

void HeatPage::askAnew() {
  job_.cancel();
  asked_.reset();
  ask();
}

void HeatPage::ask() {
  if (!isVisible() || !shown() || !timeline().history()) return;
  HeatFrame frame = view_->frame();
  frame.time = timeline().window();
  if (std::exchange(asked_, frame) == frame) {
    if (!job_.running()) view_->setTime(frame.time, timeline().pinnedMs());
    return;
  }
  job_.run(
      [history = timeline().history(), asked = query(),
       fairShare = fairShare_->isChecked()](const api::Context& context) -> Result<HeatPicturePtr> {
        RS_LET(monitor::HeatMap map, history->heat(asked, context));
        return HeatPicturePtr(std::make_shared<HeatPicture>(asked, std::move(map), fairShare));
      },
      [this](const Result<HeatPicturePtr>& picture) {
        if (picture) return display(*picture);
        map_->showError(picture.error(), [this] { askAnew(); });
      });
}

void HeatPage::display(const HeatPicturePtr& picture) {
  const monitor::HeatMap& map = picture->map();
  const monitor::HeatMeasure measure = picture->query().measure;
  view_->setPicture(picture);
  view_->setTime(timeline().window(), timeline().pinnedMs());
  listHottest(*picture);
  if (map.rows.empty()) {
    return map_->showEmpty("grid-3x3-gap", tr("Nothing to map yet"),
                           tr("A table appears here once it has been sampled in the period shown."),
                           offerTraffic());
  }

  const QStringList measures = {tr("Rows read a second"), tr("Rows written a second"),
                                tr("Rows filtered out a second"), tr("Size")};
  const QString& what = measures[static_cast<int>(measure)];
  const QString inRanges =
      map.insideRegions ? tr("%1, in %2 key ranges inside regions") : tr("%1, per region, in %2 key ranges");
  heading_->setText(map.ranges == 1 ? what : inRanges.arg(what, showCount(map.ranges)));
  if (picture->showsFairShare()) {
    legend_->setScale(
        picture->scale().top, [](std::optional<double> times) { return showCompact(times) + "×"; },
        tr("Times a fair share"));
  } else {
    legend_->setScale(picture->scale().top, measure == monitor::HeatMeasure::Size ? showSize : showCompact,
                      what);
  }
  map_->showContent();
}

void HeatPage::listHottest(const HeatPicture& picture) {
  monitor::HotRowQuery hot{.table = picture.query().table, .time = picture.query().time};
  const auto& rows = picture.map().rows;
  if (!rows.empty() && rows.front().table == rows.back().lastTable) {
    hot.table = rows.front().table;
    hot.startKey = rows.front().startKey;
    hot.endKey = rows.back().endKey;
  }
  hottest_->refresh(hot);
}

void HeatPage::offerSteps(const monitor::HeatRow& row, int64_t timeMs, QPoint onScreen) {
  const Bytes endKey = row.lastTable == row.table ? row.endKey : Bytes();
  auto* menu = named("heatSteps", new QMenu(this));
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->addAction(plainMenuText(fontMetrics().elidedText(keys().range(row.table, row.startKey, endKey),
                                                         Qt::ElideMiddle, 420)))
      ->setEnabled(false);
  menu->addSeparator();
  QAction* rows = menu->addAction(icon("table"), tr("Show these rows"), this,
                                  [=, this] { showRows(row.table, row.startKey, endKey); });
  QAction* test = menu->addAction(icon("key"), tr("Try these keys in the RowKey tester"), this,
                                  [=, this] { testKeys(row.table, row.startKey, endKey); });
  for (QAction* action : {rows, test}) action->setEnabled(canReach(row.table));
  menu->addAction(icon("zoom-in"), tr("Zoom in here"), this,
                  [this, row] { view_->zoomKeys(0.25, (row.top + row.bottom) / 2); });
  menu->addAction(icon("clock-history"), tr("Go to %1").arg(TimeAxis::clock(timeMs)), this,
                  [this, timeMs] { timeline().goTo(timeMs); });
  menu->popup(onScreen);
}

}  // namespace rowscope::ui
