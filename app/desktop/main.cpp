#include <QApplication>
#include <QCommandLineParser>

#include <iostream>
#include <optional>

#include "client/client.h"
#include "ui/frame/main_window.h"

namespace {

constexpr int kMisused = 2;

constexpr const char* kUsage = R"(Usage: rowscope [--cluster ADDRESS]

A desktop workbench for Apache HBase.

  --cluster ADDRESS  sandbox:DIR, temp:, hbase://HOST[:PORT][,...][/ZNODE], grpc://HOST:PORT,
                     the path of an hbase-site.xml or a .pass file, or a profile's name.
                     Default: your own sandbox.
  --version          Print the version.
  -h, --help         Print this help.
)";

/// Returns the exit code if there is no window to open. It needs no display.
std::optional<int> readArguments(const QStringList& arguments, std::string& address) {
  QCommandLineParser parser;
  parser.addOptions({{"cluster", {}, "ADDRESS"},
                     QCommandLineOption("version"),
                     QCommandLineOption(QStringList{"h", "help"})});
  if (!parser.parse(arguments) || !parser.positionalArguments().isEmpty()) {
    const QString problem =
        parser.errorText().isEmpty() ? "An address goes after --cluster." : parser.errorText();
    std::cerr << "rowscope: " << problem.toStdString() << "\n\n" << kUsage;
    return kMisused;
  }
  if (parser.isSet("help") || parser.isSet("version")) {
    std::cout << (parser.isSet("help") ? kUsage : "rowscope " ROWSCOPE_VERSION "\n");
    return 0;
  }
  if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
      qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
    std::cerr << "rowscope: there is no display to open a window on; rowscope-cli works without one\n";
    return 1;
  }
  address = parser.value("cluster").toStdString();
  return std::nullopt;
}

}  // namespace

int main(int argc, char** argv) {
  std::string address;
  if (const auto exitCode = readArguments(QStringList(argv, argv + argc), address)) return *exitCode;

  const QApplication application(argc, argv);
  QApplication::setApplicationName("rowscope");
  rowscope::client::forbidBlockingOnThisThread();
  {
    rowscope::ui::MainWindow window(address);
    window.show();
    QApplication::exec();
  }
  rowscope::ui::finishJobs();
  return 0;
}
