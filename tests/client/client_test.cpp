#include "client/client.h"

#include <random>
#include <utility>

#include "api/internals.h"
#include "client/buffered_writer.h"
#include "client/lossy_cluster.h"
#include "host/host.h"
#include "support/rows.h"
#include "support/test.h"

namespace rowscope::client {

using testing::must;
using testing::showValues;

/// What the client does when answers go missing, which no healthy cluster shows.
class ClientTest : public QObject {
  Q_OBJECT

  std::shared_ptr<api::Cluster> sandbox_;
  std::shared_ptr<LossyCluster> lossy_;
  std::unique_ptr<Client> client_;
  std::unique_ptr<Client> direct_;

  void loseNextAnswer(std::function<void()> meanwhile = [] {}) {
    lossy_->loseAnswer = [meanwhile = std::move(meanwhile), lost = false]() mutable {
      if (!lost) meanwhile();
      return !std::exchange(lost, true);
    };
  }

  void moveFirstRegion() {
    must(direct_->call(api::MoveRegion{.region = must(direct_->regions("t")).front().region}));
  }

  int64_t counter() {
    return loadBigEndian<int64_t>(must(direct_->get("t", Get("a"))).value("f", "n")->data());
  }

  static Mutation addOne() { return Mutation::increment("a").addAmount("f", "n", 1); }

 private slots:
  void init() {
    sandbox_ = must(host::openTemporary());
    lossy_ = std::make_shared<LossyCluster>(sandbox_);
    client_ = std::make_unique<Client>(lossy_);
    direct_ = std::make_unique<Client>(sandbox_);
    must(direct_->call(api::CreateTable{
        .schema = {.name = "t", .families = {{.name = "f", .attributes = {{"VERSIONS", "5"}}}}},
        .splits = {"k", "r"}}));
  }

  void aRepeatedIncrementCountsOnce() {
    loseNextAnswer();
    VERIFY_OK(client_->mutate("t", addOne()));
    loseNextAnswer();
    for (const auto& result : client_->batch("t", {addOne()})) VERIFY_OK(result);
    QCOMPARE(counter(), 2);
  }

  void anIncrementIsNotRepeatedOnAnotherServer() {
    loseNextAnswer([this] { moveFirstRegion(); });
    const auto single = client_->mutate("t", addOne());
    QVERIFY(!single && single.error().mayHaveApplied);
    loseNextAnswer([this] { moveFirstRegion(); });
    const auto batch = client_->batch("t", {addOne(), Mutation::put("b").add("f", "q", "v"), Get("a")});
    QVERIFY(!batch[0] && batch[0].error().mayHaveApplied);
    VERIFY_OK(batch[1]);
    VERIFY_OK(batch[2]);
    QCOMPARE(counter(), 2);
  }

  void deletingTheNewestVersionIsNotRepeated() {
    must(direct_->mutate("t", Mutation::put("a").add("f", "q", "old", 1).add("f", "q", "new", 2)));
    loseNextAnswer();
    const auto removed = client_->mutate("t", Mutation::remove("a").removeVersion("f", "q"));
    QVERIFY(!removed && removed.error().mayHaveApplied);
    QCOMPARE(showValues({must(direct_->get("t", Get("a")))}), "a f:q=old");
  }

  void aConditionThatOurOwnWriteSpoiledIsNotCalledFalse() {
    loseNextAnswer();
    const auto result =
        client_->mutateRow("t", {Mutation::put("a").add("f", "q", "v")}, Condition::absent("f", "q"));
    QVERIFY(!result && result.error().mayHaveApplied);
  }

  void scansLoseAndRepeatNothing() {
    std::mt19937 random(7);
    for (char row = 'a'; row <= 'z'; ++row) {
      Mutation put = Mutation::put({row});
      for (size_t column = 1 + random() % 9; column > 0; --column)
        put.add("f", std::to_string(column), Bytes(40, row));
      must(direct_->mutate("t", std::move(put)));
    }
    const auto cellsOf = [](const std::vector<Row>& rows) {
      std::string text;
      for (const Row& row : rows) text += row.cells.bytes();
      return text;
    };
    for (int round = 0; round < 300; ++round) {
      Scan scan;
      scan.reversed = random() % 2;
      scan.batch = static_cast<int>(random() % 2 ? random() % 4 : 0);
      scan.limit = static_cast<int64_t>(random() % 2 ? random() % 30 : 0);
      const auto expected = must(direct_->scanAll("t", scan));
      scan.allowPartial = random() % 3 == 0;
      scan.caching = static_cast<int>(random() % 4);
      scan.maxResultSize = static_cast<int64_t>(100 + random() % 600);
      lossy_->loseAnswer = [&random, left = 6]() mutable { return random() % 8 == 0 && left-- > 0; };
      const auto rows = must(client_->scanAll("t", scan));
      QCOMPARE(cellsOf(rows), cellsOf(expected));
      if (!scan.allowPartial) QCOMPARE(showValues(rows), showValues(expected));
    }
  }

  void givesUpAtTheDeadlineAndSaysWhy() {
    lossy_->loseAnswer = [] { return true; };
    const auto put = client_->mutate("t", Mutation::put("a").add("f", "q", "v"),
                                     Context().within(std::chrono::seconds(1)));
    VERIFY_FAILS(put, ErrorCode::Timeout);
    QVERIFY(put.error().mayHaveApplied);
  }

  void aCancelledWriteMayHaveApplied() {
    std::stop_source stop;
    loseNextAnswer([&] { stop.request_stop(); });
    const auto put = client_->mutate("t", Mutation::put("a").add("f", "q", "v"), {.stop = stop.get_token()});
    VERIFY_FAILS(put, ErrorCode::Cancelled);
    QVERIFY(put.error().mayHaveApplied);
  }

  void aReadOnlyClientChangesNothing() {
    Client reader(sandbox_, {.readOnly = true});
    const Mutation put = Mutation::put("a").add("f", "q", "v");
    VERIFY_FAILS(reader.mutate("t", put), ErrorCode::ReadOnly);
    const auto batch = reader.batch("t", {put, Get("a")});
    VERIFY_FAILS(batch[0], ErrorCode::ReadOnly);
    VERIFY_OK(batch[1]);
    VERIFY_FAILS(reader.flush("t"), ErrorCode::ReadOnly);
    VERIFY_FAILS(reader.compact("t", {}), ErrorCode::ReadOnly);
    VERIFY_FAILS(reader.bulkLoad("t", "a", {}), ErrorCode::ReadOnly);
    VERIFY_FAILS(reader.call(api::DisableTable{.table = "t"}), ErrorCode::ReadOnly);
    VERIFY_FAILS(reader.call(api::AddServer{}), ErrorCode::ReadOnly);
    VERIFY_FAILS(reader.call(must(reader.regions("t")).front().server, api::RollWal{}), ErrorCode::ReadOnly);
    QVERIFY(must(reader.scanAll("t", {})).empty());
  }

  void aBufferedWriterKeepsOrderAndReportsFailure_data() {
    QTest::addColumn<BufferedWriter::Sending>("sending");
    QTest::newRow("whole") << BufferedWriter::Sending::Whole;
    QTest::newRow("in halves") << BufferedWriter::Sending::InHalves;
  }

  void aBufferedWriterKeepsOrderAndReportsFailure() {
    QFETCH(const BufferedWriter::Sending, sending);
    BufferedWriter writer(*client_, "t", {}, sending, 40'000);
    for (int i = 0; i < 2000; ++i)
      VERIFY_OK(writer.add(Mutation::put(Bytes(1, "ahz"[i % 3])).add("f", "q", std::to_string(i), 1)));
    VERIFY_OK(writer.flush());
    QCOMPARE(writer.acknowledged(), 2000U);
    QCOMPARE(showValues(must(direct_->scanAll("t", {}))), "a f:q=1998 | h f:q=1999 | z f:q=1997");

    for (const char* lowThenHigh : {"a", "z"}) {
      VERIFY_OK(writer.add(Mutation::put("h").add("f", "q", "v")));
      VERIFY_OK(writer.add(Mutation::put(lowThenHigh).add("missing", "q", "v")));
      VERIFY_FAILS(writer.flush(), ErrorCode::NoSuchFamily);
    }
    QCOMPARE(writer.acknowledged(), 2002U);
  }

  void aBatchLargerThanOneCallIsSentInParts() {
    std::vector<Action> puts;
    for (char mark = 'a'; mark <= 'f'; ++mark)
      puts.emplace_back(Mutation::put("a").add("f", "q", Bytes(9 << 20, mark), 1));
    int calls = 0;
    lossy_->loseAnswer = [&] { return ++calls < 0; };
    for (const auto& result : client_->batch("t", std::move(puts))) VERIFY_OK(result);
    QVERIFY(calls >= 2);
    QCOMPARE(must(direct_->get("t", Get("a"))).value("f", "q")->front(), 'f');
  }
};

ROWSCOPE_TEST(ClientTest)

}  // namespace rowscope::client

#include "client_test.moc"
