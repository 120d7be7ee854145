#include <thread>

#include "api/waiting_caller.h"
#include "lone_server.h"
#include "storage/hfile/hfile_writer.h"

namespace rowscope::testing {

class WriteTest : public QObject {
  Q_OBJECT

  static Mutation addOne(uint64_t nonce = 0) {
    Mutation increment = Mutation::increment("r").addAmount("f", "n", 1);
    increment.nonce = {1, nonce};
    return increment;
  }

  static int64_t counterOf(const Row& row) {
    return loadBigEndian<int64_t>(row.value("f", "n").value().data());
  }

  static api::FamilyFile writeFile(LoneServer& t, const std::string& path, BytesView family, BytesView row) {
    const auto writer = must(storage::HFileWriter::create(t.disk, path, {}));
    must(writer->append({row, family, "q", 1, CellType::Put, "loaded"}));
    must(writer->finish({}));
    return {Bytes(family), path};
  }

 private slots:
  void changesThatReadCountAsOneOfEach() {
    LoneServer t;
    const auto counts = [&] { return fmt::format("{} reads, {} writes", t.load().reads, t.load().writes); };
    t.apply(addOne());
    t.apply(Mutation::append("r").add("f", "q", "a"));
    t.apply(Mutation::remove("r").removeVersion("f", "q"));
    QCOMPARE(counts(), "3 reads, 3 writes");
    const Mutation put = Mutation::put("r").add("f", "c", "v");
    const api::MutateRow once{
        .region = t.region, .mutations = {put}, .condition = Condition::absent("f", "c")};
    QVERIFY(must(t.call(once)).processed);
    QVERIFY(!must(t.call(once)).processed);
    QCOMPARE(counts(), "5 reads, 4 writes");
    VERIFY_OK(t.call(api::MutateRow{.region = t.region, .mutations = {put, put}}));
    t.apply(Mutation::remove("r"));
    QCOMPARE(counts(), "5 reads, 7 writes");
  }

  void aWriteThatReadsIsStampedAfterWhatItRead() {
    LoneServer t;
    const int64_t future = LoneServer::kStartMs + 1000;
    t.put("a", future);
    QCOMPARE(versionsIn(must(t.write(Mutation::append("r").add("f", "q", "b"))).row),
             fmt::format("ab@{}", future + 1));
    VERIFY_OK(t.call(api::MutateRow{.region = t.region,
                                    .mutations = {Mutation::put("r").add("f", "q", "c")},
                                    .condition = Condition::compare("f", "q", CompareOp::Less, "a")}));
    QCOMPARE(t.versions(), fmt::format("c@{}", future + 1));
  }

  void aRowMutationFailsWhole() {
    LoneServer t;
    t.apply(Mutation::put("r").add("f", "n", "42", 1));
    const auto failed =
        t.call(api::MutateRow{.region = t.region, .mutations = {Mutation::remove("r"), addOne()}});
    VERIFY_FAILS(failed, ErrorCode::Failed);
    QCOMPARE(failed.error().message, "Field is not a long, it's 2 bytes wide");
    QCOMPARE(t.rawVersions(), "42@1");
  }

  void aBatchAnswersEachActionInHBasesOrder() {
    LoneServer t;
    const api::RegionActions batch{t.region,
                                   {Mutation::put("r").add("f", "q", "a", 1), Get("r"),
                                    Mutation::put("r").add("none", "q", "a"), addOne(), Get("r")}};
    const auto regions = must(t.call(api::Multi{.regions = {{"gone", {Get("r")}}, batch}}));
    VERIFY_FAILS(regions.at(0), ErrorCode::NotServingRegion);
    const std::vector<Result<Row>> results = must(regions.at(1));
    QVERIFY(must(results.at(1)).empty());
    VERIFY_FAILS(results.at(2), ErrorCode::NoSuchFamily);
    QCOMPARE(counterOf(must(results.at(3))), 1);
    QCOMPARE(must(results.at(4)).cells.size(), 2U);
  }

  void aBatchStopsWhenItsAnswerIsFull() {
    LoneServer t({.settings = {{"hbase.server.scanner.max.result.size", "10"}}});
    t.put("a", 1);
    const auto results = must(must(t.call(api::Multi{.regions = {{t.region, {Get("r"), addOne()}}}})).at(0));
    VERIFY_OK(results.at(0));
    VERIFY_FAILS(results.at(1), ErrorCode::MultiResultTooLarge);
    QCOMPARE(t.versions(), "a@1");
  }

  void aRepeatedNonceIsAppliedOnceEvenAfterACrash() {
    LoneServer t;
    QCOMPARE(counterOf(must(t.write(addOne(7))).row), 1);
    QCOMPARE(counterOf(must(t.write(addOne(8))).row), 2);
    QCOMPARE(counterOf(must(t.write(addOne(7))).row), 1);
    t.crashAndRecover();
    QCOMPARE(counterOf(must(t.write(addOne(8))).row), 2);
    QCOMPARE(counterOf(must(t.write(addOne(9))).row), 3);
  }

  void onlyWritesThatSkipTheWalAreLostInACrash() {
    LoneServer t({.table = {{"DURABILITY", "SKIP_WAL"}}});
    t.putRow("flushed");
    t.flush();
    Mutation logged = Mutation::put("logged").add("f", "q", "v");
    logged.durability = Durability::SyncWal;
    t.apply(logged);
    t.putRow("skipped");
    QCOMPARE(t.keys(), "flushed logged skipped");
    t.crashAndRecover();
    QCOMPARE(t.keys(), "flushed logged");
    QVERIFY(eventually([&] { return t.load().memStoreBytes == 0; }));
  }

  void onlyACallerThatWaitsSyncsOnItsOwnThread() {
    LoneServer t;
    const auto syncsHere = [&] {
      std::promise<std::thread::id> answeredOn;
      t.server->call(api::MutateRow{.region = t.region, .mutations = {Mutation::put("r").add("f", "q", "v")}},
                     {},
                     [&](const Result<api::Mutated>&) { answeredOn.set_value(std::this_thread::get_id()); });
      return answeredOn.get_future().get() == std::this_thread::get_id();
    };
    QVERIFY(!syncsHere());
    const api::WaitingCaller waiting;
    QVERIFY(syncsHere());
    QVERIFY(!syncsHere());
  }

  void aFailedSyncRefusesWritesUntilTheDiskIsBack() {
    LoneServer t;
    t.putRow("a");
    t.disk.setSyncsFail(true);
    const auto unsure = t.write(Mutation::put("b").add("f", "q", "v"));
    VERIFY_FAILS(unsure, ErrorCode::Disk);
    QVERIFY(unsure.error().mayHaveApplied);
    const auto refused = t.write(Mutation::put("c").add("f", "q", "v"));
    VERIFY_FAILS(refused, ErrorCode::Disk);
    QVERIFY(!refused.error().mayHaveApplied);
    QCOMPARE(t.keys(), "a");
    QCOMPARE(t.host.events(Event::Kind::Fault).size(), 1U);

    t.disk.setSyncsFail(false);
    t.putRow("d");
    const std::string seen = t.keys();
    QCOMPARE(seen, "a b d");
    t.crashAndRecover();
    QCOMPARE(t.keys(), seen);
  }

  void badWritesAreRefusedByName() {
    LoneServer t({.table = {{"hbase.server.keyvalue.maxsize", "100"}}});
    VERIFY_CONTAINS(t.write(Mutation::put("r").add("f", "q", Bytes(100, 'x'))).error().message,
                    "exceeds limit of 100");
    VERIFY_FAILS(t.write(Mutation::put("r").addCell("f", "q", 1, CellType::Maximum, "")), ErrorCode::Failed);
    const Bytes upper = t.open({"t", "m", "", 2}, t.schema);
    VERIFY_FAILS(t.call(api::MutateRow{.region = upper, .mutations = {Mutation::remove("a")}}),
                 ErrorCode::WrongRegion);
    t.schema.attributes["READONLY"] = "true";
    VERIFY_OK(t.server->alterRegion(t.region, t.schema));
    QCOMPARE(t.write(Mutation::remove("r")).error().message, "region is read only");
  }

  void aDroppedFamilyStaysEmptyWhenItIsAddedAgain() {
    LoneServer t;
    t.apply(Mutation::put("r").add("f", "q", "a", 1).add("g", "q", "b", 1));
    TableSchema without = t.schema;
    without.families.pop_back();
    VERIFY_OK(t.server->alterRegion(t.region, without));
    VERIFY_OK(t.server->alterRegion(t.region, t.schema));
    t.crashAndRecover();
    QCOMPARE(t.versions(), "a@1");
  }

  void aBulkLoadTakesItsPlaceAmongTheWrites() {
    LoneServer t;
    t.put("before", 1);
    const std::vector files{writeFile(t, "/sandbox/f", "f", "r"), writeFile(t, "/sandbox/g", "g", "r")};
    QVERIFY(must(t.call(api::BulkLoad{.region = t.region, .files = files})));
    QCOMPARE(t.versions(), "loaded@1 loaded@1");
    t.crashAndRecover();
    QCOMPARE(t.versions(), "loaded@1 loaded@1");
    t.put("after", 1);
    t.flush();
    t.compact(true);
    QCOMPARE(t.versions(), "after@1 loaded@1");
  }

  void aBulkLoadThatDoesNotFitLeavesNothing() {
    LoneServer t;
    const Bytes upper = t.open({"t", "m", "", 2}, t.schema);
    const api::FamilyFile inside = writeFile(t, "/sandbox/inside", "f", "r");
    const api::FamilyFile outside = writeFile(t, "/sandbox/outside", "f", "a");
    const std::vector<std::string> before = t.disk.paths();
    QVERIFY(!must(t.call(api::BulkLoad{.region = upper, .files = {inside, outside}})));
    const auto mislabelled = t.call(api::BulkLoad{.region = upper, .files = {inside, {"g", inside.path}}});
    VERIFY_CONTAINS(mislabelled.error().message, "cells of family f, not g");
    QCOMPARE(t.disk.paths(), before);
    QVERIFY(t.host.notes().files.empty());
  }
};

ROWSCOPE_TEST(WriteTest)

}  // namespace rowscope::testing

#include "write_test.moc"
