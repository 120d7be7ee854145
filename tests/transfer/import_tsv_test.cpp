#include <QScopeGuard>
#include <QTemporaryDir>

#include <fstream>

#include "rig.h"
#include "support/drop_table.h"
#include "support/programs.h"

namespace rowscope::transfer {
namespace {

constexpr const char* kTsvColumns = "f:a,HBASE_ROW_KEY,HBASE_TS_KEY,g,f:b:c";

/// Lines 3 and 5 to 8 are bad.
constexpr const char* kTsvFile =
    "\uFEFF\"x\"\tr1\t1\t京\t a \r\n"
    "\tr2\t2\t\t\\x41\n"
    "alone\n"
    "short\tr1\t3\n"
    "a\tr3\t4\tb\tc\td\n"
    "a\t\t5\n"
    "a\tr4\tnoon\n"
    "a\tr5\n"
    "last\tr6\t6";

}  // namespace

class ImportTsvTest : public QObject, TransferRig {
  Q_OBJECT

 private slots:
  void mapsFieldsAndReportsBadLines() {
    const Counts counts = must(run({.table = "t", .columns = kTsvColumns}, kTsvFile));
    QCOMPARE(contents("t"), R"(r1 f:a=short f:b:c= a  g:=京 | r2 f:a= f:b:c=\x5Cx41 g:= | r6 f:a=last)");
    QCOMPARE(counts.rejected, 5U);
    for (const char* report : {"3: it has no separator", "5: it has more fields", "6: it has no row key",
                               "7: its HBASE_TS_KEY, 'noon'", "8: its HBASE_TS_KEY"})
      VERIFY_CONTAINS(rejections, report);
    VERIFY_CONTAINS(*counts.notes.begin(), "no quoting");
  }

  void takesASeparatorALifetimeAndSkipsEmptyFields() {
    const Import import{.table = "s",
                        .csv = {.separator = ','},
                        .columns = "HBASE_ROW_KEY,f:a,f:b,HBASE_TS_KEY,HBASE_CELL_TTL",
                        .skipEmpty = true};
    VERIFY_OK(run(import, "Title,,,,\nid,b,a,at,ttl\nkept,,2,1,0\nexpired,1,2,1,5\n"));
    QCOMPARE(rejections, "1: it has a key but no value to store\n2: it is a header\n");
    QCOMPARE(contents("s"), "kept f:b=2");
  }

  void refusesAMappingThatCannotWork() {
    VERIFY_CONTAINS(run({.table = "u", .columns = "f:a,f:b"}, "").error().message, "HBASE_ROW_KEY");
    VERIFY_CONTAINS(run({.table = "u", .columns = "HBASE_ROW_KEY,f:a,f:a"}, "").error().message, "twice");
    VERIFY_FAILS(run({.table = "u", .columns = "HBASE_ROW_KEY,f:a,HBASE_CELL_VISIBILITY"}, ""),
                 ErrorCode::Unsupported);
    VERIFY_FAILS(client->tableState("u"), ErrorCode::TableNotFound);
  }

  void aLineEndAcrossTwoReadsIsOne() {
    const std::string first = "a\t" + std::string((64 << 10) - 3, 'v');
    VERIFY_OK(run({.table = "ends", .columns = "HBASE_ROW_KEY,f:q"}, first + "\r\nbad\rb\tv"));
    QVERIFY2(rejections.starts_with("2: "), rejections.c_str());
    QCOMPARE(must(client->scanAll("ends", {})).size(), 2U);
  }
};

ROWSCOPE_TEST(ImportTsvTest)

class RealImportTsvTest : public QObject, TransferRig {
  Q_OBJECT

 private slots:
  void makesTheSameCells() {
    const TableName table = testing::uniqueName("tsv");
    const TableSchema schema{.name = table,
                             .families = {{.name = "f", .attributes = {{"VERSIONS", "3"}}}, {.name = "g"}}};
    const auto hbase = must(connect::open(testing::refereeAddress())).client;
    must(hbase->call(api::CreateTable{.schema = schema}));
    const auto cleanUp = qScopeGuard([&] { must(testing::dropTable(*hbase, table)); });
    const QTemporaryDir folder;
    const std::string file = folder.filePath("rows.tsv").toStdString();
    std::ofstream(file) << kTsvFile;
    const auto theirs = testing::devHBase({"java", "--name", testing::refereeName(), "--version", "2.4", "--",
                                           "org.apache.hadoop.hbase.mapreduce.ImportTsv",
                                           std::string("-Dimporttsv.columns=") + kTsvColumns, table.text(),
                                           "file://" + file});
    QVERIFY2(theirs.exitCode == 0, theirs.err.c_str());

    must(client->call(api::CreateTable{.schema = schema}));
    VERIFY_OK(run({.table = table, .columns = kTsvColumns}, kTsvFile));
    QCOMPARE(history(*client, table), history(*hbase, table));
  }
};

ROWSCOPE_LONG_HBASE_TEST(RealImportTsvTest)

}  // namespace rowscope::transfer

#include "import_tsv_test.moc"
