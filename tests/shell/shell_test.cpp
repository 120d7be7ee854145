#include "shell/shell.h"

#include <QTemporaryDir>
#include <QTemporaryFile>

#include "api/internals.h"
#include "connect/connect.h"
#include "shell/completion.h"
#include "shell/ruby/process.h"
#include "support/cli.h"
#include "support/test.h"

namespace rowscope::shell {

using testing::must;

/// What our shell does that the stock one does not.
class ShellTest : public QObject {
  Q_OBJECT

  struct Screen final : Terminal {
    void write(std::string_view more) override {
      text += more;
      if (onWrite) onWrite();
    }
    size_t width() override { return columns; }
    std::optional<std::string> readAnswer() override { return std::nullopt; }

    std::string text;
    size_t columns = 0;
    std::function<void()> onWrite;
  };

  QTemporaryDir peerFolder_;
  std::shared_ptr<client::Client> client_;
  Screen screen_;
  std::unique_ptr<Shell> shell_;

  std::string run(std::string_view line, const api::Context& context = {}) {
    screen_.text.clear();
    if (shell_->feed(line, context) == Shell::Outcome::NeedsMore) shell_->finish();
    return screen_.text;
  }

  static testing::ProgramOutput runPiped(std::vector<std::string> options, const std::string& script) {
    options.insert(options.begin(), {"--cluster", "temp:", "shell"});
    return testing::runCli(options, script);
  }

 private slots:
  void init() {
    client_ = must(connect::open("temp:")).client;
    screen_ = {};
    shell_ = std::make_unique<Shell>(client_, screen_, Shell::Options{.interactive = true});
    VERIFY_CONTAINS(run("create 'student', {NAME => 'info', VERSIONS => 99}"), "Created table");
  }

  void hintsAtTheUsualSlips_data() {
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("hint");
    const auto add = [](const char* typed, const char* hint) {
      QTest::newRow(typed) << QString(typed) << QString(hint);
    };
    add("scan 'student', {OFFSET => 10}", "There is no option OFFSET");
    add("scan ‘student’", "Try: scan 'student'");
    add("scan 'student', FILTER => \"PrefixFilter(‘a’)\"",
        "Try: scan 'student', FILTER => \"PrefixFilter('a')\"");
    add("get 'student'，'a，b'", "Try: get 'student','a，b'");
    add("scan 'student', {LIMIT ⇒ 1}", "Try: scan 'student', {LIMIT => 1}");
    add("scan 'student', {LIMIT 1}", "Try: scan 'student', {LIMIT => 1}");
    add("scan 'student', {LIMIT = 1}", "Try: scan 'student', {LIMIT => 1}");
    add("scan 'student', {LIMIT: 1}", "Try: scan 'student', {LIMIT => 1}");
    add("scan student", "Try: scan 'student'");
    add("scan s", "Try: scan 's'");
    add("scan sca", "Try: scan 'sca'");
    add("sacn('student')", "Try: scan('student')");
    add("scan hbase:meta", "Try: scan 'hbase:meta'");
    add("create hello, f", "Try: create 'hello', 'f'");
    add("put 'student', ann, 'info:a, b', bob, 5", "Try: put 'student', 'ann', 'info:a, b', 'bob', 5");
    add("scan 'student', {COLUMNS => info}", "Try: scan 'student', {COLUMNS => 'info'}");
    add("create 'hello' 'f'", "Try: create 'hello', 'f'");
    add("scan 'student', STARTROW => 009", "Try: scan 'student', STARTROW => '009'");
    add("scan 'student', {LIMIT => 1, STARTROW => 1, ENDROW => 20}",
        "Try: scan 'student', {LIMIT => 1, STARTROW => '1', ENDROW => '20'}");
    add("scan 'student', ROWPREFIXFILTER => 2024", "Try: scan 'student', ROWPREFIXFILTER => '2024'");
    add("create 't', 'f', SPLITS => [10, '2 0', 30]", "Try: create 't', 'f', SPLITS => ['10', '2 0', '30']");
    add("scan 'studnet', STARTROW => 1.to_s, STOPROW => [2].join", "Try: scan 'student', STARTROW => 1.to_s");
    add("k = 1; scan 'student', STARTROW => k", "A row key is text.");
    add("alter 'student', 'info', VERSIONS => 3", "Try: alter 'student', NAME => 'info', VERSIONS => 3");
    for (const char* typed : {"jps", "start-hbase.sh", "hbase shell"}) add(typed, "Try: status");
    add("scan 'student", "Try: scan 'student'");
    add("get 'student, 'a'", "Try: get 'student', 'a'");
    add("get 'student', a'", "Try: get 'student', 'a'");
    add("create 't', {NAME => 'f', SPLITS => ['a']}", "Try: create 't', {NAME => 'f'}, {SPLITS => ['a']}");
    add("alter 'student', NAME => 'info', VERSION => 2",
        "Try: alter 'student', NAME => 'info', VERSIONS => 2");
    add("alter 'student', VERSIONS => 2", "needs the family's NAME");
    add("alter 'student', NAME => 'inof'", "beside info");
    add("drop 'student'", "Try: disable 'student'; drop 'student'");
    add("scan 'studnet'", "Try: scan 'student'");
    add("describe 'Student'", "Try: describe 'student'");
    add("put 'student', 'r', 'inof:a', 1", "Try: put 'student', 'r', 'info:a', 1");
    add("put 'student', 'r', 'info : a', 1", "Try: put 'student', 'r', 'info:a', 1");
    add("scan 'student', 'LIMT' => 1", "Try: scan 'student', 'LIMIT' => 1");
    add("sacn 'student'", "Try: scan 'student'");
    add("delete 'student', 'r'", "Try: deleteall 'student', 'r'");
    add("put 'student', 'r', 'info:a', 1, 'info:b', 2", "one put for each column");
    add("scan 'student', FILTER => \"KeyOnlyFilter() and PageFilter(1)\"",
        "KeyOnlyFilter() AND PageFilter(1)");
    add("PrefixFilter.new('a')", "import org.apache.hadoop.hbase.filter.PrefixFilter");
  }

  void hintsAtTheUsualSlips() {
    QFETCH(const QString, typed);
    QFETCH(const QString, hint);
    const std::string output = run(typed.toStdString());
    QVERIFY2(output.find("\nHint: ") != std::string::npos, output.c_str());
    VERIFY_CONTAINS(output.substr(output.find("\nHint: ")), hint.toStdString());
  }

  // Ruby looks after each second of work whether the shell has gone.
  void aMessageThatWaitsIsNotTakenForTheShellsEnd() {
    const auto ruby = must(RubyProcess::start());
    for (const char* statement : {"t = Time.now; 0 while Time.now - t < 3; 1", "2"})
      QVERIFY(ruby->send(Say::Evaluate, {Value::string(statement), Value::number(1), Value::boolean(false)}));
    for (const int expected : {1, 2}) {
      const auto answer = ruby->receive({});
      QVERIFY(answer && answer->say == Say::Finished);
      QCOMPARE(answer->parts[0].integer, expected);
    }
  }

  void noHintWaitsForAMaster() {
    for (const auto& master : must(client_->call(api::OutlineCluster{})).masters)
      must(client_->call(api::KillServer{.server = master.name}));
    const api::Context context = api::Context().within(std::chrono::seconds(30));
    VERIFY_CONTAINS(run("get 'studnet', 'r'", context), "ERROR: Unknown table studnet!");
    VERIFY_CONTAINS(run("get 'student', 'r', 'inof'", context), "NoSuchColumnFamilyException");
    VERIFY_CONTAINS(run("scan 'student', AUTHORIZATIONS => ['a']", context), "0 row(s)");
    VERIFY_OK(context.check());
  }

  void refusesByNameWhatItLacks() {
    VERIFY_CONTAINS(run("set_quota"), "ERROR: The command set_quota is not supported");
    VERIFY_CONTAINS(run("scan 'student', AUTHORIZATIONS => ['a']"), "Hint: AUTHORIZATIONS had no effect");
    VERIFY_CONTAINS(run("create 'k', {NAME => 'f', ENCRYPTION_KEY => 'x'}"),
                    "ERROR: The option ENCRYPTION_KEY is not supported");
    VERIFY_CONTAINS(run("java.io.File.new('a')"), "The Java class java.io.File is not supported");
  }

  void rubyReachesNoFileOrProgram() {
    for (const char* line :
         {"File.read('x')", "`true`", "system 'true'", "open 'x'", "require 'socket'", "ENV['HOME']"}) {
      VERIFY_CONTAINS(run(line), "Traceback");
    }
  }

  void aRunawayScriptLeavesTheShellAlive() {
    run("x = 5");
    VERIFY_CONTAINS(run("'a' * (3 << 30)"), "NoMemoryError");
    VERIFY_CONTAINS(run("def f; f; end; f"), "Traceback");
    VERIFY_CONTAINS(run("a = []; a << a; a"), "...");
    QCOMPARE(run("x"), "=> 5\n");
  }

  void anInterruptStopsAnyLoopAndKeepsVariables() {
    run("x = 5");
    for (const char* line : {"puts 1; loop {}", "loop { scan 'student' }", "puts 1; sleep 1000",
                             "loop { begin; puts 1; rescue Exception; end }"}) {
      std::stop_source stop;
      screen_.onWrite = [&] { stop.request_stop(); };
      VERIFY_CONTAINS(run(line, {.stop = stop.get_token()}), "Interrupted");
      screen_.onWrite = nullptr;
      QCOMPARE(run("x"), "=> 5\n");
    }
  }

  void quickWritesToOneRowKeepTheirOrder() {
    run("20.times { |i| deleteall 'student', 'r'; put 'student', 'r', 'info:a', i }");
    run("20.times { |i| put 'student', 'r', 'info:a', i }");
    Get everything("r");
    everything.maxVersions = kAllVersions;
    QCOMPARE(must(client_->get("student", everything)).cells.size(), 21U);
  }

  void floatsKeepTheBitsThatWereTyped() {
    QCOMPARE(run("Bytes.toHex(Bytes.toBytes(3.14))"), "=> \"40091eb851eb851f\"\n");
  }

  void javaDatesGoBothWays() {
    run("f = java.text.SimpleDateFormat.new('yyyy-MM-dd HH:mm:ss.SSS')");
    QCOMPARE(run("f.format(f.parse('2024-01-31 10:30:00.025'))"), "=> \"2024-01-31 10:30:00.025\"\n");
    VERIFY_CONTAINS(run("f.parse('2024-01-31 10:30:00.x')"), "Unparseable date");
    VERIFY_CONTAINS(run("java.util.Date.new(java.lang.Long::MAX_VALUE).toString"), "292278994");
  }

  void javaValuesThatDoNotFitAreRefused() {
    QCOMPARE(run("Bytes.toHex(Bytes.toBytes(java.lang.Integer.new('12')))"), "=> \"0000000c\"\n");
    VERIFY_CONTAINS(run("java.lang.Short.new(70000)"), "does not fit");
    VERIFY_CONTAINS(run("70000.to_java(:short)"), "does not fit");
    VERIFY_CONTAINS(run("java.util.Date.new('today')"), "ArgumentError");
    VERIFY_CONTAINS(run("scan 'student', TIMERANGE => 5"), "TIMERANGE takes [from, before], not 5");
    VERIFY_CONTAINS(run("Bytes.add('a', 2)"), "ArgumentError");
    run("filters = org.apache.hadoop.hbase.filter");
    VERIFY_CONTAINS(run("filters.ColumnCountGetFilter.new(2 ** 32 + 1)"), "too big for int");
    VERIFY_CONTAINS(run("filters.FilterList.new(org.apache.hadoop.hbase.CompareOperator::GREATER)"),
                    "no constructor");
  }

  void aTerminalGetsPaddedColumns() {
    run("put 'student', 'a-long-row-key', 'info:a', 'v', 0");
    screen_.columns = 40;
    VERIFY_CONTAINS(run("scan 'student', MAXLENGTH => 14"),
                    "ROW         COLUMN+CELL                 \n"
                    " a-long-row column=info:a, timestamp=19");
    VERIFY_CONTAINS(screen_.text, "\n -key       ");
  }

  void aQuestionWithNoAnswerChangesNothing() {
    VERIFY_CONTAINS(run("disable_all '.*'"), "no answer");
    QVERIFY(must(client_->tableState("student")) == TableState::Enabled);
  }

  void readsASplitsFile() {
    QTemporaryFile file;
    QVERIFY(file.open() && file.write("b\r\n\r\n\\x00\r\n") > 0 && file.flush());
    run(fmt::format("create 't', 'f', SPLITS_FILE => '{}'", file.fileName().toStdString()));
    VERIFY_CONTAINS(run("get_splits 't'"), R"(=> ["\\x00", "b"])");
  }

  void runsTheServerAndPeerCommands() {
    const std::string peer = "sandbox:" + peerFolder_.path().toStdString();
    const std::string server = must(client_->regions("student")).front().server.text();
    const std::vector<std::pair<std::string, std::string>> expectations = {
        {"status", "3 servers, 0 dead"},
        {"status 'simple'", "3 live servers"},
        {"status 'detailed'", "\"student,,"},
        {"list_liveservers", server},
        {"list_deadservers", "0 row(s)"},
        {"rit", "0 row(s)"},
        {"list_regions 'student'", server},
        {"version", "Rowscope"},
        {"balancer", "=> true"},
        {"wal_roll '" + server + "'", "Took"},
        {"compact_rs '" + server + "', true", "Took"},
        {"flush '" + server + "'", "Took"},
        {"split 'student', 'm'; get_splits 'student'", "=> [\"m\"]"},
        {"scan 'hbase:meta', ROWPREFIXFILTER => 'student'", "STARTKEY => 'm'"},
        {"scan 'student', ALL_METRICS => true", " REGIONS_SCANNED 2"},
        {"add_peer '1', CLUSTER_KEY => '" + peer +
             "', STATE => 'DISABLED', TABLE_CFS => {'student' => []}; "
             "list_peers",
         " 1 " + peer + "  DISABLED false  default.student"},
        {"enable_peer '1'; list_peers", "ENABLED"},
        {"disable_peer '1'; status 'replication'", "SOURCE:"},
        {"remove_peer '1'; list_peers", "0 row(s)"},
        {"help", "list_namespace"},
        {"help 'dml'", "Command: scan"},
        {"table_help", "get_table"}};
    for (const auto& [line, part] : expectations) {
      VERIFY_CONTAINS(run(line), part);
      QVERIFY2(screen_.text.find("ERROR") == std::string::npos, screen_.text.c_str());
    }
  }

  void completesCommandsTablesFamiliesAndOptions() {
    using Choices = std::vector<std::string>;
    QCOMPARE(complete(*client_, "sca").choices, Choices{"scan"});
    QCOMPARE(complete(*client_, "scan 'st").choices, Choices{"student"});
    QCOMPARE(complete(*client_, "put 'student', 'r', \"").choices, Choices{"info"});
    QCOMPARE(complete(*client_, "scan 'student', {ROWP").choices, Choices{"ROWPREFIXFILTER"});
    QCOMPARE(complete(*client_, "scan 'student', {ROWP").start, 17U);
  }

  void onlyDashNStopsAtAnError() {
    const std::string script = "\uFEFFscan 'missing'\r\nputs 'next'\r\n";
    const auto lenient = runPiped({}, script);
    QCOMPARE(lenient.exitCode, 0);
    VERIFY_CONTAINS(lenient.out, "next");
    const auto strict = runPiped({"-n"}, script);
    QCOMPARE(strict.exitCode, 1);
    QCOMPARE(strict.out, "ROW  COLUMN+CELL\n\nERROR: Unknown table missing!\n");
    QCOMPARE(runPiped({"-n"}, "begin; drop 'x'; rescue; end\n").exitCode, 0);
    QCOMPARE(runPiped({"-n"}, "put 'open\n").exitCode, 1);
    const auto exited = runPiped({}, "exit 7\nputs 1\n");
    QCOMPARE(exited.exitCode, 7);
    QCOMPARE(exited.out, "");
  }
};

ROWSCOPE_TEST(ShellTest)

}  // namespace rowscope::shell

#include "shell_test.moc"
