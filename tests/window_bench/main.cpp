// Drives the real window for tests/bench/window_bench.cpp, and prints a line of figures for each measure:
//   rowscope-window-bench idle SECONDS
//   rowscope-window-bench heat RECORDING
//   rowscope-window-bench tables ROWS
//   rowscope-window-bench pages SCALE

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTimer>

#include <fmt/core.h>

#include <cmath>

#include "support/test.h"
#include "ui/frame/main_window.h"
#include "ui/heat/heat_view.h"
#include "ui/monitor/timeline.h"
#include "ui/session/sample_traffic.h"
#include "window_bench/pages.h"
#include "window_bench/tables.h"
#include "window_bench/waiting.h"

namespace rowscope::bench {
namespace {

double peakMegabytes() {
  QFile status(QStringLiteral("/proc/self/status"));
  status.open(QIODevice::ReadOnly);
  return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void measureIdle(ui::Session& session, int seconds) {
  ui::SampleTraffic& traffic = session.sampleTraffic();
  traffic.start();
  await("the sample table", [&] { return traffic.state() == ui::SampleTraffic::State::Running; });
  traffic.stop();
  rest(3000);
  for (const char* page : {"tables", "overview", "regions", "heat", "findings"}) {
    emit session.pageWanted(page);
    rest(500);
    const std::clock_t before = std::clock();
    rest(seconds * 1000);
    fmt::print("idle on the page '{}'\t% of a core\t{}\n", page,
               100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds);
  }
}

/// Makes a gesture for each frame, as fast as frames are painted, while the history answers behind them.
void measureFrames(const char* what, ui::HeatView& view, const std::function<void(double turn)>& gesture) {
  constexpr double kTurnMs = 4000;
  std::vector<double> frames;
  int answers = 0;
  const ui::HeatFrame first = view.frame();
  bool moved = false;
  QElapsedTimer clock;
  clock.start();
  for (ui::HeatPicturePtr last = view.picture(); clock.elapsed() < kTurnMs;) {
    const int64_t startedNs = clock.nsecsElapsed();
    gesture(static_cast<double>(clock.elapsed()) / kTurnMs);
    view.repaint();
    QCoreApplication::processEvents();
    moved |= view.frame().top != first.top && view.frame().time != first.time;
    frames.push_back(static_cast<double>(clock.nsecsElapsed() - startedNs) / 1e6);
    answers += std::exchange(last, view.picture()) != last ? 1 : 0;
  }
  if (!moved) testing::failSetUp(makeError(ErrorCode::Failed, "The map stood still while {}", what));
  std::ranges::sort(frames);
  fmt::print("{}\tframes a second\t{}\n", what, static_cast<double>(frames.size()) * 1000 / kTurnMs);
  fmt::print("{}, 99th percentile of a frame\tms\t{}\n", what, frames[frames.size() * 99 / 100]);
  fmt::print("{}, fresh detail\ttimes a second\t{}\n", what, answers * 1000 / kTurnMs);
}

void measureHeat(ui::MainWindow& window, const QString& recording) {
  emit window.session().pageWanted("heat");
  ui::Timeline& timeline = ui::Timeline::of(window.session());
  ui::HeatView& view = *window.findChild<ui::HeatView*>();
  QElapsedTimer opening;
  opening.start();
  timeline.openRecording(recording);
  await("the heat map",
        [&] { return view.isVisible() && view.picture() && view.picture()->map().ranges > 0; });
  fmt::print("opening {} key ranges\tms\t{}\n", view.picture()->map().ranges, opening.elapsed());

  const QPoint middle = view.frame().area.center();
  int turned = 0;
  const auto turnWheelTo = [&](int angle) {
    for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ControlModifier}) {
      QWheelEvent wheel(middle, view.mapToGlobal(middle), {}, {0, angle - turned}, {}, modifier,
                        Qt::NoScrollPhase, false);
      QCoreApplication::sendEvent(&view, &wheel);
    }
    turned = angle;
  };
  measureFrames("zooming", view, [&](double turn) { turnWheelTo(qRound(2400 * std::sin(M_PI * turn))); });

  turnWheelTo(500);
  QTest::mousePress(&view, Qt::LeftButton, {}, middle);
  measureFrames("panning", view, [&](double turn) {
    const QPointF at = middle + QPointF(300 * std::sin(4 * M_PI * turn), 160 * std::sin(6 * M_PI * turn));
    QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&view, &move);
  });
  fmt::print("memory of the whole window at its peak\tMB\t{}\n", peakMegabytes());
}

}  // namespace
}  // namespace rowscope::bench

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const QTemporaryDir home;
  for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
    qputenv(folder, home.path().toUtf8());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  if (std::string_view(argv[1]) == "tables") {
    rowscope::bench::measureTables(QString(argv[2]).toInt());
  } else if (std::string_view(argv[1]) == "pages") {
    rowscope::bench::measurePages(QString(argv[2]).toInt());
  } else {
    rowscope::ui::MainWindow window("");
    window.resize(1920, 1080);
    window.show();
    rowscope::bench::await("the sandbox", [&] { return window.session().catalog().has_value(); });
    if (std::string_view(argv[1]) == "idle") {
      rowscope::bench::measureIdle(window.session(), QString(argv[2]).toInt());
    } else {
      rowscope::bench::measureHeat(window, argv[2]);
    }
  }
  rowscope::ui::finishJobs();
  return 0;
}
