#include "ui/tester/writes_view.h"

#include <QComboBox>
#include <QGraphicsOpacityEffect>
#include <QStackedWidget>

#include "ui/tester/heat_map.h"
#include "ui/tester/tester_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

std::vector<ListColumn<WritesView::RegionLine>> WritesView::regionColumns() {
  using Line = const RegionLine&;
  return {
      {.title = tr("Start key"),
       .width = 130,
       .text = [](Line line) { return showBytes(line.start, 200); },
       .mono = true,
       .less = [](Line a, Line b) { return a.place < b.place; }},
      {.title = tr("End key"),
       .width = 130,
       .text = [](Line line) { return showBytes(line.end, 200); },
       .mono = true,
       .less = [](Line a, Line b) { return a.place < b.place; }},
      {.title = tr("Server"),
       .width = 90,
       .text = [](Line line) { return TesterText::server(line.server); },
       .less = [](Line a, Line b) { return a.server < b.server; },
       .series = [](Line line) { return line.server; }},
      {.title = tr("Rows"),
       .width = 80,
       .text = [](Line line) { return showCount(line.rows); },
       .number = [](Line line) { return static_cast<double>(line.rows); }},
      {.title = tr("Writes"),
       .width = 110,
       .text = [](Line line) { return showCount(line.writes); },
       .number = [](Line line) { return static_cast<double>(line.writes); },
       .bar = true},
      {.title = tr("Share"),
       .width = 70,
       .text = [](Line line) { return showPercent(line.share); },
       .number = [](Line line) { return line.share; }},
  };
}

WritesView::WritesView(StudyModel& model)
    : model_(model),
      typical_(named("typicalLoad", new Label({}, TextStyle::Figure))),
      overall_(named("overallLoad", new Label({}, TextStyle::Figure))),
      lost_(named("lost", new Label({}, TextStyle::Figure))),
      length_(named("keyLength", new Label({}, TextStyle::Figure))),
      heat_(named("heatMap", new HeatMap)),
      regions_(new ListModel<RegionLine>(
          regionColumns(), [](const RegionLine& line) { return std::to_string(line.place); }, this)) {
  auto* table = named("regions", new TableView);
  table->setModel(regions_);
  auto* views = new QStackedWidget;
  views->addWidget(heat_);
  views->addWidget(new Card(column({table}), 0));
  auto* choice = named("writesView", new QComboBox);
  choice->addItems({tr("By region"), tr("By server"), tr("As a table")});
  choice->setAccessibleName(tr("View of writes"));
  connect(choice, &QComboBox::currentIndexChanged, this, [this, views](int index) {
    heat_->setByServer(index == 1);
    views->setCurrentIndex(index == 2 ? 1 : 0);
  });
  const auto figure = [](const QString& caption, Label* value) {
    return LayoutItem(column({paragraph(caption, TextStyle::Caption, Role::Dim), Stretch{}, value}, 0), 1);
  };
  setLayout(column({row({figure(tr("Busiest server, typically"), typical_),
                         figure(tr("Busiest server, in total"), overall_), figure(tr("Records lost"), lost_),
                         figure(tr("Bytes per key"), length_), choice},
                        12),
                    {views, 1}},
                   12));
  auto* fade = new QGraphicsOpacityEffect(this);
  fade->setOpacity(0.35);
  setGraphicsEffect(fade);
  connect(&model, &StudyModel::outcomeChanged, this, &WritesView::refresh);
  refresh();
}

void WritesView::refresh() {
  const StudyModel::Outcome& outcome = model_.outcome();
  // The last good figures stay while a mistake is being mended, but faded.
  graphicsEffect()->setEnabled(outcome.failure.has_value());
  if (shown_ && outcome.evaluation == shown_) return;
  shown_ = outcome.evaluation;
  heat_->display(outcome);
  if (!shown_ || shown_->writes.writes == 0) {
    for (Label* label : {typical_, overall_, lost_, length_}) {
      label->setText(dash());
      label->setRole(Role::Dim);
    }
    return regions_->update({});
  }
  const tester::WriteAnalysis& writes = shown_->writes;
  const tester::KeyFigures& keys = shown_->keys;
  const auto set = [](Label* label, const QString& text, bool bad, const QString& help) {
    label->setText(text);
    label->setRole(bad ? Role::Danger : Role::Text);
    label->setToolTip(help);
  };
  set(typical_, TesterText::times(writes.typical.serverLoad), writes.typical.serverLoad > tester::kHotLoad,
      tr("Times its fair share, within the median window. In the worst: %1")
          .arg(TesterText::times(writes.worstLoad)));
  set(overall_, TesterText::times(writes.overallLoad), writes.overallLoad > tester::kHotLoad,
      tr("Times its fair share, over all writes"));
  set(lost_, showCount(keys.overwritten + keys.withoutKey), keys.overwritten + keys.withoutKey > 0,
      tr("Overwritten: %1. Without a key: %2.").arg(showCount(keys.overwritten), showCount(keys.withoutKey)));
  set(length_, QString::number(keys.meanLength, 'f', 0), false,
      tr("From %1 to %2 bytes. Every cell repeats its key, which is %3 of the data before encoding.")
          .arg(showCount(keys.shortest), showCount(keys.longest), showPercent(keys.shareOfCell)));
  std::vector<RegionLine> lines;
  for (const tester::RegionWrites& region : writes.regions) {
    lines.push_back({lines.size(), region.start, region.end, region.server, region.rows, region.writes,
                     static_cast<double>(region.writes) / static_cast<double>(writes.writes)});
  }
  regions_->update(std::move(lines));
}

}  // namespace rowscope::ui
