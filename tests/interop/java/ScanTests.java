import java.util.List;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;

final class ScanTests extends Part {
  @Override
  void fill() throws Exception {
    for (String row : List.of("a", "b", "c", "x", "y")) {
      table.put(put(row, "1", row).addColumn(F, bytes("2"), bytes(row)).addColumn(G, Q, bytes(row)));
    }
  }

  public void boundsAndLimitsHoldAcrossRegions() throws Exception {
    same(keys(new Scan()), "a b c x y");
    same(keys(new Scan().withStartRow(bytes("b"), false).withStopRow(bytes("y"), true).setCaching(1)),
        "c x y");
    same(keys(new Scan().setLimit(4)), "a b c x");
    same(keys(new Scan().withStartRow(bytes("d")).withStopRow(bytes("w"))), "");
  }

  public void aReversedScanCrossesRegions() throws Exception {
    same(keys(new Scan().setReversed(true)), "y x c b a");
    same(keys(new Scan().setReversed(true).withStartRow(bytes("x")).withStopRow(bytes("a")).setCaching(1)),
        "x c b");
  }

  public void rowsAreCutAndJoined() throws Exception {
    same(keys(new Scan().withStopRow(bytes("c")).setBatch(2)), "a a b b");
    same(cells(results(table, new Scan().setMaxResultSize(1)).get(4)), "f:1=y f:2=y g:q=y");
    same(keys(new Scan().withStopRow(bytes("b")).setMaxResultSize(1).setAllowPartialResults(true)), "a a a");
  }

  public void aLeaseIsRenewedWithoutLosingRows() throws Exception {
    try (ResultScanner scanner = table.getScanner(new Scan().setCaching(1))) {
      same(keys(List.of(scanner.next(1))), "a");
      same(scanner.renewLease(), true);
      same(keys(List.of(scanner.next(9))), "b c x y");
    }
  }

  public void aRawScanShowsMarkers() throws Exception {
    table.put(put("deleted", "q", "v"));
    table.delete(new Delete(bytes("deleted")).addColumns(F, Q));
    Scan raw = new Scan().withStartRow(bytes("d")).withStopRow(bytes("e")).setRaw(true).readAllVersions();
    same(results(table, raw).get(0).listCells().stream().map(cell -> cell.getType().name()).toList(),
        List.of("DeleteColumn", "Put"));
  }

  public void theServerCountsFilteredRows() throws Exception {
    Scan scan = new Scan()
                    .withStopRow(bytes("d"))
                    .setScanMetricsEnabled(true)
                    .setFilter(new RowFilter(CompareOperator.EQUAL, new BinaryComparator(bytes("b"))));
    try (ResultScanner scanner = table.getScanner(scan)) {
      same(keys(List.of(scanner.next(9))), "b");
      same(scanner.getScanMetrics().countOfRowsFiltered.get(), 2L);
    }
  }
}
