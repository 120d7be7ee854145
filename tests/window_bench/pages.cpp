// Every page on a busy cluster: how soon its content is painted, and how long its thread is ever away.

#include "window_bench/pages.h"

#include <QAbstractButton>

#include "client/buffered_writer.h"
#include "recipe/splits.h"
#include "tester/input/presets.h"
#include "ui/console/console.h"
#include "ui/frame/main_window.h"
#include "ui/heat/heat_view.h"
#include "ui/inside/picture.h"
#include "ui/monitor/monitor_page.h"
#include "ui/session/sample_traffic.h"
#include "ui/tables/rows_grid.h"
#include "ui/tester/study_model.h"
#include "window_bench/stall_meter.h"
#include "window_bench/waiting.h"

namespace rowscope::bench {
namespace {

using testing::must;

// The usual size.
constexpr int kTables = 100;
constexpr int kRegionsEach = 10;
constexpr int kWideRows = 20;
constexpr int kWideColumns = 1000;
constexpr int kConsoleRows = 10'000;
constexpr uint64_t kRecords = 100'000;

void fillCluster(int scale) {
  const auto client = must(connect::open("")).client;
  const auto create = [&](const TableName& name) {
    must(client->call(api::CreateTable{.schema = {.name = name, .families = {{.name = "f"}}},
                                       .splits = must(recipe::decimalStringSplit(kRegionsEach))}));
  };
  const auto fill = [&](const TableName& name, int rows, int columns) {
    create(name);
    client::BufferedWriter writer(*client, name);
    for (int row = 0; row < rows; ++row) {
      Mutation put = Mutation::put(fmt::format("{:08}", 100'000'000 / rows * row));
      for (int column = 0; column < columns; ++column)
        put.add("f", fmt::format("c{:05}", column), "some text");
      must(writer.add(std::move(put)));
    }
    must(writer.flush());
    must(client->flush(name));
  };
  fill("broad", kWideRows, kWideColumns * scale);
  fill("long", kConsoleRows * scale, 1);
  for (int table = 2; table < kTables * scale; ++table) create(fmt::format("table{:04}", table));
}

class PageTour {
 public:
  explicit PageTour(int scale) : scale_(scale) {
    window_.resize(1366, 768);
    // Starting on the page that needs no cluster leaves the others to be made.
    measure(
        "course, at the start",
        [this] {
          open("course");
          window_.show();
        },
        [this] { return inView<QAbstractButton>("handIn"); });
    await("the tables", [this] { return !session().tables().empty(); });
    // An idle cluster's pages rest.
    session().sampleTraffic().start({.pattern = workload::Pattern::Zipfian, .table = "long", .rate = 200});
    awaitSample();
  }

  ui::Session& session() { return window_.session(); }
  void open(const char* page) { emit session().pageWanted(page); }

  /// Null while there is no such widget in view.
  template <class Widget>
  Widget* inView(const QString& name = {}) const {
    const auto all = window_.findChildren<Widget*>(name);
    const auto found = std::ranges::find_if(all, &QWidget::isVisible);
    return found == all.end() ? nullptr : *found;
  }

  int rowsInView() const {
    const auto* view = inView<ui::TableView>();
    return view ? view->model()->rowCount() : 0;
  }

  /// The stalls include those of following the next sample.
  void measure(const char* what, const std::function<void()>& ask, const std::function<bool()>& isThere) {
    StallMeter stalls;
    QElapsedTimer clock;
    clock.start();
    ask();
    await(what, isThere);
    window_.repaint();
    const double paintedMs = elapsedMs(clock);
    awaitSample();
    fmt::print("{}, {}x: painted after\tms\t{}\n", what, scale_, paintedMs);
    fmt::print("{}, {}x: longest stall\tms\t{}\n", what, scale_, stalls.longestMs());
    fmt::print("{}, {}x: longest stall, in CPU time\tms\t{}\n", what, scale_, stalls.longestCpuMs());
  }

  void measurePage(const char* page, const std::function<bool()>& isThere) {
    measure(page, [&] { open(page); }, isThere);
  }

 private:
  void awaitSample() {
    await("a sample", [this, last = session().snapshot()] { return session().snapshot() != last; });
    rest(100);
  }

  const int scale_;
  ui::MainWindow window_{""};
};

void measureDataPages(PageTour& tour, int scale) {
  tour.session().setCurrentTable("broad");
  tour.measurePage("tables", [&] { return tour.inView<ui::RowsGrid>() && tour.rowsInView() > 0; });
  tour.measurePage("families", [&] { return tour.inView<QAbstractButton>("addFamily"); });
  ui::Console& console = ui::Console::of(tour.session());
  const QString total = QStringLiteral("%1 row(s)").arg(kConsoleRows * scale);
  tour.measure(
      "console, with a scan's output",
      [&] {
        tour.open("console");
        console.run("scan 'long'");
      },
      [&] {
        return console.state() == ui::Console::State::Ready &&
               console.transcript().toPlainText().contains(total);
      });
}

void measureMonitorPages(PageTour& tour, int scale) {
  const int regions = kTables * kRegionsEach * scale;
  tour.measurePage("overview", [&] { return tour.rowsInView() > 0; });
  tour.measure(
      "overview by region", [&] { tour.inView<QAbstractButton>("byRegion")->click(); },
      [&] { return tour.rowsInView() >= regions; });
  tour.measurePage("regions", [&] { return tour.rowsInView() == regions; });
  tour.measurePage("heat", [&] {
    const auto* view = tour.inView<ui::HeatView>();
    return view && view->picture() && std::cmp_greater_equal(view->picture()->map().ranges, regions);
  });
  tour.measurePage("findings", [&] { return tour.inView<ui::MonitorPage>()->shown() != nullptr; });
  tour.measurePage("inside", [&] { return tour.inView<ui::InsidePicture>(); });
}

void measureTester(PageTour& tour, int scale) {
  ui::StudyModel& model = ui::StudyModel::of(tour.session());
  tester::Study study = must(tester::presetStudy("rides"));
  study.source.count = kRecords * scale;
  tour.measure(
      "tester",
      [&] {
        model.open(study, {}, false);
        tour.open("tester");
      },
      [&] { return model.outcome().evaluation && model.records()->size() == study.source.count; });
}

}  // namespace

void measurePages(int scale) {
  fillCluster(scale);
  PageTour tour(scale);
  measureDataPages(tour, scale);
  measureMonitorPages(tour, scale);
  measureTester(tour, scale);
}

}  // namespace rowscope::bench
