import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.util.VersionInfo;

/**
 * Runs every public method of every part, in the order of their names, against the cluster that
 * hbase-site.xml names. Nothing here knows whether that is Apache HBase or the sandbox.
 */
public final class ClientSuite {
  private ClientSuite() {}

  public static void main(String[] arguments) throws Exception {
    int passed = 0;
    int failed = 0;
    try (Connection connection = ConnectionFactory.createConnection()) {
      for (Part part : List.of(new AdminTests(), new RegionTests(), new SnapshotTests(), new TableTests(),
               new ScanTests(), new FilterTests(), new AsyncTests(), new OldStyleTests(),
               new AggregationTests(), new ConnectionTests())) {
        String partName = part.getClass().getName();
        if (arguments.length > 0 && !List.of(arguments).contains(partName)) {
          continue;
        }
        part.open(connection);
        for (Method test : testsOf(part)) {
          try {
            test.invoke(part);
            passed++;
          } catch (InvocationTargetException failure) {
            failed++;
            System.out.println("FAILED " + partName + "." + test.getName());
            failure.getCause().printStackTrace(System.out);
          }
        }
        part.close();
      }
    }
    System.out.printf("client %s: %d passed, %d failed%n", VersionInfo.getVersion(), passed, failed);
    System.exit(failed == 0 && passed > 0 ? 0 : 1);
  }

  private static List<Method> testsOf(Part part) {
    return Arrays.stream(part.getClass().getDeclaredMethods())
        .filter(method -> Modifier.isPublic(method.getModifiers()))
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }
}
