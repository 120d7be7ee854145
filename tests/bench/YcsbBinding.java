import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.Vector;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;
import site.ycsb.ByteArrayByteIterator;
import site.ycsb.ByteIterator;
import site.ycsb.DB;
import site.ycsb.Status;

/** YCSB's operations as single calls of HBase's client. A record is a row of the family f. */
final class YcsbBinding extends DB {
  private static final byte[] FAMILY = Bytes.toBytes("f");
  private static final int FIELDS = 10;
  private static final int FIELD_BYTES = 100;

  /** YCSB's workloads ignore a status, and a benchmark that gets wrong answers has measured nothing. */
  static final AtomicReference<String> FIRST_FAILURE = new AtomicReference<>();

  private final Table rows;

  private interface Operation {
    void run() throws IOException;
  }

  YcsbBinding(Connection connection, String table) throws IOException {
    rows = connection.getTable(TableName.valueOf(table));
  }

  private static Status attempt(Operation operation) {
    try {
      operation.run();
      return Status.OK;
    } catch (IOException failure) {
      FIRST_FAILURE.compareAndSet(null, failure.toString());
      return Status.ERROR;
    }
  }

  /** Every workload here reads all fields. */
  private static void copyFields(Result row, Map<String, ByteIterator> record) throws IOException {
    if (row.size() != FIELDS) {
      throw new IOException("a record is not whole: " + row);
    }
    for (Cell cell : row.rawCells()) {
      if (cell.getValueLength() != FIELD_BYTES) {
        throw new IOException("a field is not whole: " + cell);
      }
      record.put(
          Bytes.toString(CellUtil.cloneQualifier(cell)), new ByteArrayByteIterator(CellUtil.cloneValue(cell)))
      ;
    }
  }

  @Override
  public Status read(String table, String key, Set<String> fields, Map<String, ByteIterator> record) {
    return attempt(() -> copyFields(rows.get(new Get(Bytes.toBytes(key)).addFamily(FAMILY)), record));
  }

  @Override
  public Status scan(String table, String start, int count, Set<String> fields,
      Vector<HashMap<String, ByteIterator>> records) {
    return attempt(() -> {
      try (ResultScanner scanner = rows.getScanner(new Scan()
                   .withStartRow(Bytes.toBytes(start))
                   .addFamily(FAMILY)
                   .setCaching(count)
                   .setLimit(count))) {
        for (Result row = scanner.next(); row != null; row = scanner.next()) {
          if (records.isEmpty() && !Bytes.toString(row.getRow()).equals(start)) {
            throw new IOException("a scan from " + start + " begins with " + row);
          }
          records.add(new HashMap<>());
          copyFields(row, records.lastElement());
        }
      }
    });
  }

  @Override
  public Status update(String table, String key, Map<String, ByteIterator> values) {
    Put put = new Put(Bytes.toBytes(key));
    values.forEach((field, value) -> put.addColumn(FAMILY, Bytes.toBytes(field), value.toArray()));
    return attempt(() -> rows.put(put));
  }

  @Override
  public Status insert(String table, String key, Map<String, ByteIterator> values) {
    return update(table, key, values);
  }

  @Override
  public Status delete(String table, String key) {
    return attempt(() -> rows.delete(new Delete(Bytes.toBytes(key))));
  }
}
