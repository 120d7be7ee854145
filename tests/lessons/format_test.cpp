#include <QTemporaryDir>

#include "fixtures.h"
#include "lessons/files.h"
#include "support/programs.h"

namespace rowscope::lessons {

class LessonFormatTest : public QObject {
  Q_OBJECT

 private slots:
  void aSlipIsNamedWithItsLine_data() {
    QTest::addColumn<QString>("old");
    QTest::addColumn<QString>("with");
    QTest::addColumn<QString>("says");
    QTest::newRow("syntax") << "\"Greet\"" << "\"Greet" << "line 2: ";
    QTest::newRow("misspelt key") << "table =" << "prefx = 'r'\ntable ="
                                  << "line 10: prefx means nothing here";
    QTest::newRow("other keys are listed")
        << "task =" << "hints = []\ntask =" << "The keys are chapter, check, claim,";
    QTest::newRow("key under a heading")
        << "answer = 2" << "answer = 2\n\nhint = 'h'" << "line 19: hint must stand above the first [heading]";
    QTest::newRow("curly quotes") << "\"Greet\"" << "“Greet”" << "quotes must be straight";
    QTest::newRow("Chinese comma") << "\"this\", " << "\"this\"，"
                                   << "in plain ASCII";
    QTest::newRow("wide space") << "task =" << "task\u3000=" << "in plain ASCII";
    QTest::newRow("no-break space") << "task =" << "task\u00A0=" << "in plain ASCII";
    QTest::newRow("a text's own comma") << "\"Greet\"" << "{ zh => '一，二' }" << "write = for =>";
    QTest::newRow("Ruby's arrow") << "answer = 2" << "answer => 2" << "write = for =>";
    QTest::newRow("backslash") << "f:q=hello" << "f:q=\\x00" << "in single quotes";
    QTest::newRow("one bracket") << "[[check]]" << "[check]\n[check]" << "takes two brackets";
    QTest::newRow("no answer") << "answer = 2" << "" << "line 13: answer is missing";
    QTest::newRow("families in one text")
        << "\"data\"" << "'table'\nfamilies = 'a, b'" << "line 9: families must be a list";
    QTest::newRow("missing key") << "task =" << "explain =" << "task is missing";
    QTest::newRow("unknown kind") << "\"data\"" << "\"cell\"" << "line 8: kind must be one of cluster, data,";
    QTest::newRow("checks nothing") << "exactly =" << "# "
                                    << "line 7: check needs one of exactly, has, lacks";
    QTest::newRow("no such choice") << "answer = 2" << "answer = 3"
                                    << "answer must be a whole number from 1 to 2";
    QTest::newRow("language") << "\"Greet\"" << "{ fr = 'Salut' }" << "fr means nothing here";
    QTest::newRow("no peer") << "table =" << "peer = true\ntable =" << "peer needs a peer_setup";
    QTest::newRow("huge run") << "f:q=hello" << "{1..9999}{1..9999}" << "at most 10000 patterns";
    QTest::newRow("open brace") << "f:q=hello" << "{1" << "a brace is not closed";
    QTest::newRow("deep key") << "task" << QString("a.").repeated(100'000) + "task" << "at most 4000 dots";
    QTest::newRow("deep array") << "\"Greet\"" << QString("[").repeated(100'000) << "line 2: ";
    QTest::newRow("large") << "Greet" << QString("x").repeated(300'000) << "at most 256";
  }

  void aSlipIsNamedWithItsLine() {
    QFETCH(QString, old);
    QFETCH(QString, with);
    QFETCH(QString, says);
    const auto lesson = Lesson::parse("a", replaced(kSmallLesson, old.toStdString(), with.toStdString()));
    VERIFY_FAILS(lesson, ErrorCode::InvalidArgument);
    VERIFY_CONTAINS(lesson.error().message, says.toStdString());
  }

  void aFileFromWindowsIsTheSameLessonOrIsToldItsEncoding() {
    const std::string plain =
        replaced(kSmallLesson, R"("create 't', 'f', SPLITS => ['m']")", "'''\nlist\nlist\n'''");
    const std::string notepads =
        "\uFEFF" + QByteArray::fromStdString(plain).replace("\n", "\r\n").toStdString();
    QCOMPARE(testing::must(Lesson::parse("a", notepads)).stage.setup, "list\nlist\n");
    const std::string gbk = replaced(plain, "Greet", "\xCA\xB5\xD1\xE9");
    const std::string utf16(
        "\xFF\xFE"
        "f\0o\0",
        6);
    for (const std::string& other : {gbk, utf16, utf16.substr(2)})
      VERIFY_CONTAINS(Lesson::parse("a", other).error().message, "Save the file as UTF-8");
  }

  void aSetUpIsGivenOutToTheByte() {
    for (const char* setup : {R"(\nlist\n)", R"(list\nputs ''')", R"(\tlist\r\nputs \"\\x00\"\n)",
                              R"(puts '中文\u3000\u2028'\n)"}) {
      const Lesson whole = testing::must(
          Lesson::parse("a", replaced(kSmallLesson, "create 't', 'f', SPLITS => ['m']", setup)));
      QCOMPARE(testing::must(Lesson::parse("a", whole.withoutSolutions())).stage.setup, whole.stage.setup);
    }
  }

  void aChoiceMayBeANumber() {
    const Lesson lesson =
        testing::must(Lesson::parse("a", replaced(kSmallLesson, R"("this", "that")", "1, 2.5")));
    QCOMPARE(std::get<Question>(lesson.checks.back().rule).choices.at(1).en, "2.5");
  }

  void aPatternThatStandsTwiceMustMatchTwice() {
    for (const char* twice : {"exactly = ['9', '9']", "exactly = ['*', '*']", "has = ['{9,9}']"}) {
      const Lesson lesson =
          testing::must(Lesson::parse("a", replaced(kSmallLesson, R"(exactly = ["r f:q=hello"])",
                                                    std::string("of = 'values'\n") + twice)));
      const Student student(lesson);
      student.type("put 't', 'a', 'f:q', '9'");
      VERIFY_CONTAINS(student.faults(), "lacks");
      student.type("put 't', 'b', 'f:q', '9'");
      QCOMPARE(student.faults(), "");
    }
  }

  void aNewerFormatIsRefused() {
    VERIFY_FAILS(Lesson::parse("a", "format = 2\nanything = true"), ErrorCode::NewerFormat);
  }

  void patternsHaveStarsBracesAndEscapes() {
    const auto patterns =
        testing::must(Patterns::parse(std::vector<std::string>{"r{08..10}", "{b,a}*z", "\\x2A", "n{2..1}"}));
    QCOMPARE(patterns.size(), size_t{8});
    QCOMPARE(patterns.find("r09"), std::optional<size_t>(1));
    QCOMPARE(patterns.find("a-to-z"), std::optional<size_t>(4));
    QCOMPARE(patterns.find("*"), std::optional<size_t>(5));
    QCOMPARE(patterns.find("n1"), std::optional<size_t>(7));
    for (const char* stranger : {"r9", "a", "za", "x", ""}) QVERIFY2(!patterns.find(stranger), stranger);
  }

  void boundsIncludeTheirEnds() {
    const Bound range = Bound::parse("4..8").value();
    QVERIFY(!range.accepts(3) && range.accepts(4) && range.accepts(8) && !range.accepts(9));
    QCOMPARE(Bound::parse("..0")->words().en, "0");
    for (const char* slip : {"", "..", "8..4", "-1", "four"}) QVERIFY2(!Bound::parse(slip), slip);
  }

  void aCourseFollowsNoLink() {
    const QTemporaryDir scratch;
    const std::filesystem::path folder = scratch.path().toStdString();
    VERIFY_OK(saveFile(folder / "elsewhere" / "a.toml", kSmallLesson));
    std::filesystem::create_symlink(folder / "elsewhere" / "a.toml", folder / "a.toml");
    VERIFY_OK(Course::load(folder / "elsewhere"));
    VERIFY_CONTAINS(Course::load(folder).error().message, "a.toml is not a plain file");
  }

  void theExampleInTheManualIsSound() {
    const Bytes manual = testing::must(readSmallFile(testing::sourcePath("docs/teaching.md"), 1 << 20));
    const size_t start = manual.find("format = 1");
    VERIFY_OK(prove(
        testing::must(Lesson::parse("example", manual.substr(start, manual.find("```", start) - start)))));
  }
};

ROWSCOPE_TEST(LessonFormatTest)

}  // namespace rowscope::lessons

#include "format_test.moc"
