import java.util.regex.Pattern;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.snapshot.*;

final class SnapshotTests extends Part {
  public void aSnapshotIsClonedRestoredAndDeleted() throws Exception {
    String snapshot = unique("snapshot");
    table.put(put("a", "q", "before"));
    admin.snapshot(snapshot, name);
    fails(SnapshotExistsException.class, () -> admin.snapshot(snapshot, name));
    same(admin.listSnapshots(Pattern.compile(snapshot)).get(0).getTableName(), name);
    table.put(put("a", "q", "after"));

    TableName clone = newName();
    admin.cloneSnapshot(snapshot, clone);
    try (Table cloned = connection.getTable(clone)) {
      same(cells(cloned.get(new Get(bytes("a")))), "f:q=before");
    }
    fails(TableExistsException.class, () -> admin.cloneSnapshot(snapshot, clone));
    fails(TableNotDisabledException.class, () -> admin.restoreSnapshot(snapshot));
    admin.disableTable(name);
    admin.restoreSnapshot(snapshot);
    admin.enableTable(name);
    same(cells("a"), "f:q=before");

    admin.deleteSnapshot(snapshot);
    fails(SnapshotDoesNotExistException.class, () -> admin.deleteSnapshot(snapshot));
    fails(SnapshotDoesNotExistException.class, () -> admin.cloneSnapshot(snapshot, newName()));
  }

  public void aMissingTableHasNoSnapshot() {
    fails(SnapshotCreationException.class, () -> admin.snapshot(unique("snapshot"), newName()));
  }
}
