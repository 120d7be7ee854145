import java.util.List;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;

/** The style of HBase 1, which most tutorials still teach. */
@SuppressWarnings("deprecation")
final class OldStyleTests extends Part {
  public void descriptorsAreMutable() throws Exception {
    TableName other = newName();
    HTableDescriptor descriptor = new HTableDescriptor(other);
    descriptor.addFamily(new HColumnDescriptor("info").setMaxVersions(5));
    admin.createTable(descriptor, bytes("a"), bytes("z"), 4);
    admin.addColumn(other, new HColumnDescriptor("score"));
    admin.deleteColumn(other, bytes("score"));
    same(admin.getAlterStatus(other).getFirst(), 0);
    same(admin.getTableDescriptor(other).getFamily(bytes("info")).getMaxVersions(), 5);
    same(admin.listTables(other.getNameAsString())[0].getColumnFamilies().length, 1);
    same(admin.getTableRegions(other).size(), 4);
    same(admin.getClusterStatus().getServersSize(), admin.getRegionServers().size());
  }

  public void rowsAreCheckedAndScanned() throws Exception {
    table.put(List.of(put("a", "q", "1"), put("b", "q", "2")));
    same(table.checkAndPut(bytes("a"), F, Q, bytes("1"), put("a", "q", "3")), true);
    same(table.checkAndDelete(bytes("a"), F, Q, bytes("1"), new Delete(bytes("a"))), false);
    same(table.checkAndMutate(bytes("c"), F)
             .qualifier(Q)
             .ifNotExists()
             .thenMutate(RowMutations.of(List.of(put("c", "q", "4")))),
        true);
    same(keys(new Scan(bytes("b"), bytes("b"))), "b");
    same(keys(new Scan().setStartRow(bytes("b")).setSmall(true)), "b c");
    same(keys(new Scan().setFilter(
             new SingleColumnValueFilter(F, Q, CompareFilter.CompareOp.GREATER, bytes("2")))),
        "a c");
  }
}
