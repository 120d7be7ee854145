#include <QCheckBox>
#include <QClipboard>
#include <QFile>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>

#include "api/internals.h"
#include "monitoring.h"
#include "ui/findings/finding_card.h"
#include "ui/heat/heat_margins.h"
#include "ui/heat/heat_view.h"
#include "ui/monitor/scrubber.h"
#include "ui/monitor/time_track.h"
#include "ui/session/sample_traffic.h"
#include "ui/tables/rows_grid.h"
#include "ui/tester/study_model.h"
#include "ui/widgets/table_view.h"

namespace rowscope::testing {

class HeatTest : public QObject {
  Q_OBJECT

  /// The middle of the cell with the highest peak, once there is one.
  static std::optional<QPoint> hottestPoint(const ui::HeatView& view) {
    if (!view.picture() || view.picture()->map().highestPeak < 50) return {};
    const monitor::HeatMap& map = view.picture()->map();
    const size_t cell =
        std::ranges::find(map.cells, map.highestPeak, &monitor::HeatCell::peak) - map.cells.begin();
    const monitor::HeatRow& row = map.rows[cell % map.rows.size()];
    const monitor::TimeSpan& time = map.columns[cell / map.rows.size()].time;
    return QPointF(view.frame().timeAxis().xOf((time.fromMs + time.toMs) / 2),
                   view.frame().yOf((row.top + row.bottom) / 2))
        .toPoint();
  }

  static ui::FindingCard* cardOf(const QWidget& page, const QString& kind) {
    for (auto* card : page.findChildren<ui::FindingCard*>()) {
      if (card->isVisible() && card->findChild<QLabel*>("kind")->text() == kind) return card;
    }
    return nullptr;
  }

 private slots:
  void aSpikeThinnerThanAPixelIsPaintedAndAGapIsNot() {
    monitor::HeatMap map;
    constexpr size_t kSide = 1000;
    for (size_t i = 0; i < kSide; ++i) {
      const auto at = static_cast<int64_t>(i);
      map.rows.push_back(
          {.top = static_cast<double>(i) / kSide, .bottom = static_cast<double>(i + 1) / kSide});
      map.columns.push_back({{at, at + 1}, 1});
    }
    map.cells.resize(kSide * kSide);
    map.cells[333 * kSide + 777].peak = 1000;
    const ui::HeatPicture picture({}, map, false);
    const QImage image = picture.render({.time = {0, 2000}, .area = {0, 0, 100, 100}});
    const auto colors = ui::HeatScale::colors();
    std::map<QRgb, int> pixels;
    for (int i = 0; i < 100 * 100; ++i) ++pixels[image.pixel(i % 100, i / 100)];
    QCOMPARE(pixels[colors.back()], 1);
    QCOMPARE(image.pixel(17, 78), colors.back());
    QCOMPARE(image.pixel(10, 10), colors[1]);
    QCOMPARE(qAlpha(image.pixel(60, 10)), 0);
  }

  void theScaleChangesSteadilyInLightness() {
    for (const ui::Scheme scheme : {ui::Scheme::Dark, ui::Scheme::Light}) {
      ui::Theme::instance().apply(scheme);
      const auto colors = ui::HeatScale::colors();
      for (size_t shade = 1; shade + 8 < colors.size(); ++shade)
        QCOMPARE(qGray(colors[shade + 8]) > qGray(colors[shade]), scheme == ui::Scheme::Dark);
    }
  }

  void aHotRowIsSeenNamedAndFollowed() {
    Desktop desktop;
    desktop.createTable("t", letterRows(), {"g", "p"});
    QWidget& page = desktop.open("heat");
    auto& view = shown<ui::HeatView>(page);
    VERIFY_SOON(readOften(desktop, "t", "k"), hottestPoint(view).has_value());
    VERIFY_SOON(columnText(*page.findChild<ui::TableView*>("hottest"), "Key").startsWith("k"));
    VERIFY_CONTAINS(shown<QLabel>(page, "resolution").text().toStdString(), "inside regions");
    click(page, "play");
    COMPARE_SOON(view.picture()->query().time.toMs, ui::Timeline::of(desktop.session()).window().toMs);

    const QPoint hot = *hottestPoint(view);
    const monitor::HeatRow row =
        view.picture()->map().rows[*view.picture()->rowAt(view.frame().placeAt(hot.y()))];
    QVERIFY(row.startKey >= "g" && row.startKey <= "k" && row.endKey > "k" && row.endKey <= "p");
    const QString owner =
        QString::fromStdString(regionHolding(*desktop.session().snapshot(), "t", "k")->server.address());
    VERIFY_CONTAINS(view.describe(hot)->text().toStdString(), "rows/s");
    QVERIFY(view.describe(hot)->text().contains(owner));

    QTest::mouseClick(&view, Qt::LeftButton, {}, hot);
    chooseEntry(shown<QMenu>(page, "heatSteps"), "Try these keys");
    const auto& study = ui::StudyModel::of(desktop.session());
    shown<QPushButton>(desktop.window(), "suggest");
    VERIFY_SOON(study.records() != nullptr);
    QCOMPARE(study.records()->size(),
             static_cast<size_t>(std::ranges::count_if(letterRows(), [&](const Mutation& put) {
               return put.row >= row.startKey && put.row < row.endKey;
             })));

    desktop.open("heat");
    QTest::mouseClick(&view, Qt::LeftButton, {}, hot);
    chooseEntry(shown<QMenu>(page, "heatSteps"), "Show these rows");
    const auto& grid = shown<ui::RowsGrid>(desktop.window());
    COMPARE_SOON(static_cast<size_t>(grid.model()->rowCount()), study.records()->size());
  }

  void theMapZoomsPansAndMarksASplit() {
    Desktop desktop;
    desktop.createTable("t", letterRows(), {"b", "d", "f", "h", "j", "l", "n", "p", "r"});
    QWidget& page = desktop.open("heat");
    auto& view = shown<ui::HeatView>(page);
    VERIFY_SOON(view.picture()->map().ranges >= 10);
    const QRect area = view.frame().area;
    turnWheel(view, area.topLeft(), 3);
    QCOMPARE(view.frame().top, 0.0);
    QVERIFY(view.frame().bottom < 0.6);
    dragMouse(view, area.center(), area.center() - QPoint(3, 60));
    QVERIFY(view.frame().top > 0);
    COMPARE_SOON(view.picture()->query().top, view.frame().top);
    QCOMPARE(shown<QLabel>(page, "timeState").text(), "Live");
    QTest::keyClick(&view, Qt::Key_Home);
    QCOMPARE(view.frame().bottom - view.frame().top, 1.0);
    turnWheel(view, area.topRight(), 3, Qt::ControlModifier);
    QVERIFY(view.frame().time.widthMs() < 70'000);
    chooseEntry(page, "period", "10 min");

    desktop.elsewhere([](client::Client& client) {
      must(client.call(api::SplitRegion{.region = must(client.regions("t")).back().region, .key = "w"}));
    });
    const auto marked = [&] {
      return std::ranges::any_of(
          ui::HeatMargins(*view.picture(), view.frame()).placeMarks(),
          [&](const auto& mark) { return view.describe(mark.area.center())->title.startsWith("Split"); });
    };
    VERIFY_SOON(marked());
    click(page, "fairShare");
    VERIFY_SOON(view.picture()->showsFairShare());
  }

  void theScrubberTakesEveryPageBackAndARecordingOpensElsewhere() {
    Desktop desktop;
    desktop.createTable("t", letterRows(), {"g"});
    QWidget& page = desktop.open("regions");
    auto& regions = shown<ui::TableView>(page);
    COMPARE_SOON(columnText(regions, "Start key"), "(first) g");
    const auto sampleTime = [&] { return desktop.session().snapshot()->timeMs; };
    const int64_t before = sampleTime();
    VERIFY_SOON(sampleTime() > before + 1500);
    desktop.elsewhere([](client::Client& client) {
      must(client.call(api::SplitRegion{.region = must(client.regions("t")).back().region, .key = "w"}));
    });
    COMPARE_SOON(columnText(regions, "Start key"), "(first) g w");

    auto& track = shown<ui::TimeTrack>(page);
    QTest::mouseClick(&track, Qt::LeftButton, {}, QPoint(qRound(track.axis().xOf(before + 300)), 10));
    COMPARE_SOON(columnText(regions, "Start key"), "(first) g");
    QVERIFY(!shown<QPushButton>(page, "balance").isEnabled());
    QWidget& overview = desktop.open("overview");
    QCOMPARE(shown<QLabel>(overview, "timeState").text(), "Past");
    const int then = shown<ui::StatTile>(overview, "regionsTile").value().toInt();
    click(overview, "play");
    QCOMPARE(shown<ui::StatTile>(overview, "regionsTile").value().toInt(), then + 1);

    const QString file = desktop.home().path() + "/saved.rowscope";
    shown<ui::Scrubber>(overview).saveRecording(file);
    VERIFY_SOON(shown<ui::Banner>(overview, "banner").text().startsWith("Saved"));
    desktop.launch("temp:");
    QWidget& later = desktop.open("regions");
    ui::Timeline& timeline = ui::Timeline::of(desktop.session());
    QFile junk(desktop.home().path() + "/junk");
    QVERIFY(junk.open(QIODevice::WriteOnly) && junk.write(QByteArray(4096, 'x')) > 0 && junk.flush());
    timeline.openRecording(junk.fileName());
    VERIFY_CONTAINS(shown<ui::Banner>(later, "banner").text().toStdString(), "junk");
    timeline.openRecording(file);
    COMPARE_SOON(columnText(shown<ui::TableView>(later), "Start key"), "(first) g w");
    QCOMPARE(shown<QLabel>(later, "timeState").text(), "saved.rowscope");
    QVERIFY(!shown<QPushButton>(later, "balance").isEnabled());
    click(later, "play");
    COMPARE_SOON(shown<QLabel>(later, "timeState").text(), "Live");
    QCOMPARE(later.findChild<ui::TableView*>()->model()->rowCount(), 0);
  }

  void historyOutlastsTheWindow() {
    Desktop desktop("");
    VERIFY_SOON(desktop.session().snapshot() != nullptr);
    const int64_t first = desktop.session().snapshot()->timeMs;
    VERIFY_SOON(desktop.session().snapshot()->timeMs > first);
    const int64_t sampled = desktop.session().snapshot()->timeMs;
    desktop.launch("");
    desktop.open("overview");
    VERIFY_SOON(desktop.session().snapshot() != nullptr);
    VERIFY_SOON(ui::Timeline::of(desktop.session()).span().fromMs <= sampled);
    QVERIFY(!desktop.session().historyTrouble());
  }

  void aFindingsRemedyIsCopiedAndApplied() {
    Desktop desktop;
    QWidget& page = desktop.open("findings");
    QVERIFY(shown<ui::StateView>(page, "findingsState").text().startsWith("Nothing to report"));
    const ServerName victim = desktop.session().snapshot()->servers.back().name;
    desktop.elsewhere([&](client::Client& client) { must(client.call(api::KillServer{.server = victim})); });
    VERIFY_SOON(cardOf(page, "dead-server"));
    click(desktop.open("overview"), "verdict");
    ui::FindingCard& card = *cardOf(page, "dead-server");
    click(card, "copy");
    QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), shown<QLabel>(card, "commands").text());
    click(card, "apply");
    desktop.confirm();
    COMPARE_SOON(desktop.session().snapshot()->servers.size(), 3U);
    VERIFY_SOON(!cardOf(page, "dead-server"));
  }

  void chosenTrafficGoesToATableOfItsOwn() {
    Desktop desktop;
    click(desktop.window(), "trafficSettings");
    click(desktop.dialog(), infoOf(workload::Pattern::Sequential).id);
    shown<QSpinBox>(desktop.dialog(), "rate").setValue(300);
    shown<QSlider>(desktop.dialog(), "readShare").setValue(0);
    desktop.confirm();
    COMPARE_SOON(shown<QLabel>(desktop.window(), "trafficState").text(), "Running");
    const TableName table = workload::tableOf({.pattern = workload::Pattern::Sequential});
    QCOMPARE(desktop.session().sampleTraffic().settings().rate, 300.0);
    const auto writing = [&] {
      const auto regions = regionsOf(*desktop.session().snapshot(), table);
      return std::ranges::any_of(regions, [](const auto& region) { return region.rates.writes > 0; }) &&
             std::ranges::all_of(regions, [](const auto& region) { return region.rates.reads == 0; });
    };
    VERIFY_SOON(writing());
  }
};

ROWSCOPE_TEST(HeatTest)

}  // namespace rowscope::testing

#include "heat_test.moc"
