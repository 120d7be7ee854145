import java.io.IOException;
import java.util.Random;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Overwrites random rows until it is sent a line, and checks that each still holds its last acknowledged
 * write.
 */
public final class SoakWriter {
  private static final byte[] FAMILY = Bytes.toBytes("f");
  private static final byte[] COLUMN = Bytes.toBytes("java");

  public static void main(String[] arguments) throws IOException, InterruptedException {
    long[] acknowledged = new long[Integer.parseInt(arguments[0])];
    Random random = new Random(1);
    long writes = 0;
    try (Connection connection = ConnectionFactory.createConnection();
        Table table = connection.getTable(TableName.valueOf("soak"))) {
      while (System.in.available() == 0) {
        int row = random.nextInt(acknowledged.length);
        check(table, row, acknowledged[row]);
        table.put(new Put(key(row)).addColumn(FAMILY, COLUMN, Bytes.padTail(Bytes.toBytes(++writes), 500)));
        acknowledged[row] = writes;
        Thread.sleep(4);
      }
      for (int row = 0; row < acknowledged.length; row++) check(table, row, acknowledged[row]);
    }
    System.out.println(writes);
  }

  private static byte[] key(int row) {
    return Bytes.toBytes(String.format("%05d", row));
  }

  private static void check(Table table, int row, long expected) throws IOException {
    byte[] value = table.get(new Get(key(row)).addColumn(FAMILY, COLUMN)).getValue(FAMILY, COLUMN);
    long found = value == null ? 0 : Bytes.toLong(value, 0);
    if (found != expected)
      throw new IOException("row " + row + " holds write " + found + ", not " + expected);
  }
}
