import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.constraint.ConstraintException;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;
import org.apache.hadoop.hbase.regionserver.BloomType;

final class AdminTests extends Part {
  public void aTableIsListedAndDescribed() throws Exception {
    same(admin.tableExists(name), true);
    same(admin.isTableAvailable(name), true);
    same(List.of(admin.listTableNames()).contains(name), true);
    same(List.of(admin.listTableNames(Pattern.compile("default:" + name + ".*"))), List.of(name));
    same(admin.listTableNames(Pattern.compile(name.getNameAsString().substring(1))).length, 0);
    same(List.of(admin.listTableNames(Pattern.compile("hbase:meta"), true)),
        List.of(TableName.META_TABLE_NAME));
    same(admin.listTableDescriptors(List.of(name, newName())).size(), 1);
    same(admin.getDescriptor(name).getColumnFamily(F).getMaxVersions(), 3);
    same(table.getDescriptor().getColumnFamilyCount(), 2);
  }

  public void familiesAreAddedChangedAndDeleted() throws Exception {
    ColumnFamilyDescriptorBuilder family = ColumnFamilyDescriptorBuilder.newBuilder(bytes("h"))
                                               .setCompressionType(Compression.Algorithm.GZ)
                                               .setDataBlockEncoding(DataBlockEncoding.FAST_DIFF)
                                               .setBloomFilterType(BloomType.ROWCOL);
    admin.addColumnFamily(name, family.build());
    fails(InvalidFamilyOperationException.class, () -> admin.addColumnFamily(name, family.build()));
    admin.modifyColumnFamily(name, family.setTimeToLive(3600).build());
    ColumnFamilyDescriptor stored = admin.getDescriptor(name).getColumnFamily(bytes("h"));
    same(stored.getTimeToLive(), 3600);
    same(stored.getCompressionType(), Compression.Algorithm.GZ);
    admin.modifyTable(TableDescriptorBuilder.newBuilder(admin.getDescriptor(name))
            .removeColumnFamily(bytes("h"))
            .setValue("owner", "ann")
            .build());
    same(admin.getDescriptor(name).getValue("owner"), "ann");
    fails(InvalidFamilyOperationException.class, () -> admin.deleteColumnFamily(name, bytes("h")));
  }

  public void mistakesHaveTheirOwnExceptions() throws Exception {
    TableName missing = newName();
    fails(TableExistsException.class, () -> admin.createTable(describe(name).build()));
    fails(TableNotDisabledException.class, () -> admin.deleteTable(name));
    fails(TableNotDisabledException.class, () -> admin.enableTable(name));
    fails(TableNotFoundException.class, () -> admin.disableTable(missing));
    fails(TableNotFoundException.class, () -> admin.getDescriptor(missing));
    fails(TableNotFoundException.class, () -> connection.getTable(missing).get(new Get(Q)));
    fails(DoNotRetryIOException.class,
        () -> admin.createTable(TableDescriptorBuilder.newBuilder(missing).build()));
    fails(NamespaceNotFoundException.class,
        () -> admin.createTable(describe(TableName.valueOf(unique("none"), "t")).build()));
  }

  public void aDisabledTableRefusesRowsAndCanBeTruncated() throws Exception {
    table.put(put("a", "q", "v"));
    admin.disableTable(name);
    same(admin.isTableDisabled(name), true);
    fails(TableNotEnabledException.class, () -> cells("a"));
    fails(TableNotEnabledException.class, () -> admin.disableTable(name));
    admin.enableTable(name);
    same(cells("a"), "f:q=v");
    admin.disableTable(name);
    admin.truncateTable(name, true);
    same(cells("a"), "");
    same(admin.getRegions(name).size(), 2);
  }

  public void aNamespaceHoldsTables() throws Exception {
    String space = unique("school");
    admin.createNamespace(NamespaceDescriptor.create(space).build());
    fails(NamespaceExistException.class,
        () -> admin.createNamespace(NamespaceDescriptor.create(space).build()));
    admin.modifyNamespace(NamespaceDescriptor.create(space).addConfiguration("term", "spring").build());
    same(admin.getNamespaceDescriptor(space).getConfigurationValue("term"), "spring");
    same(List.of(admin.listNamespaces()).contains(space), true);
    TableName inside = TableName.valueOf(space, "student");
    admin.createTable(describe(inside).build());
    same(List.of(admin.listTableNamesByNamespace(space)), List.of(inside));
    same(admin.listTableDescriptorsByNamespace(bytes(space)).get(0).getTableName(), inside);
    fails(ConstraintException.class, () -> admin.deleteNamespace(space));
    drop(inside);
    admin.deleteNamespace(space);
    fails(NamespaceNotFoundException.class, () -> admin.getNamespaceDescriptor(space));
    fails(NamespaceNotFoundException.class, () -> admin.listTableNamesByNamespace(space));
  }

  public void theClusterReportsItsServers() throws Exception {
    ClusterMetrics metrics = admin.getClusterMetrics();
    same(metrics.getMasterName(), admin.getMaster());
    same(metrics.getTableRegionStatesCount().get(name).getOpenRegions(), 2);
    same(metrics.getLiveServerMetrics().size(), admin.getRegionServers().size());
    int regions = 0;
    for (ServerName server : admin.getRegionServers()) {
      regions += admin.getRegionMetrics(server, name).size();
      same(admin.getRegions(server).stream().filter(region -> region.getTable().equals(name)).count(),
          (long) admin.getRegionMetrics(server, name).size());
    }
    same(regions, 2);
    boolean wasOn = admin.balancerSwitch(false, true);
    same(admin.isBalancerEnabled(), false);
    same(admin.balance(), false);
    admin.balancerSwitch(wasOn, true);
  }
}
