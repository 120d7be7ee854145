#include <QTemporaryDir>

#include "bench/bench.h"
#include "monitor/synthetic_cluster.h"

namespace rowscope::bench {
namespace {

void reportWindow(const std::vector<std::string>& arguments) {
  const auto output = testing::runProgram(testing::builtProgram("rowscope-window-bench"), arguments);
  expect(output.exitCode == 0, output.err);
  for (const QString& line : QString::fromStdString(output.out).split('\n', Qt::SkipEmptyParts)) {
    const QStringList fields = line.split('\t');
    report(fields[0].toStdString(), {fields[2].toDouble()}, fields[1].toStdString());
  }
}

}  // namespace

ROWSCOPE_BENCHMARK(heatmap) {
  const QTemporaryDir folder;
  const std::string file = folder.filePath("day.rowscope").toStdString();
  must(testing::SyntheticCluster(10'000).recordDay(*must(monitor::History::create(file)), 1'700'002'800'000));
  reportWindow({"heat", file});
}

ROWSCOPE_BENCHMARK(tables) { reportWindow({"tables", "10000000"}); }

ROWSCOPE_BENCHMARK(pages) {
  for (const char* scale : {"1", "10"}) reportWindow({"pages", scale});
}

ROWSCOPE_BENCHMARK(idle) { reportWindow({"idle", "10"}); }

}  // namespace rowscope::bench
