#include <QDir>
#include <QTemporaryDir>

#include <fstream>

#include "rig.h"
#include "transfer/csv_spool.h"

namespace rowscope::transfer {

class TransferTest : public QObject, TransferRig {
  Q_OBJECT

  static Import into(const TableName& table, std::string_view key) {
    return {.table = table, .key = must(recipe::Recipe::parse(key))};
  }

 private slots:
  void init() { client = must(connect::open("temp:")).client; }

  void createsTheTableAndStoresNoEmptyField() {
    Import import = into("t", "{md5(tailnum, 4)}_{reverse(phone)}");
    import.family = "d";
    import.splits = std::vector<Bytes>{"8"};
    const auto counts = must(run(import, "tailnum,phone,info:note,Time (hh:mm)\nabc,123,,C:\\x64\n"));
    QVERIFY(counts.createdTable);
    QCOMPARE(counts.written, 1U);
    QCOMPARE(contents("t"), R"(9001_321 d:Time (hh:mm)=C:\x5Cx64 d:phone=123 d:tailnum=abc)");
    QCOMPARE(must(client->regions("t")).size(), 2U);
    QVERIFY(must(client->call(api::DescribeTable{.table = "t"})).family("info"));
  }

  void aRecipeFindsAColumnInAnotherCase() {
    VERIFY_OK(run(into("t", "{id}_{v}"), "ID,V,v\n1,2,3\n"));
    QCOMPARE(contents("t"), "1_3 cf:ID=1 cf:V=2 cf:v=3");
  }

  void reportsBadLinesAndWritesTheRest() {
    const auto counts = must(run(into("t", "{id}"), "id,v\n1,a\n1,b\n,c\n2\n3,d\n"));
    QCOMPARE(counts.rejected, 3U);
    VERIFY_CONTAINS(rejections, "3: line 2 already took its key, 1\n4: ");
    VERIFY_CONTAINS(rejections, "5: it has 1 field");
    QCOMPARE(contents("t"), "1 cf:id=1 cf:v=a | 3 cf:id=3 cf:v=d");
  }

  void theLastLineWinsWhole() {
    Import import = into("t", "{id}");
    import.lastWins = true;
    const auto counts = must(run(import, "id,a,b\n1,x,y\n2,,\n1,,z\n"));
    QCOMPARE(counts.superseded, 1U);
    QCOMPARE(counts.rejected, 0U);
    QCOMPARE(contents("t"), "1 cf:b=z cf:id=1 | 2 cf:id=2");
  }

  void aDamagedFileSaysHowFarItGot() {
    const auto result = run(into("t", "{id}"), "id\n1\n2\n\"3\n");
    VERIFY_FAILS(result, ErrorCode::InvalidArgument);
    VERIFY_CONTAINS(result.error().message, "after writing 2 rows: Line 4");
    QCOMPARE(contents("t"), "1 cf:id=1 | 2 cf:id=2");
  }

  void aWrongColumnOrFamilyWritesNothing() {
    VERIFY_CONTAINS(run(into("t", "{missing}"), "id\n1\n").error().message, "missing");
    VERIFY_FAILS(client->tableState("t"), ErrorCode::TableNotFound);
    must(client->call(api::CreateTable{.schema = {.name = "t", .families = {{.name = "a"}, {.name = "b"}}}}));
    VERIFY_CONTAINS(run(into("t", "{id}"), "id\n1\n").error().message, "families a, b");
    VERIFY_FAILS(run(into("t", "{key}"), "key,c:q\n1,2\n"), ErrorCode::NoSuchFamily);
    QCOMPARE(contents("t"), "");
  }

  void anExportIsPlainCsvThatRunsNoFormula() {
    must(client->call(api::CreateTable{.schema = {.name = "t", .families = {{.name = "f"}}}}));
    QCOMPARE(exported({"t"}), "key\n");
    must(client->mutate("t",
                        Mutation::put("京\xFF").add("f", "b", "=1+1").add("f", "c", "-5").add("f", "d", "")));
    must(client->mutate("t", Mutation::put("z").add("f", "a", "x,\"y\"\nC:\\dir")));
    QCOMPARE(exported({"t"}),
             "key,f:a,f:b,f:c,f:d\nz,\"x,\"\"y\"\"\nC:\\dir\",,,\n京\\xFF,,\\x3D1+1,-5,\\x\n");
  }

  void anyBytesComeBackFromAnExport() {
    const std::vector<Bytes> pieces = {Bytes(1, '\0'), "\xFF", "京", "\xE4", ",",  ";", "\t", "\"", "\r",
                                       "\n",           " ",    "\\", "x",    "41", "=", "-",  ":",  "key",
                                       "\uFEFF"};
    std::mt19937 random(3);
    const auto bytes = [&](size_t least) {
      Bytes text;
      for (size_t left = least + random() % 4; left > 0; --left) text += pieces[random() % pieces.size()];
      return text;
    };
    for (int round = 0; round < 30; ++round) {
      const TableName from = fmt::format("from{}", round);
      const TableName to = fmt::format("to{}", round);
      must(client->call(
          api::CreateTable{.schema = {.name = from, .families = {{.name = "f"}, {.name = " =族"}}}}));
      std::vector<Action> puts;
      for (int i = 0; i <= round * 3; ++i)
        puts.emplace_back(Mutation::put(bytes(1)).add(random() % 2 ? "f" : " =族", bytes(0), bytes(0)));
      for (const auto& result : client->batch(from, std::move(puts))) VERIFY_OK(result);
      Import import = into(to, "{key}");
      import.format = round % 2 ? Format::Tsv : Format::Csv;
      VERIFY_OK(
          run(import, exported({.table = from, .format = import.format, .byteOrderMark = round % 3 == 0})));
      QCOMPARE(rejections, "");
      QCOMPARE(contents(to), contents(from));
    }
  }

  void readsWhatExcelSaves() {
    VERIFY_OK(run(into("utf8", "{编号}"), "\uFEFF编号;值\r\n1;\"a;b\"\r\n2;1,5\r\n"));
    QCOMPARE(contents("utf8"), "1 cf:值=a;b cf:编号=1 | 2 cf:值=1,5 cf:编号=2");
    Import chinese = into("gb", "{id}");
    const std::string file = "id,v\r\n1,\xBE\xA9\r\n";
    VERIFY_CONTAINS(run(chinese, file).error().message, "Line 2: The text is not UTF-8");
    chinese.csv.encoding = "GB18030";
    VERIFY_OK(run(chinese, file));
    QCOMPARE(contents("gb"), "1 cf:id=1 cf:v=京");
  }

  void aPreviewChoosesAKeyAndWritesNothing() {
    std::istringstream input("id,v\n1,a\n1,b\n2\n");
    const Preview preview = must(previewImport(*client, input, {.table = "shop:t"}));
    QCOMPARE(preview.key, "{id}");
    QCOMPARE(preview.entries.size(), 3U);
    QCOMPARE(preview.entries[0].cells.size(), 2U);
    VERIFY_CONTAINS(preview.entries[1].problem, "line 2 already took its key");
    QCOMPARE(preview.entries[2].line, 4U);
    QVERIFY(preview.newTable->schema.family("cf"));
    VERIFY_FAILS(client->tableState("shop:t"), ErrorCode::TableNotFound);
  }

  void aStoppedImportSaysHowFarItGot() {
    std::string file = "id\n";
    for (int i = 0; i < 50'000; ++i) file += std::to_string(i) + '\n';
    std::istringstream input(file);
    std::stop_source stop;
    const auto stopped = importFile(*client, input, into("t", "{id}"),
                                    {.progress = [&](const Counts& /*soFar*/) { stop.request_stop(); }},
                                    {.stop = stop.get_token()});
    VERIFY_FAILS(stopped, ErrorCode::Cancelled);
    VERIFY_CONTAINS(stopped.error().message,
                    fmt::format("after writing {} rows", must(client->scanAll("t", {})).size()));
  }

  void aRowThatComesInPartsIsOneLine() {
    fillWithAWideRow("t");
    const std::string file = exported({"t"});
    QCOMPARE(std::ranges::count(file, '\n'), 2);
    VERIFY_OK(run(into("back", "{key}"), file));
    QVERIFY(contents("back") == contents("t"));
  }

  void aFailedExportLeavesTheOldFile() {
    const QTemporaryDir folder;
    const std::filesystem::path file = folder.filePath("t.csv").toStdString();
    std::ofstream(file) << "old";
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    VERIFY_FAILS(exportToFile(*client, {"t"}, file), ErrorCode::TableNotFound);
    QCOMPARE(std::filesystem::file_size(file), 3U);
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"t.csv"});

    VERIFY_OK(run(into("t", "{id}"), "id\n1\n"));
    QCOMPARE(must(exportToFile(*client, {"t"}, file)).rows, 1U);
    QCOMPARE(std::filesystem::file_size(file), exported({"t"}).size());
    QVERIFY(std::filesystem::status(file).permissions() == std::filesystem::perms::owner_all);
    VERIFY_FAILS(exportToFile(*client, {"t"}, "/dev/full"), ErrorCode::Disk);
  }

  void refusesMoreColumnsThanASpreadsheetHas() {
    must(client->call(api::CreateTable{.schema = {.name = "t", .families = {{.name = "f"}}}}));
    Mutation wide = Mutation::put("r");
    for (size_t i = 0; i < kMaxExportColumns; ++i) wide.add("f", std::to_string(i), "v");
    must(client->mutate("t", std::move(wide)));
    std::ostringstream output;
    VERIFY_OK(exportTable(*client, {.table = "t"}, output));
    must(client->mutate("t", Mutation::put("s").add("f", "one more", "v")));
    VERIFY_FAILS(exportTable(*client, {.table = "t"}, output), ErrorCode::Unsupported);
  }
};

ROWSCOPE_TEST(TransferTest)

}  // namespace rowscope::transfer

#include "transfer_test.moc"
