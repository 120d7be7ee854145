#include <QFile>
#include <QRegularExpression>
#include <QTemporaryFile>

#include "support/cli.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::shell {

/// Runs the scripts on the stock shell against Apache HBase, and on ours against both backends.
class StockShellTest : public QObject {
  Q_OBJECT

  // A removed peer stays in a server's status until its next report, so `servers` comes before `peers`.
  const QStringList everywhere_ = {"tables", "data", "ruby", "tools", "options", "servers", "peers"};
  const QStringList all_ = everywhere_ + QStringList{"apache_only"};
  QMap<QString, QStringList> expected_;

  /// The scripts as one, with names that nobody else on the cluster uses.
  static QByteArray joined(const QStringList& scripts, const QString& prefix) {
    QByteArray text;
    for (const QString& name : scripts) {
      QFile file(testing::sourcePath("tests/shell/scripts/" + name.toStdString() + ".hbase"));
      if (!file.open(QIODevice::ReadOnly)) qFatal("Cannot read the script %s", qPrintable(name));
      text += "puts \"\\nSCRIPT " + name.toUtf8() + "\"\n" + file.readAll();
    }
    const std::string address = testing::refereeAddress();
    return text.replace("PFX", prefix.toUtf8())
        .replace("PEER_KEY", (address.substr(address.find("//") + 2) + ":/peer").c_str())
        .replace("SCRIPTS", testing::sourcePath("tests/shell/scripts").c_str());
  }

  /// Reports on servers differ in every figure and in how many regions they list, so only their forms count.
  static QStringList formsOf(const QStringList& lines) {
    static const QList<std::pair<QString, QString>> kRules = {
        {R"(^        ".*"$)", "REGION"},
        {R"(compressionRatio=[\d.]+, )", ""},
        {R"(\[.*\])", "[]"},
        {"storeRefCount=unavailable", "storeRefCount=0"},  // The sandbox does not count them.
        {R"(^version .*)", "version"},
        {R"(-?\d+(\.\d+)?|NaN)", "N"},
        {R"([- ]{2,})", " "},
        {R"(^(\+[- +]*|\| .*|No \w+ tasks currently running\.)$)", "TASKS"}};
    QStringList forms = lines;
    for (const auto& [pattern, replacement] : kRules)
      forms.replaceInStrings(QRegularExpression(pattern), replacement);
    forms.removeIf([](const QString& line) { return line.startsWith("=> #<Java::"); });
    forms.sort();
    forms.removeDuplicates();
    return forms;
  }

  static QMap<QString, QStringList> byScript(const std::string& output, const QString& prefix) {
    QMap<QString, QStringList> scripts;
    for (const QString& part : QString::fromStdString(output).split("\nSCRIPT ").mid(1)) {
      const QStringList lines = comparable(part, prefix);
      scripts[lines.front()] = lines.front() == "servers" ? formsOf(lines) : lines;
    }
    return scripts;
  }

  /// Without times, generated names, Java's stacks, our hints, and regions that are yet to report.
  static QStringList comparable(QString output, const QString& prefix) {
    static const QList<std::pair<QString, QString>> kRules = {
        {R"(Took \d+\.\d{4} seconds\n?)", "Took\n"},
        {R"((?m)^(\tat |\t\.\.\. |Hint: |Can not find all details for region: ).*\n)", ""},
        {R"(\n+(\nFor usage))", "\n\\1"},
        {R"(:0x[0-9a-f]+>)", ">"},
        {R"([0-9a-f]{32})", "ENCODED"},
        {R"(,\d{13}\.)", ",ID."},
        {R"(localhost:\d+|localhost,\d+,\d+)", "SERVER"},
        {R"((?m)^( (BYTES_IN_\w+|MILLIS_BETWEEN_NEXTS|\w*RPC_CALLS) +)\d+)", "\\1N"},
        {R"(\(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d ([-+]\d{4}|UTC)\))", "(TIME)"},
        // The server's own description of the table.
        {R"((does not exist in region \S+ in table).*)", "\\1"},
        // What HBase 2.6 adds to every schema, and the sandbox has no use for.
        {R"('(INDEX_BLOCK_ENCODING|hbase\.store\.file-tracker\.impl)' => '\w+'(, )?)", ""},
        {R"(', \})", "'}"},
        {R"((, )?METADATA => \{\})", ""},
        {R"(, \{TABLE_ATTRIBUTES => \{\}\})", ""}};
    output.replace(prefix, "PFX");
    for (const auto& [pattern, replacement] : kRules)
      output.replace(QRegularExpression(pattern), replacement);
    return output.trimmed().split('\n');
  }

  /// The first question is declined, and all others are agreed to.
  static std::string answers() { return "n\n" + QString("y\n").repeated(20).toStdString(); }

  static QString newPrefix() { return QString::fromStdString(testing::uniqueName("sh")).remove('_'); }

  void compareOurs(const std::string& address, const QStringList& scripts) {
    const QString prefix = newPrefix();
    QTemporaryFile script;
    QVERIFY(script.open() && script.write(joined(scripts, prefix)) > 0 && script.flush());
    const auto ours =
        testing::runCli({"--cluster", address, "shell", script.fileName().toStdString()}, answers());
    QCOMPARE(ours.err, "");
    const auto printed = byScript(ours.out, prefix);
    int differences = 0;
    for (const QString& name : scripts) {
      const QStringList& stock = expected_[name];
      const QStringList lines = printed[name];
      for (qsizetype i = 0, shown = 0; i < std::max(lines.size(), stock.size()) && shown < 8; ++i) {
        if (lines.value(i, "(ended)") == stock.value(i, "(ended)")) continue;
        qWarning("%s, line %lld\n  stock: %s\n  ours:  %s", qPrintable(name), i, qPrintable(stock.value(i)),
                 qPrintable(lines.value(i)));
        ++shown;
        ++differences;
      }
    }
    QCOMPARE(differences, 0);
  }

 private slots:
  void initTestCase() {
    // As on a new sandbox, whatever an earlier test left.
    QCOMPARE(testing::runCli({"--cluster", testing::refereeAddress(), "shell", "-n"}, "balance_switch true\n")
                 .exitCode,
             0);
    // In a pipe the stock shell cannot read an answer, so it is given them in Ruby.
    const QString prefix = newPrefix();
    const QByteArray quiet =
        "$answers = %w[n]; Shell::Commands::Command.send(:define_method, :gets) { $answers.shift || 'y' }; "
        "conf.verbose = false; conf.prompt_mode = :NULL; conf.return_format = \"=> %s\\n\"\n";
    const auto stock = testing::devHBase({"shell", "--name", testing::refereeName()},
                                         (quiet + joined(all_, prefix)).toStdString());
    QVERIFY2(stock.exitCode == 0, stock.err.c_str());
    expected_ = byScript(stock.out, prefix);
    for (const QString& name : all_) QVERIFY2(expected_[name].size() > 15, qPrintable(name));
  }

  void printsTheSameOnTheSandbox() { compareOurs("temp:", everywhere_); }
  void printsTheSameOnApacheHBase() { compareOurs(testing::refereeAddress(), all_); }
};

ROWSCOPE_HBASE_TEST(StockShellTest)

}  // namespace rowscope::shell

#include "stock_shell_test.moc"
