import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;

/** A group of tests, which share a table with the families f and g, split at "m". */
abstract class Part {
  static final byte[] F = bytes("f");
  static final byte[] G = bytes("g");
  static final byte[] Q = bytes("q");
  private static final long PATIENCE_MS = 60_000;

  Connection connection;
  Admin admin;
  TableName name;
  Table table;
  private final List<TableName> names = new ArrayList<>();

  interface Action {
    void run() throws Throwable;
  }

  void open(Connection shared) throws Exception {
    connection = shared;
    admin = connection.getAdmin();
    name = newName();
    admin.createTable(describe(name).build(), new byte[][] {bytes("m")});
    table = connection.getTable(name);
    fill();
  }

  TableDescriptorBuilder describe(TableName tableName) throws IOException {
    return TableDescriptorBuilder.newBuilder(tableName)
        .setColumnFamily(ColumnFamilyDescriptorBuilder.newBuilder(F).setMaxVersions(3).build())
        .setColumnFamily(ColumnFamilyDescriptorBuilder.of(G));
  }

  void fill() throws Exception {}

  void close() throws IOException {
    table.close();
    for (TableName each : names) {
      if (admin.tableExists(each)) {
        drop(each);
      }
    }
    admin.close();
  }

  /** A table of this name is dropped at the end. */
  TableName newName() {
    names.add(TableName.valueOf(unique("java")));
    return names.get(names.size() - 1);
  }

  void drop(TableName tableName) throws IOException {
    if (admin.isTableEnabled(tableName)) {
      admin.disableTable(tableName);
    }
    admin.deleteTable(tableName);
  }

  static String unique(String stem) {
    return stem + "_" + UUID.randomUUID().toString().substring(0, 8);
  }

  static byte[] bytes(String text) {
    return Bytes.toBytes(text);
  }

  static Put put(String row, String qualifier, String value) {
    return new Put(bytes(row)).addColumn(F, bytes(qualifier), bytes(value));
  }

  /** As "f:a=1 f:b=2". */
  static String cells(Result result) {
    return result.isEmpty() ? ""
                            : Arrays.stream(result.rawCells())
                                  .map(cell
                                      -> Bytes.toString(CellUtil.cloneFamily(cell)) + ":"
                                          + Bytes.toString(CellUtil.cloneQualifier(cell)) + "="
                                          + Bytes.toString(CellUtil.cloneValue(cell)))
                                  .collect(Collectors.joining(" "));
  }

  String cells(String row) throws IOException {
    return cells(table.get(new Get(bytes(row))));
  }

  static String keys(List<Result> results) {
    return results.stream().map(result -> Bytes.toString(result.getRow())).collect(Collectors.joining(" "));
  }

  String keys(Scan scan) throws IOException {
    return keys(results(table, scan));
  }

  static List<Result> results(Table from, Scan scan) throws IOException {
    List<Result> results = new ArrayList<>();
    try (ResultScanner scanner = from.getScanner(scan)) {
      for (Result result = scanner.next(); result != null; result = scanner.next()) {
        results.add(result);
      }
    }
    return results;
  }

  static void same(Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError("expected " + expected + ", but got " + actual);
    }
  }

  /** The very class must be thrown, not one above or below it. */
  static <T extends Throwable> T fails(Class<T> expected, Action action) {
    try {
      action.run();
    } catch (Throwable thrown) {
      Throwable cause = thrown instanceof ExecutionException ? thrown.getCause() : thrown;
      if (cause.getClass() == expected) {
        return expected.cast(cause);
      }
      throw new AssertionError("expected " + expected.getName(), thrown);
    }
    throw new AssertionError("expected " + expected.getName() + ", but nothing was thrown");
  }

  static void eventually(Callable<Boolean> condition) throws Exception {
    long end = System.currentTimeMillis() + PATIENCE_MS;
    while (!condition.call()) {
      if (System.currentTimeMillis() > end) {
        throw new AssertionError("it did not happen in time");
      }
      Thread.sleep(50);
    }
  }
}
