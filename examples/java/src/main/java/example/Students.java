package example;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.SingleColumnValueFilter;
import org.apache.hadoop.hbase.util.Bytes;

/** Creates the table `student`, and writes, reads and deletes a few rows. */
public final class Students {
  private static final TableName STUDENT = TableName.valueOf("student");
  private static final byte[] INFO = Bytes.toBytes("info");
  private static final byte[] SCORE = Bytes.toBytes("score");
  private static final byte[] MATH = Bytes.toBytes("math");

  private Students() {}

  public static void main(String[] arguments) throws IOException {
    Configuration configuration = HBaseConfiguration.create();
    configuration.set("hbase.zookeeper.quorum", arguments.length > 0 ? arguments[0] : "localhost");

    // A connection is costly, so a program shares one. Admins and tables are cheap.
    try (Connection connection = ConnectionFactory.createConnection(configuration);
        Admin admin = connection.getAdmin(); Table table = connection.getTable(STUDENT)) {
      if (!admin.tableExists(STUDENT)) {
        admin.createTable(TableDescriptorBuilder.newBuilder(STUDENT)
                .setColumnFamily(ColumnFamilyDescriptorBuilder.of(INFO))
                .setColumnFamily(ColumnFamilyDescriptorBuilder.newBuilder(SCORE).setMaxVersions(3).build())
                .build());
      }
      // One call for all the rows.
      table.put(Arrays.asList(student("2024001", "张三", "92"), student("2024002", "李四", "67"),
          student("2024003", "王五", "85")));

      System.out.println("One row:");
      show(table.get(new Get(Bytes.toBytes("2024001"))));

      System.out.println("Math of 80 or more, compared as text:");
      SingleColumnValueFilter atLeast80 =
          new SingleColumnValueFilter(SCORE, MATH, CompareOperator.GREATER_OR_EQUAL, Bytes.toBytes("80"));
      atLeast80.setFilterIfMissing(true); // Or a student with no score would pass.
      try (ResultScanner rows = table.getScanner(new Scan().setFilter(atLeast80))) {
        rows.forEach(Students::show);
      }

      byte[] second = Bytes.toBytes("2024002");
      System.out.println("Logins: " + table.incrementColumnValue(second, INFO, Bytes.toBytes("logins"), 1));
      table.delete(new Delete(second));
      System.out.println("2024002 still exists: " + table.exists(new Get(second)));
    }
  }

  private static Put student(String id, String name, String math) {
    return new Put(Bytes.toBytes(id))
        .addColumn(INFO, Bytes.toBytes("name"), Bytes.toBytes(name))
        .addColumn(SCORE, MATH, Bytes.toBytes(math));
  }

  /** HBase stores bytes. Turning them into text is the program's job. */
  private static void show(Result row) {
    StringBuilder line = new StringBuilder(Bytes.toString(row.getRow()));
    for (Cell cell : row.rawCells()) {
      line.append(String.format(" %s:%s=%s", Bytes.toString(CellUtil.cloneFamily(cell)),
          Bytes.toString(CellUtil.cloneQualifier(cell)), Bytes.toString(CellUtil.cloneValue(cell))));
    }
    System.out.println(line);
  }
}
