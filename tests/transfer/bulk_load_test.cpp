#include "transfer/bulk_load.h"

#include <QTemporaryDir>

#include <fstream>

#include "browse/schema_edit.h"
#include "connect/connect.h"
#include "storage/hfile/hfile_writer.h"
#include "support/drop_table.h"
#include "support/programs.h"
#include "support/rows.h"
#include "support/test.h"

namespace rowscope::transfer {

using testing::must;

/// What holds on the sandbox and on Apache HBase alike.
class BulkLoadCases : public QObject {
  Q_OBJECT

 protected:
  virtual std::string address() const = 0;

  std::filesystem::path pathOf(const std::string& name) const {
    std::filesystem::path path = std::filesystem::path(folder_->path().toStdString()) / name;
    std::filesystem::create_directories(path.parent_path());
    return path;
  }

  /// A row for each letter.
  std::filesystem::path writeFile(const std::string& name, const Bytes& family, std::string_view rows,
                                  BytesView value = "v", uint64_t sequence = 0) const {
    std::filesystem::path path = pathOf(name);
    const auto writer = must(storage::HFileWriter::create(storage::localFileSystem(), path, {}));
    for (const char& row : rows) must(writer->append({{&row, 1}, family, "q", 5, CellType::Put, value}));
    must(writer->finish({.maxSequence = sequence}));
    return path;
  }

  std::string contents() const { return testing::showValues(must(client_->scanAll(table_, {}))); }

  std::shared_ptr<client::Client> client_;
  std::unique_ptr<QTemporaryDir> folder_;
  TableName table_;

 private slots:
  void initTestCase() { client_ = must(connect::open(address())).client; }

  void init() {
    folder_ = std::make_unique<QTemporaryDir>();
    table_ = testing::uniqueName("bulk");
    must(browse::createTable(*client_, {table_, {{"f"}, {"g"}}}, {"h", "p"}));
  }

  void cleanup() { must(testing::dropTable(*client_, table_)); }

  void aJobsFolderIsCutToFitTheRegions() {
    writeFile("job 1/f/1", "f", "ahz");
    const auto whole = writeFile("job 1/g/1", "g", "hi");
    writeFile("job 1/g/empty", "g", "");
    writeFile("job 1/_temporary/1", "g", "x");
    for (const char* name : {"job 1/_SUCCESS", "job 1/f/.1.crc"}) std::ofstream(pathOf(name)) << "no HFile";

    const BulkCounts counts = must(loadHFiles(*client_, table_, {pathOf("job 1")}));
    QCOMPARE(contents(), "a f:q=v | h f:q=v g:q=v | i g:q=v | z f:q=v");
    QCOMPARE((std::vector{counts.files, counts.filesCut, counts.cells, counts.cellsLoaded}),
             (std::vector<uint64_t>{3, 1, 5, 5}));
    QVERIFY(std::filesystem::exists(whole));
  }

  void oneBadFileHoldsBackAll() {
    const auto good = writeFile("good", "f", "a");
    VERIFY_FAILS(loadHFiles(*client_, table_, {good, writeFile("foreign", "x", "z")}),
                 ErrorCode::NoSuchFamily);

    const auto damaged = writeFile("damaged", "f", "z");
    std::fstream(damaged, std::ios::in | std::ios::out | std::ios::binary).seekp(40).put('\xFF');
    VERIFY_FAILS(loadHFiles(*client_, table_, {good, damaged}), ErrorCode::Corrupt);
    VERIFY_CONTAINS(loadHFiles(*client_, table_, {good, pathOf("none")}).error().message, "none");
    VERIFY_CONTAINS(loadHFiles(*client_, table_, {good, pathOf("bare/")}).error().message, "holds no files");
    QCOMPARE(contents(), "");
  }

  void aLaterLoadWins() {
    VERIFY_OK(loadHFiles(*client_, table_, {writeFile("1", "f", "az", "the first", 9)}));
    VERIFY_OK(loadHFiles(*client_, table_, {writeFile("2", "f", "a", "the second", 8)}));
    QCOMPARE(contents(), "a f:q=the second | z f:q=the first");
  }

  void aRegionMaySplitMeanwhile() {
    const RegionInfo last = must(client_->regions(table_)).back().region;
    const auto splitOnce = [&](const BulkCounts& soFar) {
      if (soFar.cellsLoaded == 1) must(client_->call(api::SplitRegion{.region = last, .key = "x"}));
    };
    VERIFY_OK(loadHFiles(*client_, table_, {writeFile("1", "f", "aqrz")}, splitOnce));
    QCOMPARE(must(client_->regions(table_)).size(), 4U);
    QCOMPARE(contents(), "a f:q=v | q f:q=v | r f:q=v | z f:q=v");
  }

  void aStopSaysHowFarItGot() {
    std::stop_source stop;
    const auto stopSoon = [&](const BulkCounts& soFar) {
      if (soFar.cellsLoaded > 0) stop.request_stop();
    };
    const auto stopped =
        loadHFiles(*client_, table_, {writeFile("1", "f", "az")}, stopSoon, {.stop = stop.get_token()});
    VERIFY_FAILS(stopped, ErrorCode::Cancelled);
    VERIFY_CONTAINS(stopped.error().message, "After loading 1 of 2 cells");
    QCOMPARE(contents(), "a f:q=v");
  }
};

class BulkLoadTest : public BulkLoadCases {
  Q_OBJECT

  std::string address() const override { return "temp:"; }

 private slots:
  /// Apache HBase promises no order: it gives all files of one load the same sequence number.
  void aStoresLaterFileWins() {
    VERIFY_OK(loadHFiles(*client_, table_,
                         {writeFile("1", "f", "az", "new", 9), writeFile("2", "f", "a", "old", 8)}));
    QCOMPARE(contents(), "a f:q=new | z f:q=new");
  }
};

ROWSCOPE_TEST(BulkLoadTest)

class BulkLoadOnHBaseTest : public BulkLoadCases {
  Q_OBJECT

  std::string address() const override { return testing::refereeAddress(); }
};

ROWSCOPE_HBASE_TEST(BulkLoadOnHBaseTest)

}  // namespace rowscope::transfer

#include "bulk_load_test.moc"
