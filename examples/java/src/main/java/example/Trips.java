package example;

import java.io.IOException;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.MD5Hash;

/** Lists a car's trips from the sample table, whose keys are SALT_PLATE_TIME. */
public final class Trips {
  private static final byte[] INFO = Bytes.toBytes("info");
  private static final byte[] STATUS = Bytes.toBytes("status");
  private static final byte[] FARE = Bytes.toBytes("fare");

  private Trips() {}

  public static void main(String[] arguments) throws IOException {
    Configuration configuration = HBaseConfiguration.create();
    configuration.set("hbase.zookeeper.quorum", arguments.length > 0 ? arguments[0] : "localhost");

    try (Connection connection = ConnectionFactory.createConnection(configuration);
        Table table = connection.getTable(TableName.valueOf("trip_order"))) {
      String plate = firstPlate(table);
      Scan ofOneCar =
          new Scan().setRowPrefixFilter(keyPrefix(plate)).addColumn(INFO, STATUS).addColumn(INFO, FARE);
      int trips = 0;
      double fares = 0;
      try (ResultScanner rows = table.getScanner(ofOneCar)) {
        for (Result row : rows) {
          System.out.println(Bytes.toString(row.getRow()) + " " + Bytes.toString(row.getValue(INFO, STATUS)));
          trips++;
          if (row.containsColumn(INFO, FARE)) { // A cancelled trip has no fare.
            fares += Double.parseDouble(Bytes.toString(row.getValue(INFO, FARE)));
          }
        }
      }
      System.out.printf(Locale.ROOT, "%s: %d trips, %.2f in fares%n", plate, trips, fares);
    }
  }

  /** The salt comes from the plate, so a reader can work it out and scan one short range. */
  private static byte[] keyPrefix(String plate) {
    String salt = MD5Hash.getMD5AsHex(Bytes.toBytes(plate)).substring(0, 2);
    return Bytes.toBytes(salt + "_" + plate + "_");
  }

  private static String firstPlate(Table table) throws IOException {
    try (ResultScanner rows = table.getScanner(new Scan().setLimit(1))) {
      Result first = rows.next();
      if (first == null) {
        throw new IOException("trip_order is empty: fill it with rowscope-cli load");
      }
      return Bytes.toString(first.getRow()).split("_")[1];
    }
  }
}
