// The Tables page on a large table: how soon it shows, and whether its thread ever stalls.

#include "window_bench/tables.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QScrollBar>

#include <csignal>

#include "client/buffered_writer.h"
#include "support/programs.h"
#include "support/test.h"
#include "ui/frame/main_window.h"
#include "ui/tables/table_browser.h"
#include "ui/transfer/import_dialog.h"
#include "window_bench/stall_meter.h"
#include "window_bench/waiting.h"

namespace rowscope::bench {
namespace {

using testing::must;

constexpr const char* kBigTable = "big";
constexpr int kTablesRuns = 5;

Bytes bigKey(int row) { return fmt::format("row{:09}", row); }

void fillBigTable(int rows) {
  constexpr int kRegions = 16;
  const auto client = must(connect::open("")).client;
  api::CreateTable create{.schema = {.name = kBigTable, .families = {{.name = "f"}}}};
  for (int region = 1; region < kRegions; ++region) create.splits.push_back(bigKey(rows / kRegions * region));
  must(client->call(create));
  client::BufferedWriter writer(*client, kBigTable);
  for (int row = 0; row < rows; ++row) {
    Mutation put = Mutation::put(bigKey(row));
    put.durability = Durability::SkipWal;
    must(writer.add(
        std::move(put.add("f", "count", toBigEndian(int64_t{row})).add("f", "name", "some text"))));
  }
  must(writer.flush());
  must(client->flush(kBigTable));
}

void printMedian(std::string_view what, std::vector<double> samples) {
  std::ranges::sort(samples);
  fmt::print("{}\tms\t{}\n", what, samples[samples.size() / 2]);
}

/// Starts the program itself, and returns once Qt's log tells that its window has been painted.
double launchProgram(QProcess& program) {
  auto environment = QProcessEnvironment::systemEnvironment();
  environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
  environment.insert("QT_FORCE_STDERR_LOGGING", "1");
  program.setProcessEnvironment(environment);
  program.setReadChannel(QProcess::StandardError);
  QElapsedTimer clock;
  clock.start();
  program.start(QString::fromStdString(testing::builtProgram("rowscope")), {});
  for (QByteArray log; !log.contains("Flushing"); log += program.readAll()) {
    if (!program.waitForReadyRead(60'000))
      testing::failSetUp({ErrorCode::Failed, "The window was never painted"});
  }
  return elapsedMs(clock);
}

void endProgram(QProcess& program) {
  program.kill();
  program.waitForFinished();
}

/// Calls `step` about once a frame until it returns false, and prints the longest time that the thread was
/// away.
void measureStalls(std::string_view what, const std::function<bool()>& step) {
  QEventLoop loop;
  QTimer frames;
  QObject::connect(&frames, &QTimer::timeout, [&] {
    if (!step()) loop.quit();
  });
  StallMeter stalls;
  frames.start(16);
  loop.exec();
  fmt::print("longest stall {}\tms\t{}\n", what, stalls.longestMs());
}

class BigTableWindow {
 public:
  BigTableWindow() {
    window_.resize(1366, 768);
    window_.show();
    emit session().pageWanted("tables");
    await("the first page",
          [this] { return (grid_ = window_.findChild<ui::RowsGrid*>()) && rows().rowCount() > 0; });
  }

  ui::MainWindow& window() { return window_; }
  ui::Session& session() { return window_.session(); }
  ui::RowsModel& rows() { return *static_cast<ui::RowsModel*>(grid_->model()); }

  /// From asking for a key until its rows are painted.
  double jumpTo(const Bytes& key) {
    auto& input = *window_.findChild<QLineEdit*>("key");
    input.setText(QString::fromStdString(key));
    QEventLoop loop;
    QObject::connect(&rows(), &ui::RowsModel::statusChanged, &loop, [&] {
      if (!rows().loading()) loop.quit();
    });
    QElapsedTimer clock;
    clock.start();
    QTest::keyClick(&input, Qt::Key_Return);
    loop.exec();
    window_.repaint();
    if (grid_->topKey() != key) testing::failSetUp({ErrorCode::Failed, "The jump led to another row"});
    return elapsedMs(clock);
  }

  void scroll(bool down) {
    grid_->verticalScrollBar()->triggerAction(down ? QScrollBar::SliderPageStepAdd
                                                   : QScrollBar::SliderPageStepSub);
  }

 private:
  ui::MainWindow window_{""};
  ui::RowsGrid* grid_ = nullptr;
};

void measureImport(BigTableWindow& big, int rows) {
  QFile csv(qEnvironmentVariable("XDG_DATA_HOME") + "/more.csv");
  csv.open(QIODevice::WriteOnly);
  csv.write("id,name\n");
  for (int row = 0; row < rows; ++row) csv.write(fmt::format("new{:09},some text\n", row).c_str());
  csv.close();

  bool imported = false;
  const auto noticed =
      QObject::connect(&big.session(), &ui::Session::tableRewritten, [&] { imported = true; });
  big.window().findChild<QAction*>("importFile")->trigger();
  auto& dialog = *big.window().findChild<ui::ImportDialog*>();
  dialog.findChild<QLineEdit*>("file")->insert(csv.fileName());
  dialog.findChild<QLineEdit*>("keyRecipe")->insert("{id}");
  auto& start = *dialog.findChild<QAbstractButton*>("confirm");
  await("the import's preview", [&] { return start.isEnabled(); });
  start.click();
  measureStalls(fmt::format("while importing {} rows and scrolling", rows), [&] {
    big.scroll(true);
    return !imported;
  });
  QObject::disconnect(noticed);
  dialog.close();
}

void measureOwnSandbox(int rows) {
  QElapsedTimer clock;
  clock.start();
  BigTableWindow big;
  fmt::print("from making the window to rows in it, with opening the sandbox\tms\t{}\n", elapsedMs(clock));
  std::vector<double> pages;
  for (int run = kTablesRuns; run > 0; --run)
    pages.push_back(big.jumpTo(bigKey(rows / (kTablesRuns + 1) * run)));
  printMedian("a first page, from Enter until it is painted", pages);

  constexpr int kFramesEachWay = 200;
  int frame = 0;
  measureStalls("while scrolling on and back", [&] {
    big.scroll(frame < kFramesEachWay);
    return ++frame < 2 * kFramesEachWay;
  });
  if (big.rows().rowsReturned() <= ui::RowsModel::kMaxRows)
    testing::failSetUp({ErrorCode::Failed, "Scrolling read too few rows"});
  measureImport(big, rows / 10);
}

/// Another process owns the sandbox and is stopped, until the window has noticed.
void measureFrozenServer() {
  QProcess owner;
  launchProgram(owner);
  // It opens the sandbox just after it has painted.
  rest(3000);
  BigTableWindow big;
  ::kill(static_cast<pid_t>(owner.processId()), SIGSTOP);
  QElapsedTimer frozen;
  frozen.start();
  big.window().findChild<QAbstractButton*>("count")->click();
  measureStalls("with the server frozen", [&] {
    big.scroll(true);
    return big.session().state() != ui::Session::State::Lost && !frozen.hasExpired(60'000);
  });
  if (big.session().state() != ui::Session::State::Lost)
    testing::failSetUp({ErrorCode::Failed, "The server was not frozen"});
  ::kill(static_cast<pid_t>(owner.processId()), SIGCONT);
  await("the rows to come",
        [&] { return big.session().state() == ui::Session::State::Live && !big.rows().loading(); });
  endProgram(owner);
}

}  // namespace

void measureTables(int rows) {
  fillBigTable(rows);
  std::vector<double> launches;
  for (int run = 0; run < kTablesRuns; ++run) {
    QProcess program;
    launches.push_back(launchProgram(program));
    endProgram(program);
  }
  printMedian(fmt::format("from launch to a painted window, on {} rows", rows), launches);
  measureOwnSandbox(rows);
  ui::finishJobs();
  measureFrozenServer();
}

}  // namespace rowscope::bench
