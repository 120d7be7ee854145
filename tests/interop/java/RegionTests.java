import java.util.List;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;

final class RegionTests extends Part {
  private HRegionLocation locate(String row) throws Exception {
    try (RegionLocator locator = connection.getRegionLocator(name)) {
      return locator.getRegionLocation(bytes(row), true);
    }
  }

  private int storeFilesOf(String row) throws Exception {
    HRegionLocation location = locate(row);
    return admin.getRegionMetrics(location.getServerName(), name)
        .stream()
        .filter(
            metrics -> java.util.Arrays.equals(metrics.getRegionName(), location.getRegion().getRegionName()))
        .mapToInt(RegionMetrics::getStoreFileCount)
        .sum();
  }

  public void aFlushWritesFilesAndACompactionMergesThem() throws Exception {
    table.put(put("a", "q", "1"));
    admin.flush(name);
    table.put(put("b", "q", "2"));
    admin.flushRegion(locate("a").getRegion().getEncodedNameAsBytes());
    same(storeFilesOf("a"), 2);
    admin.majorCompact(name);
    eventually(()
                   -> storeFilesOf("a") == 1
            && admin.getCompactionStateForRegion(locate("a").getRegion().getRegionName())
                == CompactionState.NONE);
    admin.rollWALWriter(locate("a").getServerName());
    same(cells("b"), "f:q=2");
  }

  public void aScanAndAPutFollowAMovedRegion() throws Exception {
    table.put(List.of(put("x1", "q", "v"), put("x2", "q", "v"), put("x3", "q", "v")));
    HRegionLocation before = locate("x");
    ServerName target = admin.getRegionServers()
                            .stream()
                            .filter(server -> !server.equals(before.getServerName()))
                            .findAny()
                            .orElseThrow();
    try (ResultScanner scanner = table.getScanner(new Scan().withStartRow(bytes("x")).setCaching(1))) {
      same(keys(List.of(scanner.next(1))), "x1");
      admin.move(before.getRegion().getEncodedNameAsBytes(), target);
      table.put(put("w", "q", "moved"));
      same(keys(List.of(scanner.next(5))), "x2 x3");
    }
    same(locate("x").getServerName(), target);
    same(cells("w"), "f:q=moved");
    fails(UnknownRegionException.class, () -> admin.move(bytes("0123456789abcdef0123456789abcdef")));
  }

  public void regionsSplitAndMerge() throws Exception {
    TableName other = newName();
    admin.createTable(describe(other).build(), new byte[][] {bytes("c"), bytes("m")});
    List<RegionInfo> regions = admin.getRegions(other);
    admin
        .mergeRegionsAsync(
            new byte[][] {regions.get(0).getEncodedNameAsBytes(), regions.get(1).getEncodedNameAsBytes()},
            false)
        .get();
    try (Table rows = connection.getTable(other);
        RegionLocator locator = connection.getRegionLocator(other)) {
      rows.put(List.of(put("a", "q", "v"), put("n", "q", "v"), put("z", "q", "v")));
      admin.splitRegionAsync(regions.get(2).getRegionName(), bytes("t")).get();
      same(java.util.Arrays.stream(locator.getStartKeys()).map(String::new).toList(), List.of("", "m", "t"));
      same(keys(results(rows, new Scan())), "a n z");
    }
  }

  public void metaIsATable() throws Exception {
    try (Table meta = connection.getTable(TableName.META_TABLE_NAME)) {
      HRegionLocation location = locate("z");
      Result row = meta.get(new Get(location.getRegion().getRegionName()));
      same(new String(row.getValue(bytes("info"), bytes("server"))), location.getHostnamePort());
      same(new String(row.getValue(bytes("info"), bytes("sn"))), location.getServerName().toString());
      Scan slowly =
          new Scan().withStartRow(bytes(name + ",,")).withStopRow(bytes(name + " ,,")).setCaching(1);
      same(cells(results(meta, slowly).get(1)), cells(row));
    }
  }
}
