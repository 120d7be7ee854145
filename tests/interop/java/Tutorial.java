import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.PrefixFilter;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.VersionInfo;

/** A first program, as tutorials write it for a 2.0 client. Its argument is the table's name. */
@SuppressWarnings("deprecation")
public final class Tutorial {
  private static final byte[] INFO = Bytes.toBytes("info");
  private static final byte[] NAME = Bytes.toBytes("name");

  private Tutorial() {}

  private static Put student(String id, String name) {
    return new Put(Bytes.toBytes(id)).addColumn(INFO, NAME, Bytes.toBytes(name));
  }

  public static void main(String[] arguments) throws Exception {
    Configuration configuration = HBaseConfiguration.create();
    configuration.set("hbase.zookeeper.quorum", "localhost");
    TableName name = TableName.valueOf(arguments[0]);
    System.out.println("client " + VersionInfo.getVersion());
    try (Connection connection = ConnectionFactory.createConnection(configuration);
        Admin admin = connection.getAdmin(); Table table = connection.getTable(name)) {
      admin.createTable(new HTableDescriptor(name).addFamily(new HColumnDescriptor(INFO)));
      System.out.println("listed " + List.of(admin.listTableNames()).contains(name));
      table.put(student("1001", "张三"));
      table.put(List.of(student("1002", "Bob"), student("2001", "Cai")));
      System.out.println("got " + Bytes.toString(table.get(new Get(Bytes.toBytes("1001"))).value()));
      table.mutateRow(RowMutations.of(List.of(student("1003", "Dee"))));
      for (int attempt = 0; attempt < 2; attempt++) {
        System.out.println("renamed "
            + table.checkAndMutate(Bytes.toBytes("1002"), INFO)
                .qualifier(NAME)
                .ifEquals(Bytes.toBytes("Bob"))
                .thenMutate(RowMutations.of(List.of(student("1002", "Rob")))));
      }
      table.delete(new Delete(Bytes.toBytes("1001")));
      try (ResultScanner scanner =
               table.getScanner(new Scan().setFilter(new PrefixFilter(Bytes.toBytes("1"))))) {
        scanner.forEach(row -> System.out.println("scanned " + Bytes.toString(row.value())));
      }
      admin.disableTable(name);
      admin.deleteTable(name);
      System.out.println("exists " + admin.tableExists(name));
    }
  }
}
