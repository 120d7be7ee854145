import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.client.coprocessor.AggregationClient;
import org.apache.hadoop.hbase.client.coprocessor.LongColumnInterpreter;
import org.apache.hadoop.hbase.exceptions.UnknownProtocolException;
import org.apache.hadoop.hbase.util.Bytes;

final class AggregationTests extends Part {
  private final LongColumnInterpreter longs = new LongColumnInterpreter();

  @Override
  TableDescriptorBuilder describe(TableName tableName) throws IOException {
    return super.describe(tableName).setCoprocessor(
        "org.apache.hadoop.hbase.coprocessor.AggregateImplementation");
  }

  @Override
  void fill() throws Exception {
    long[] numbers = {2, 4, 4, 4, 5, 5, 7, 9};
    for (int i = 0; i < numbers.length; i++) {
      table.put(new Put(bytes("abcdwxyz".substring(i, i + 1))).addColumn(F, Q, Bytes.toBytes(numbers[i])));
    }
  }

  private static Scan column() {
    return new Scan().addColumn(F, Q);
  }

  public void theServersDoTheSums() throws Throwable {
    try (AggregationClient client = new AggregationClient(connection.getConfiguration())) {
      same(client.rowCount(name, longs, new Scan()), 8L);
      same(client.sum(name, longs, column()), 40L);
      same(client.min(name, longs, column()), 2L);
      same(client.max(name, longs, column().withStopRow(bytes("z"))), 7L);
      same(client.avg(name, longs, column()), 5.0);
      same(client.std(name, longs, column()), 2.0);
      same(client.median(name, longs, column()), 4L);
    }
  }

  public void aTableWithoutTheCoprocessorRefuses() throws Exception {
    TableName plain = newName();
    admin.createTable(super.describe(plain).build());
    try (AggregationClient client = new AggregationClient(connection.getConfiguration())) {
      String reason = fails(IOException.class, () -> client.rowCount(plain, longs, new Scan())).getMessage();
      same(reason.startsWith(UnknownProtocolException.class.getName()), true);
    }
  }
}
