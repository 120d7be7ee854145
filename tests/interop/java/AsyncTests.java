import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException;

final class AsyncTests extends Part {
  private AsyncConnection async;
  private AsyncTable<AdvancedScanResultConsumer> rows;

  @Override
  void fill() throws Exception {
    async = ConnectionFactory.createAsyncConnection().get();
    rows = async.getTable(name);
  }

  @Override
  void close() throws java.io.IOException {
    async.close();
    super.close();
  }

  public void manyCallsAreInFlightAtOnce() throws Exception {
    CompletableFuture
        .allOf(IntStream.range(0, 200)
                .mapToObj(i -> rows.incrementColumnValue(bytes("counter"), F, Q, 1))
                .toArray(CompletableFuture<?>[] ::new))
        .get();
    same(rows.incrementColumnValue(bytes("counter"), F, Q, 0).get(), 200L);
  }

  public void rowsAreWrittenReadAndScanned() throws Exception {
    rows.putAll(List.of(put("k", "q", "1"), put("l", "q", "2"), put("n", "q", "3"))).get();
    same(cells(rows.get(new Get(bytes("n"))).get()), "f:q=3");
    same(keys(rows.getAll(List.of(new Get(bytes("n")), new Get(bytes("k")))).get()), "n k");
    same(keys(rows.scanAll(new Scan().withStartRow(bytes("k")).withStopRow(bytes("o")).setCaching(1)).get()),
        "k l n");
    same(keys(rows.scanAll(new Scan().withStartRow(bytes("o")).setReversed(true).setLimit(2)).get()), "n l");
    same(rows.checkAndMutate(CheckAndMutate.newBuilder(bytes("k"))
                                 .ifEquals(F, Q, bytes("1"))
                                 .build(new Delete(bytes("k"))))
             .get()
             .isSuccess(),
        true);
    same(rows.exists(new Get(bytes("k"))).get(), false);
    fails(NoSuchColumnFamilyException.class, () -> rows.get(new Get(Q).addFamily(bytes("none"))).get());
  }

  public void aBufferedMutatorCompletesEachWrite() throws Exception {
    CompletableFuture<Void> written;
    try (AsyncBufferedMutator mutator = async.getBufferedMutator(name)) {
      written = mutator.mutate(put("z", "q", "buffered"));
    }
    written.get();
    same(cells("z"), "f:q=buffered");
  }

  public void theAdminWaitsForItsProcedures() throws Exception {
    AsyncAdmin manager = async.getAdmin();
    TableName other = newName();
    String snapshot = unique("snapshot");
    manager.createTable(describe(other).build()).get();
    fails(TableExistsException.class, () -> manager.createTable(describe(other).build()).get());
    same(manager.listTableNames().get().contains(other), true);
    manager.flush(other).get();
    manager.snapshot(snapshot, other).get();
    manager.deleteSnapshot(snapshot).get();
    manager.disableTable(other).get();
    manager.deleteTable(other).get();
    same(manager.tableExists(other).get(), false);
  }
}
