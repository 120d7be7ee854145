#include <QRegularExpression>

#include "support/cli.h"
#include "support/files.h"
#include "support/test.h"

namespace rowscope::cli {

/// Holds the manual to the tree, and to the command line's own help.
class ManualTest : public QObject {
  Q_OBJECT

  static QString textOf(const std::filesystem::path& page) {
    return QString::fromStdString(testing::fileContents(page));
  }

  static QStringList capturesOf(const char* pattern, const QString& text) {
    QStringList captures;
    for (const auto& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
      captures << match.captured(1);
    return captures;
  }

  /// As GitHub makes them of the headings.
  static QStringList anchorsOf(const std::filesystem::path& page) {
    QStringList anchors;
    for (const QString& heading : capturesOf("^#+ (.*)$", textOf(page)))
      anchors << heading.toLower().remove(QRegularExpression("[^\\p{L}\\d_ -]")).replace(' ', '-');
    return anchors;
  }

  /// Every command below `words`, and their options.
  static QStringList namesInHelp(const std::vector<std::string>& words) {
    std::vector<std::string> asking = words;
    asking.emplace_back("--help");
    const QString help = QString::fromStdString(testing::runCli(asking).out);
    QStringList names = capturesOf("^  (?:-\\w,)?(--[a-z-]+)", help);
    for (const QString& command : capturesOf("^  ([a-z][a-z-]+)", help.section("Subcommands:", 1))) {
      asking.back() = command.toStdString();
      names << command << namesInHelp(asking);
    }
    return names;
  }

  std::vector<std::filesystem::path> pages_;

 private slots:
  void initTestCase() {
    for (const char* folder : {".", "docs"}) {
      for (const auto& entry : std::filesystem::directory_iterator(testing::sourcePath(folder))) {
        if (entry.path().extension() == ".md") pages_.push_back(entry.path());
      }
    }
    QVERIFY(pages_.size() > 10);
  }

  void everyLinkLeadsSomewhere() {
    QStringList broken;
    for (const std::filesystem::path& page : pages_) {
      for (const QString& link : capturesOf(R"(\]\((?!https?:)([^)\s]+)\))", textOf(page))) {
        const std::string file = link.section('#', 0, 0).toStdString();
        const std::filesystem::path target = file.empty() ? page : page.parent_path() / file;
        const QString anchor = link.section('#', 1);
        if (!std::filesystem::exists(target) || (!anchor.isEmpty() && !anchorsOf(target).contains(anchor)))
          broken << QString::fromStdString(page.filename()) + ": " + link;
      }
    }
    QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
  }

  void everyCommandAndOptionIsNamed() {
    QString manual;
    for (const std::filesystem::path& page : pages_) manual += textOf(page);
    QStringList names = namesInHelp({});
    QVERIFY(names.contains("take") && names.contains("--last-wins"));
    names.removeIf(
        [&](const QString& name) { return manual.contains(QRegularExpression(name + "(?![\\w-])")); });
    QVERIFY2(names.isEmpty(), qPrintable(names.join(' ')));
  }
};

ROWSCOPE_TEST(ManualTest)

}  // namespace rowscope::cli

#include "manual_test.moc"
