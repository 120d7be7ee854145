#include <fstream>

#include "rig.h"
#include "support/programs.h"

namespace rowscope::transfer {

class JsonLinesTest : public QObject, TransferRig {
  Q_OBJECT

  static Import into(const TableName& table) { return {.table = table, .format = Format::JsonLines}; }
  static std::string line(std::string_view key) {
    return fmt::format(R"({{"key":"{}","cells":[{{"column":"f:q","value":"v"}}]}})", key);
  }

 private slots:
  void keepsEveryByteVersionAndTimestamp() {
    fillWithHostileBytes("from");
    const Counts counts = must(run(into("space:to"), exported({"from", Format::JsonLines})));
    QCOMPARE(counts.written, 300U);
    QVERIFY(counts.notes.empty() && rejections.empty());
    QCOMPARE(history(*client, "space:to"), history(*client, "from"));
    TableSchema schema = must(client->call(api::DescribeTable{.table = "space:to"}));
    schema.name = "from";
    QVERIFY(schema == must(client->call(api::DescribeTable{.table = "from"})));
    QCOMPARE(startKeys(*client, "space:to"), startKeys(*client, "from"));
  }

  void aWideRowTakesSeveralLinesAndCountsOnce() {
    fillWithAWideRow("wide");
    const std::string file = exported({"wide", Format::JsonLines});
    QVERIFY(std::ranges::count(file, '\n') > 3);
    QCOMPARE(must(run(into("wide2"), file)).written, 1U);
    QVERIFY(history(*client, "wide2") == history(*client, "wide"));
  }

  void readsVersion1() {
    std::ifstream sample(testing::sourcePath("tests/transfer/rows-v1.jsonl"));
    VERIFY_OK(importFile(*client, sample, into("v1")));
    QCOMPARE(contents("v1"), R"(京\x00 f:a:b=new "one")");
    QCOMPARE(startKeys(*client, "v1"), (std::vector<Bytes>{"", "m\xFF"}));
    VERIFY_CONTAINS(exported({"v1", Format::JsonLines}),
                    R"({"column":"f:a:b","timestamp":1,"value":"\\x5C"})");
  }

  void refusesANewerVersionUntouched() {
    VERIFY_FAILS(run(into("newer"), R"({"format":"rowscope-rows","version":2})"
                                    "\n" +
                                        line("a")),
                 ErrorCode::NewerFormat);
    VERIFY_CONTAINS(run(into("newer"), R"({"format":"rowscope-rows","version":1})").error().message,
                    "header is damaged");
    VERIFY_FAILS(client->tableState("newer"), ErrorCode::TableNotFound);
  }

  void reportsBadLinesByNumber() {
    const std::vector<std::pair<std::string, std::string>> bad = {
        {R"({"key":"x","cells":[{"column":"f:q","value":1}]})", R"("value" must be a string)"},
        {R"({"key":"x","cells":[{"column":"f:q","value":"v","timestamp":1.5}]})", "whole number"},
        {R"({"key":"x","cells":[{"column":"f:q","value":"v","timestamp":-1}]})", "whole number"},
        {R"({"key":"x","cells":[{"column":"f:q","value":"v","time":1}]})", R"(the field "time")"},
        {R"({"key":"x","key":"y","cells":[]})", R"("key" twice)"},
        {R"({"key":"x","cells":[{"column":"q","value":"v"}]})", "not family:qualifier"},
        {R"({"key":"x","cells":[{"column":"g:q","value":"v"}]})", "no family g"},
        {R"({"key":"x","cells":[{"column":"f:q"}]})", R"(needs a "column" and a "value")"},
        {R"({"key":"x"})", "at least one"},
        {line(""), "Row length is 0"},
        {line("x") + line("y"), "not one JSON object"},
        {line("x").substr(0, 20), "not one JSON object"},
        {std::string(100'000, '['), "not a JSON object"}};
    std::string file = "\uFEFF" + line("a") + "\r\n\r\n";
    for (const auto& entry : bad) file += entry.first + "\r\n";
    QCOMPARE(must(run(into("mixed"), file + line("b"))).rejected, bad.size());
    std::istringstream reports(rejections);
    for (size_t i = 0; i < bad.size(); ++i) {
      std::string report;
      std::getline(reports, report);
      QVERIFY2(report.starts_with(fmt::format("{}: ", i + 3)), report.c_str());
      QVERIFY2(report.find(bad[i].second) != std::string::npos, report.c_str());
    }
    QCOMPARE(contents("mixed"), "a f:q=v | b f:q=v");
  }

  void saysWhenTheTableKeepsLessThanTheFile() {
    must(client->call(api::CreateTable{
        .schema = {.name = "lean", .families = {{.name = "f", .attributes = {{"TTL", "60"}}}}}}));
    std::ifstream sample(testing::sourcePath("tests/transfer/rows-v1.jsonl"));
    const Notes notes = must(importFile(*client, sample, into("lean"))).notes;
    QCOMPARE(notes.size(), 2U);
    VERIFY_CONTAINS(*notes.begin(), "time to live");
    VERIFY_CONTAINS(*notes.rbegin(), "more versions");
  }
};

ROWSCOPE_TEST(JsonLinesTest)

}  // namespace rowscope::transfer

#include "json_lines_test.moc"
