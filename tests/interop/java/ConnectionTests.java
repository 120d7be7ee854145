import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.VersionInfo;

/** Other ways to find the cluster and to talk to it. */
final class ConnectionTests extends Part {
  private void worksWith(String... settings) throws Exception {
    Configuration configuration = new Configuration(connection.getConfiguration());
    for (int i = 0; i < settings.length; i += 2) {
      configuration.set(settings[i], settings[i + 1]);
    }
    String value = unique("value");
    try (Connection other = ConnectionFactory.createConnection(configuration);
        Table rows = other.getTable(name); Admin manager = other.getAdmin()) {
      rows.put(List.of(put("a", "q", value), put("b", "q", value)));
      same(cells(rows.get(new Get(bytes("a")))), "f:q=" + value);
      same(cells(rows.get(List.of(new Get(bytes("a")), new Get(bytes("b"))))[1]), "f:q=" + value);
      same(cells(rows.append(new Append(bytes("b")).addColumn(F, Q, bytes("!")))), "f:q=" + value + "!");
      same(keys(results(rows, new Scan())), "a b");
      same(manager.getDescriptor(name).getColumnFamilyCount(), 2);
    }
  }

  private void worksWithRegistry(String registry, String addressesKey) throws Exception {
    worksWith("hbase.client.registry.impl", "org.apache.hadoop.hbase.client." + registry, addressesKey,
        admin.getMaster().getAddress().toString(), "hbase.zookeeper.quorum", "",
        "hbase.client.bootstrap.initial_refresh_delay_secs", "0");
  }

  public void theRpcRegistryReplacesZooKeeper() throws Exception {
    worksWithRegistry("MasterRegistry", "hbase.masters");
    if (!VersionInfo.getVersion().startsWith("2.4")) {
      worksWithRegistry("RpcConnectionRegistry", "hbase.client.bootstrap.servers");
    }
  }

  public void cellsTravelWithoutACodec() throws Exception {
    worksWith("hbase.client.default.rpc.codec", "", "hbase.client.rpc.codec", "");
  }

  public void theBlockingRpcClientWorks() throws Exception {
    worksWith("hbase.rpc.client.impl", "org.apache.hadoop.hbase.ipc.BlockingRpcClient");
  }
}
