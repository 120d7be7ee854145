#include <QTemporaryDir>

#include <filesystem>

#include "contract/contract.h"
#include "storage/hfile/hfile_writer.h"

namespace rowscope::contract {

/// Work that the servers do themselves: aggregation, and adopting HFiles.
class Bulk : public Contract {
  Q_OBJECT

  /// `value/rows`, with `none` for no value.
  std::string aggregate(api::Aggregation aggregation, Scan scan) {
    scan.addColumn("f", "n");
    const auto result = client().aggregate(table(), aggregation, scan);
    if (!result) return describe(result.error());
    return (result->value ? std::to_string(*result->value) : "none") + '/' + std::to_string(result->rows);
  }

  api::FamilyFile writeFile(const Bytes& family, const std::vector<Bytes>& rows) {
    const std::string path = folder_.filePath(QString::number(++files_)).toStdString();
    const storage::HFileWriteOptions options{
        .family = {.compression = Compression::Gz, .encoding = BlockEncoding::FastDiff, .blockSize = 1024}};
    const auto writer = must(storage::HFileWriter::create(storage::localFileSystem(), path, options));
    for (const Bytes& row : rows) must(writer->append({row, family, "q", 5, CellType::Put, "loaded"}));
    must(writer->finish({}));
    // HBase loads it as the user who has logged in, who is not the file's owner.
    using std::filesystem::perms;
    std::filesystem::permissions(path, perms::others_write, std::filesystem::perm_options::add);
    // To an HBase on HDFS, a bare path is one in HDFS.
    return {family, backend().isApacheHBase() ? "file://" + path : path};
  }

  QTemporaryDir folder_;
  int files_ = 0;

 private slots:
  void initTestCase() {
    createTable(
        {{"f"}, {"g"}}, {"m"},
        {{"coprocessor$1", "|org.apache.hadoop.hbase.coprocessor.AggregateImplementation|1073741823|"}});
    for (const auto& [row, number] : {std::pair{"a", -4}, {"b", 10}, {"x", 3}, {"y", 7}})
      put(row, "f:n", toBigEndian<int64_t>(number));
    put("c", "f:other", "v");
    put("z", "f:n", "text");
  }

  void aggregatesSpanRegionsAndSkipValuesThatAreNotNumbers() {
    VERIFY_CONTAINS(aggregate(api::Aggregation::Sum, Scan()), "16/");
    VERIFY_CONTAINS(aggregate(api::Aggregation::Min, Scan()), "-4/");
    VERIFY_CONTAINS(aggregate(api::Aggregation::Max, Scan()), "10/");
    QCOMPARE(aggregate(api::Aggregation::Average, range("x", "z")), "10/2");
  }

  void countingOneColumnCountsItsWholeFamily() {
    QCOMPARE(aggregate(api::Aggregation::Count, withPrefix("c")), "none/1");
  }

  void aggregatesKeepToTheScansBoundsAndFilter() {
    VERIFY_CONTAINS(aggregate(api::Aggregation::Sum, range("b", "y")), "13/");
    VERIFY_CONTAINS(aggregate(api::Aggregation::Sum, filtered(Scan(), "RowFilter(!=, 'binary:b')")), "6/");
    VERIFY_CONTAINS(aggregate(api::Aggregation::Max, range("d", "e")), "none/");
    QCOMPARE(must(client().aggregate(table(), api::Aggregation::Count, Scan())).rows, 6U);
  }

  void filesAreLoadedTogetherAndWinOverEarlierWrites() {
    put("h007", "f:q", "written", 5);
    flush();
    const std::vector<Bytes> rows = numberedRows("h", 500);
    QVERIFY(must(client().bulkLoad(table(), "h", {writeFile("f", rows), writeFile("g", {"h007"})})));
    QCOMPARE(cells(Get("h007")), "f:q@5=loaded g:q@5=loaded");
    QCOMPARE(must(client().scanAll(table(), withPrefix("h"))).size(), rows.size());
    put("h007", "f:q", "later", 5);
    flush();
    majorCompact();
    QCOMPARE(values(Get("h007")), "later loaded");
  }

  void nothingIsLoadedIfAFileCrossesTheRegionsEnd() {
    QVERIFY(!must(client().bulkLoad(table(), "k", {writeFile("f", {"k"}), writeFile("g", {"k", "n"})})));
    QCOMPARE(keys(range("k", "o")), "");
  }

  void aFileForAnUnknownFamilyIsRefused() {
    QVERIFY(
        !client().bulkLoad(table(), "k", {writeFile("f", {"k"}), writeFile("nope", {"k"})}).value_or(false));
    QCOMPARE(keys(range("k", "o")), "");
  }

  void aggregationNeedsTheCoprocessor() {
    createTable({{"f"}});
    VERIFY_FAILS(client().aggregate(table(), api::Aggregation::Count, Scan()), ErrorCode::UnknownProtocol);
  }
};

ROWSCOPE_CONTRACT(Bulk)

}  // namespace rowscope::contract

#include "bulk_contract.moc"
