#include <QJsonArray>
#include <QJsonObject>
#include <QUuid>

#include <algorithm>

#include "fixtures.h"
#include "support/cli.h"
#include "tester/input/generator.h"
#include "tester/input/presets.h"
#include "tester/output/study_file.h"

namespace rowscope::tester {
namespace {

testing::ProgramOutput rowkey(std::vector<std::string> arguments, const std::string& input = {}) {
  arguments.insert(arguments.begin(), {"--cluster", "temp:", "rowkey"});
  return testing::runCli(arguments, input);
}

}  // namespace

class RowKeyCommand : public QObject {
  Q_OBJECT

 private slots:
  void countsKeysPerRegion() {
    const Scratch scratch;
    const auto output =
        rowkey({"--keys", scratch.write("keys", "\xEF\xBB\xBF\\x80\r\n\\x00\n\n\\xff\n\\xFF\n a"), "--splits",
                "uniform:2", "--json"});
    QCOMPARE(output.exitCode, 0);
    const QJsonArray regions = testing::jsonOf(output)["regions"].toArray();
    QCOMPARE(regions.size(), 2);
    QCOMPARE(regions[0]["start"], "");
    QCOMPARE(regions[0]["end"], R"(\x80\x00\x00\x00\x00\x00\x00\x00)");
    QCOMPARE(regions[0]["writes"], 3);
    QCOMPARE(regions[1]["end"], "");
    QCOMPARE(regions[1]["writes"], 2);
  }

  void failsABuildOnlyOnRequest() {
    const std::vector<std::string> base{
        "--generate", "id = sequence(1000000)", "--records", "8000", "--splits", "hex:8", "--key"};
    const auto run = [&](const std::vector<std::string>& more) {
      std::vector<std::string> arguments = base;
      arguments.insert(arguments.end(), more.begin(), more.end());
      return rowkey(arguments);
    };
    QCOMPARE(run({"{id}"}).exitCode, 0);
    const auto failed = run({"{id}", "--fail-on", "problem"});
    QCOMPARE(failed.exitCode, 1);
    VERIFY_CONTAINS(failed.err, "The keys follow time");
    QCOMPARE(run({"{md5(id)}", "--fail-on", "warning"}).exitCode, 0);
    QCOMPARE(run({"{sha256(id)}{id}", "--fail-on", "problem"}).exitCode, 0);
    QCOMPARE(run({"{sha256(id)}{id}", "--fail-on", "warning"}).exitCode, 1);
  }

  void suggestsProvesSavesAndEmits() {
    const Scratch scratch;
    const auto first = rowkey({"--preset", "rides", "--records", "5000", "--suggest", "--prove", "--json",
                               "--save", scratch.path("d.json")});
    QVERIFY2(first.exitCode == 0, first.err.c_str());
    const QJsonObject json = testing::jsonOf(first);
    QCOMPARE(json["verdict"], "good");
    QCOMPARE(json["proof"]["holds"], true);
    const auto again = rowkey({"--design", scratch.path("d.json")});
    VERIFY_CONTAINS(again.out, "Design A: " + json["recipe"].toString().toStdString());
    VERIFY_CONTAINS(again.out, "Side by side");
    QCOMPARE(
        rowkey({"-", "--key", "{a}", "--splits", "hex:2", "--emit", "create", "--name", "t"}, "a\n1\n").out,
        "create 't', 'f', SPLITS => ['80000000']\n");
    QCOMPARE(rowkey({"--keys", "-", "--emit", "create", "--family", R"(\x67)"}, "a\n").out,
             "create 'my_table', 'g'\n");
  }

  void tellsMisuseFromFailure() {
    const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
        {{}, 2, "give the records"},
        {{"-"}, 2, "--key"},
        {{"-", "--key", "{a"}, 2, "never closed"},
        {{"--keys", "-", "--splits", "hex:0"}, 2, "from 1 to 10000"},
        {{"--keys", "-", "--query", "all"}, 2, "no kind of query"},
        {{"-", "--key", "{b}"}, 1, "no column 'b'"},
        {{"--keys", "/nowhere/keys"}, 1, "/nowhere/keys"},
        {{"--keys", "/dev/null"}, 1, "no records"},
        {{"--keys", "/dev/zero"}, 1, "longer than any row key"},
        {{"--keys", "-", "--splits", "table:absent"}, 1, "absent"},
    };
    for (const auto& [arguments, exitCode, words] : cases) {
      const auto output = rowkey(arguments, "a\n1\n");
      VERIFY_CONTAINS(output.err, words);
      QCOMPARE(output.exitCode, exitCode);
      QCOMPARE(output.out, "");
    }
  }
};
ROWSCOPE_TEST(RowKeyCommand)

class StudyInputs : public QObject {
  Q_OBJECT

 private slots:
  void aDesignFileKeepsEverything() {
    const Scratch scratch;
    Study study = must(presetStudy("events"));
    study.source = {Source::Kind::Csv, scratch.write("old/数据.csv", ""), 12, "GBK"};
    study.conditions = {7, 500, "time", 60'000, study.conditions.queries};
    VERIFY_OK(saveStudy(scratch.path("old/design.json"), study));
    std::filesystem::rename(scratch.path("old"), scratch.path("moved"));
    study.source.location = scratch.path("moved/数据.csv");
    QVERIFY(must(loadStudy(scratch.path("moved/design.json"))) == study);
  }

  void aNewerFileIsRefusedUntouched() {
    const Scratch scratch;
    const std::string text = R"({"format": "rowscope-rowkey", "version": 2})";
    const std::string path = scratch.write("new.json", text);
    VERIFY_FAILS(loadStudy(path), ErrorCode::NewerFormat);
    VERIFY_FAILS(saveStudy(path, must(presetStudy("iot"))), ErrorCode::NewerFormat);
    QCOMPARE(std::filesystem::file_size(path), text.size());
  }

  static void aDesignIsNotSavedOverItsRecords() {
    const Scratch scratch;
    const std::string keys = scratch.write("keys.txt", "a\nb\n");
    const Study study{.source = {Source::Kind::Keys, keys}, .designs = {{"{key}"}}};
    VERIFY_FAILS(saveStudy(scratch.path("./keys.txt"), study), ErrorCode::InvalidArgument);
    QCOMPARE(std::filesystem::file_size(keys), 4U);
  }

  void aBrokenFileIsRefused() {
    const Scratch scratch;
    const std::string start =
        R"({"format": "rowscope-rowkey", "version": 1, "source": {"kind": "csv", "location": "x"})";
    for (const std::string& text :
         {std::string(), std::string(100'000, '['), start, start + "}", start + R"(, "designs": []})",
          start + R"(, "servers": -1, "designs": [{"recipe": "x"}]})"}) {
      VERIFY_FAILS(loadStudy(scratch.write("bad.json", text)), ErrorCode::InvalidArgument);
    }
  }

  void generatorsHaveTheirShapes() {
    const Records records =
        must(generateRecords("z = zipf(100); p = phone(50); c = plate(50); u = uuid()", 10'000));
    // The first of 100 has 1 / (1 + 1/2 + ... + 1/100) of the draws, which is 19.3%.
    QVERIFY(std::abs(std::ranges::count(records.columns[0].codes, records.columns[0].codeOf("1")) - 1928) <
            120);
    QCOMPARE(records.columns[1].values.size(), 50U);
    QCOMPARE(records.columns[1].at(0).size(), 11U);
    QCOMPARE(records.columns[3].values.size(), 10'000U);
    QCOMPARE(QUuid::fromString(QLatin1String(records.columns[3].at(0).data(), 36)).version(), QUuid::Random);
    for (const char* text : {"", "a", "a = zipf(0)", "a = zipf(9, x)", "a = zipf(9, 1e999)", "a = uuid(1)",
                             "a = uuid(); a = uuid()", "a = clock(x, 1s)", "a = uniform(2, 1)"}) {
      VERIFY_FAILS(generateRecords(text, 1), ErrorCode::InvalidArgument);
    }
  }
};
ROWSCOPE_TEST(StudyInputs)

}  // namespace rowscope::tester

#include "command_test.moc"
