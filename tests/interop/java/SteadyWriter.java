import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Puts a row under each letter in turn, notes its round in the row "round", and asks the master for the
 * table, until someone writes the row "stop". Then it prints how many rows it wrote and how many it finds.
 */
public final class SteadyWriter {
  private static final byte[] F = Bytes.toBytes("f");

  private SteadyWriter() {}

  public static void main(String[] arguments) throws Exception {
    TableName name = TableName.valueOf(arguments[0]);
    try (Connection connection = ConnectionFactory.createConnection(); Admin admin = connection.getAdmin();
        Table table = connection.getTable(name)) {
      int written = 0;
      for (long round = 1; !table.exists(new Get(Bytes.toBytes("stop"))); round++) {
        for (char letter : "aiz".toCharArray()) {
          table.put(new Put(Bytes.toBytes(letter + "-" + round)).addColumn(F, Bytes.toBytes("data"), F));
          written++;
        }
        admin.getDescriptor(name);
        table.put(new Put(Bytes.toBytes("round")).addColumn(F, F, Bytes.toBytes(round)));
      }
      int found = 0;
      try (ResultScanner scanner = table.getScanner(F, Bytes.toBytes("data"))) {
        while (scanner.next() != null) {
          found++;
        }
      }
      System.out.printf("wrote %d, lost %d%n", written, written - found);
    }
  }
}
