#include <sys/resource.h>

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <iostream>

#include "limits/trial.h"
#include "support/programs.h"
#include "support/test.h"

// The figures come from docs/limits.md, so the table cannot differ from the product.

namespace rowscope::testing {
namespace {

struct Caps {
  const char* mark;  ///< In the table's last column.
  rlim_t bytes;
  rlim_t cpuSeconds;
};

constexpr Caps kQuickCaps{"`limits`", rlim_t{1} << 30, 20};
constexpr Caps kLongCaps{"`limits --long`", rlim_t{4} << 30, 120};
constexpr int kTrialPatienceMs = 300'000;
constexpr std::string_view kTrialFlag = "--trial";

Trials allTrials() {
  Trials all;
  for (const auto some : {answerTrials, cutTrials, dataTrials, fileTrials, portTrials, toolTrials})
    all.merge(some());
  return all;
}

/// Such as `32,767 bytes` or `10 MB`.
size_t figureOf(QString text) {
  const qsizetype shift = 10 * (QStringList{" KB", " MB", " GB"}.indexOf(text.right(3)) + 1);
  return text.remove(',').section(' ', 0, 0).toULongLong() << shift;
}

std::map<std::string, size_t> documentedLimits(const Caps& caps) {
  QFile page(sourcePath("docs/limits.md"));
  if (!page.open(QIODevice::ReadOnly)) qFatal("Cannot read docs/limits.md");
  std::map<std::string, size_t> limits;
  for (const QString& line : QString(page.readAll()).split('\n')) {
    if (line.section('|', 5, 5).trimmed() == caps.mark)
      limits[line.section('|', 2, 2).trimmed().toStdString()] = figureOf(line.section('|', 3, 3).trimmed());
  }
  return limits;
}

/// The programs that a trial starts inherit its caps. Time is CPU time, so that a busy machine fails no
/// trial.
void applyCaps(const Caps& caps) {
  const auto cap = [](int resource, rlim_t value) {
    const rlimit limit{value, value};
    if (setrlimit(resource, &limit) != 0) _exit(EXIT_FAILURE);
  };
  constexpr bool kSanitized = ROWSCOPE_SANITIZED;
  cap(RLIMIT_CORE, 0);
  cap(RLIMIT_CPU, caps.cpuSeconds * (kSanitized ? 10 : 1));
  // A sanitizer maps terabytes of shadow memory.
  if (!kSanitized) cap(RLIMIT_DATA, caps.bytes);
}

ProgramOutput runTrial(const std::string& name, size_t size, const Caps& caps) {
  const QTemporaryDir folder;
  auto environment = QProcessEnvironment::systemEnvironment();
  for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "TMPDIR"})
    environment.insert(variable, folder.path());
  QProcess process;
  process.setWorkingDirectory(folder.path());
  process.setProcessEnvironment(environment);
  process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
  process.setChildProcessModifier([&] { applyCaps(caps); });
  process.start(QCoreApplication::applicationFilePath(),
                {QString::fromUtf8(kTrialFlag), QString::fromStdString(name), QString::number(size)});
  const bool exited =
      process.waitForFinished(kTrialPatienceMs) && process.exitStatus() == QProcess::NormalExit;
  return {.exitCode = exited ? process.exitCode() : -1, .out = process.readAll().toStdString()};
}

void addRows(const Caps& caps) {
  QTest::addColumn<size_t>("limit");
  for (const auto& [name, limit] : documentedLimits(caps)) QTest::newRow(name.c_str()) << limit;
}

void tryBothSides(const Caps& caps) {
  QFETCH(const size_t, limit);
  const std::string name = QTest::currentDataTag();
  const Trial trial = allTrials().at(name);
  const auto shown = [](const ProgramOutput& output) {
    constexpr size_t kShownBytes = 400;
    return fmt::format("exit {}: {}", output.exitCode,
                       output.out.substr(output.out.size() - std::min(output.out.size(), kShownBytes)));
  };
  const ProgramOutput under = runTrial(name, limit - trial.slack, caps);
  QVERIFY2(under.exitCode == 0, shown(under).c_str());
  const ProgramOutput over = runTrial(name, limit + 1, caps);
  QVERIFY2(over.exitCode == 1 && over.out.find(trial.refusal) != std::string::npos, shown(over).c_str());
}

}  // namespace

class LimitsTest : public QObject {
  Q_OBJECT

 private slots:
  void everyTrialHasItsRow() {
    auto rows = documentedLimits(kQuickCaps);
    rows.merge(documentedLimits(kLongCaps));
    for (const auto& [name, trial] : allTrials()) QVERIFY2(rows.erase(name) == 1, name.c_str());
    QVERIFY2(rows.empty(), rows.empty() ? "" : rows.begin()->first.c_str());
  }

  void theCapsBite() {
    // It passes the cap on memory at once, and under a sanitizer the cap on time.
    const Caps tight{.bytes = 128 << 20, .cpuSeconds = 1};
    QVERIFY(runTrial("regions of a new table", 100'000, tight).exitCode != 0);
  }

  void bothSides_data() { addRows(kQuickCaps); }
  void bothSides() { tryBothSides(kQuickCaps); }
};

class LargeLimitsTest : public QObject {
  Q_OBJECT

 private slots:
  void bothSides_data() { addRows(kLongCaps); }
  void bothSides() { tryBothSides(kLongCaps); }
};

ROWSCOPE_TEST(LimitsTest)
ROWSCOPE_LONG_TEST(LargeLimitsTest)

}  // namespace rowscope::testing

int main(int argc, char** argv) {
  using namespace rowscope::testing;
  const QCoreApplication application(argc, argv);
  if (argc != 4 || argv[1] != kTrialFlag) {
    qputenv("QTEST_FUNCTION_TIMEOUT", "7200000");
    return runTests(argc, argv);
  }
  const auto outcome = allTrials().at(argv[2]).attempt(figureOf(argv[3]));
  if (!outcome) std::cout << outcome.error().message;
  return outcome ? 0 : 1;
}

#include "limits_test.moc"
