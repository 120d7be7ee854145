#include "model/filter.h"
#include "script/quote.h"
#include "script/script.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::script {

using testing::must;

class ScriptWordingTest : public QObject {
  Q_OBJECT

  static std::string shell(const Request& request) { return must(write(Language::Shell, {request})).code; }

  static std::string refusal(Language language, const Request& request) {
    const auto written = write(language, {request});
    return !written && written.error().code == ErrorCode::Unsupported ? written.error().message
                                                                      : "not refused";
  }

 private slots:
  void theShellLinesAreThoseThatPeopleType() {
    QCOMPARE(shell(WriteRow{"t", {Mutation::put("r").add("f", "q", "v")}}), "put 't', 'r', 'f:q', 'v'\n");
    QCOMPARE(shell(GetRows{"ns:t", {Get("\x01#")}}), "get 'ns:t', \"\\x01\\x23\"\n");
    Scan scan;
    scan.setPrefix("ab");
    scan.limit = 5;
    QCOMPARE(shell(ScanRows{"t", scan}), "scan 't', {STARTROW => 'ab', STOPROW => 'ac', LIMIT => 5}\n");
    QCOMPARE(shell(AlterTable{"t", {{"f", {{"VERSIONS", "3"}}}}}),
             "alter 't', {NAME => 'f', VERSIONS => 3}\n");
    QCOMPARE(shell(api::Balance{}), "balancer\n");
  }

  void aLanguageSaysWhyItCannot() {
    const WriteRow colon{"t", {Mutation::put("r").add("f", "a:b", "v")}};
    VERIFY_CONTAINS(refusal(Language::Shell, colon), "qualifier that holds a colon");
    VERIFY_OK(write(Language::Python, {colon}));
    VERIFY_CONTAINS(
        refusal(Language::Python, WriteRow{"t", {Mutation::remove("r").removeVersion("f", "q", 1)}}),
        "one version");
    VERIFY_CONTAINS(refusal(Language::Python, api::TakeSnapshot{.name = "s", .table = "t"}), "no call");
    VERIFY_CONTAINS(refusal(Language::Java, CliCommand{{"export", "t", "-"}}), "rowscope-cli");
    Scan backwards;
    backwards.reversed = true;
    backwards.startRow = "b";
    backwards.includeStart = false;
    backwards.filter = makeFilter(PageFilter{1});
    VERIFY_CONTAINS(refusal(Language::Shell, ScanRows{"t", backwards}), "backward scan");
    VERIFY_CONTAINS(refusal(Language::Java, GetRows{"t", std::vector(3001, Get("r"))}), "Java method");
  }

  void aConditionThatIsLeftOutIsSaid() {
    const WriteRow checked{"t", {Mutation::put("r").add("f", "q", "v")}, Condition::absent("f", "q")};
    for (const Language language : {Language::Shell, Language::Python}) {
      const Script script = must(write(language, {checked, checked}));
      QCOMPARE(script.caveats.size(), 1U);
      VERIFY_CONTAINS(script.code, "# " + script.caveats.front());
    }
    const Script java = must(write(Language::Java, {checked}));
    QVERIFY(java.caveats.empty());
    VERIFY_CONTAINS(java.code, "ifNotExists");
  }

  void aBadRequestIsAnError() {
    VERIFY_FAILS(write(Language::Shell, {GetRows{"t", {Get("")}}}), ErrorCode::InvalidArgument);
    VERIFY_FAILS(write(Language::Java, {WriteRow{"t"}}), ErrorCode::InvalidArgument);
  }

  void javaConnectsToTheClusterInView() {
    const Target target = targetOf("hbase://zk1,zk2:2182/prod");
    QCOMPARE(target.znode, "/prod");
    VERIFY_CONTAINS(must(write(Language::Java, {api::Balance{}}, target)).code, "zk2:2182\");");
  }

  void aCommandLineKeepsItsArguments() {
    const std::string argument = "it's $(echo no) `x` {a,b} \\ \"汉\"\n*";
    QCOMPARE(testing::runProgram("sh", {"-c", "printf %s " + posixWord(argument)}).out, argument);
    QCOMPARE(commandLine({{"import", "t", "a b.csv", "--key", "{id}"}}),
             "rowscope-cli import t 'a b.csv' --key '{id}'");
  }
};

ROWSCOPE_TEST(ScriptWordingTest)

}  // namespace rowscope::script

#include "wording_test.moc"
