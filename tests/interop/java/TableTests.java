import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException;
import org.apache.hadoop.hbase.util.Bytes;

final class TableTests extends Part {
  private static Put toNoFamily(String row) {
    return new Put(bytes(row)).addColumn(bytes("none"), Q, Q);
  }

  public void versionsAreKeptAndDeleted() throws Exception {
    byte[] row = bytes("版本");
    for (long time = 1; time <= 3; time++) {
      table.put(
          new Put(row).addColumn(F, Q, time, bytes("v" + time)).addColumn(G, Q, time, bytes("g" + time)));
    }
    same(cells(table.get(new Get(row).readAllVersions())), "f:q=v3 f:q=v2 f:q=v1 g:q=g3");
    same(cells(table.get(new Get(row).addFamily(F).setTimeRange(0, 3))), "f:q=v2");
    table.delete(new Delete(row).addColumn(F, Q).addFamily(G));
    same(cells("版本"), "f:q=v2");
    table.delete(new Delete(row));
    same(table.exists(new Get(row)), false);
  }

  public void countersAndAppendsAnswerWithTheirResult() throws Exception {
    byte[] row = bytes("counter");
    same(table.incrementColumnValue(row, F, Q, 5), 5L);
    same(Bytes.toLong(table.increment(new Increment(row).addColumn(F, Q, -2)).getValue(F, Q)), 3L);
    table.append(new Append(row).addColumn(G, Q, bytes("a")));
    same(cells(table.append(new Append(row).addColumn(G, Q, bytes("b")))), "g:q=ab");
    same(table.append(new Append(row).addColumn(G, Q, bytes("c")).setReturnResults(false)).isEmpty(), true);
    fails(DoNotRetryIOException.class, () -> table.incrementColumnValue(row, G, Q, 1));
  }

  public void conditionsGuardChanges() throws Exception {
    byte[] row = bytes("seat");
    CheckAndMutate claim = CheckAndMutate.newBuilder(row).ifNotExists(F, Q).build(put("seat", "q", "ann"));
    CheckAndMutateResult first = table.checkAndMutate(claim);
    same(first.isSuccess(), true);
    same(first.getResult(), null);
    same(table.checkAndMutate(claim).isSuccess(), false);
    Filter isAnn = new SingleColumnValueFilter(F, Q, CompareOperator.EQUAL, bytes("ann"));
    CheckAndMutateResult counted = table.checkAndMutate(
        CheckAndMutate.newBuilder(row).ifMatches(isAnn).build(new Increment(row).addColumn(G, Q, 7)));
    same(Bytes.toLong(counted.getResult().getValue(G, Q)), 7L);
    RowMutations swap = RowMutations.of(List.of(put("seat", "q", "bob"), new Delete(row).addFamily(G)));
    same(table.checkAndMutate(CheckAndMutate.newBuilder(row).ifEquals(F, Q, bytes("ann")).build(swap))
             .isSuccess(),
        true);
    same(cells("seat"), "f:q=bob");
  }

  public void aRowChangesAtomically() throws Exception {
    Append append = new Append(bytes("atom")).addColumn(G, Q, bytes("x"));
    same(cells(table.mutateRow(RowMutations.of(List.of(put("atom", "a", "1"), append)))), "g:q=x");
    fails(NoSuchColumnFamilyException.class, () -> {
      try {
        table.mutateRow(RowMutations.of(List.of(put("atom", "a", "2"), toNoFamily("atom"))));
      } catch (RetriesExhaustedWithDetailsException wrapped) {
        throw wrapped.getCause(0);
      }
    });
    same(cells("atom"), "f:a=1 g:q=x");
  }

  public void aBatchMixesEveryKindOfAction() throws Exception {
    table.put(List.of(put("b1", "q", "old"), put("y1", "q", "far")));
    List<Row> actions = List.of(new Get(bytes("y1")), put("b2", "q", "new"),
        CheckAndMutate.newBuilder(bytes("b1")).ifEquals(F, Q, bytes("old")).build(put("b1", "q", "checked")),
        CheckAndMutate.newBuilder(bytes("b3")).ifEquals(F, Q, bytes("other")).build(put("b3", "q", "never")),
        RowMutations.of(List.of(put("b4", "a", "1"), put("b4", "b", "2"))),
        new Append(bytes("y2")).addColumn(F, Q, bytes("tail")), new Get(bytes("b0")));
    Object[] results = new Object[actions.size()];
    table.batch(actions, results);
    same(cells((Result) results[0]), "f:q=far");
    same(((CheckAndMutateResult) results[2]).isSuccess(), true);
    same(((CheckAndMutateResult) results[3]).isSuccess(), false);
    same(cells((Result) results[5]), "f:q=tail");
    same(((Result) results[6]).isEmpty(), true);
    same(List.of(cells("b1"), cells("b2"), cells("b3"), cells("b4")),
        List.of("f:q=checked", "f:q=new", "", "f:a=1 f:b=2"));
    same(Arrays.toString(
             table.exists(List.of(new Get(bytes("y1")), new Get(bytes("b3")), new Get(bytes("b2"))))),
        "[true, false, true]");
  }

  public void aFaultyActionFailsAlone() throws Exception {
    var failure = fails(RetriesExhaustedWithDetailsException.class,
        () -> table.put(List.of(put("e1", "q", "1"), toNoFamily("e2"), put("e3", "q", "3"))));
    same(failure.getNumExceptions(), 1);
    same(failure.getCause(0).getClass(), NoSuchColumnFamilyException.class);
    same(new String(failure.getRow(0).getRow()), "e2");
    same(cells("e3"), "f:q=3");
    fails(NoSuchColumnFamilyException.class, () -> table.get(new Get(Q).addFamily(bytes("none"))));
  }

  public void aLargeCellTravelsBothWays() throws Exception {
    byte[] value = new byte[9 << 20];
    new Random(1).nextBytes(value);
    table.put(new Put(bytes("large")).addColumn(F, Q, value));
    same(Arrays.equals(table.get(new Get(bytes("large"))).value(), value), true);
  }

  public void aBufferedMutatorWritesInBatchesAndReportsFailures() throws Exception {
    List<String> refused = new ArrayList<>();
    BufferedMutatorParams params = new BufferedMutatorParams(name).writeBufferSize(256 << 10).listener(
        (failure, mutator) -> refused.add(new String(failure.getRow(0).getRow())));
    try (BufferedMutator mutator = connection.getBufferedMutator(params)) {
      for (int i = 0; i < 5000; i++) {
        mutator.mutate(put((i % 2 == 0 ? "k" : "n") + i, "q", "v" + i));
      }
      mutator.mutate(toNoFamily("k"));
    }
    same(refused, List.of("k"));
    same(results(table,
             new Scan()
                 .withStartRow(bytes("k"))
                 .withStopRow(bytes("o"))
                 .setFilter(new RowFilter(CompareOperator.NOT_EQUAL, new BinaryComparator(bytes("large")))))
             .size(),
        5000);
    same(cells("n4999"), "f:q=v4999");
  }
}
