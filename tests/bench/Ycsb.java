import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import site.ycsb.DB;
import site.ycsb.measurements.Measurements;
import site.ycsb.workloads.CoreWorkload;

/**
 * Runs YCSB's load and its workloads A to F in one JVM, so that all of them find it warm. The arguments are
 * the table, the server's process id, the records, the threads, the rounds, and the milliseconds of a round.
 * Prints a line a round: its workload, operations a second, p99 in µs, and the server's CPU µs an operation.
 */
public final class Ycsb {
  /** As YCSB's own files define them. */
  private static final Map<String, String> WORKLOADS = Map.of("A", "readproportion=0.5 updateproportion=0.5",
      "B", "readproportion=0.95 updateproportion=0.05", "C", "readproportion=1", "D",
      "readproportion=0.95 insertproportion=0.05 requestdistribution=latest", "E",
      "scanproportion=0.95 insertproportion=0.05 maxscanlength=100", "F",
      "readproportion=0.5 readmodifywriteproportion=0.5");

  private final Connection connection;
  private final String table;
  private final ProcessHandle server;
  private final long records;
  private final int threads;
  private final ExecutorService pool = Executors.newCachedThreadPool();

  private Ycsb(Connection connection, String[] arguments) {
    this.connection = connection;
    table = arguments[0];
    server = ProcessHandle.of(Long.parseLong(arguments[1])).orElseThrow();
    records = Long.parseLong(arguments[2]);
    threads = Integer.parseInt(arguments[3]);
  }

  private CoreWorkload workload(String settings) throws Exception {
    Properties properties = new Properties();
    String common = String.format("table=%s recordcount=%d operationcount=%2$d requestdistribution=zipfian "
            + "readproportion=0 updateproportion=0 ",
        table, records);
    properties.load(new java.io.StringReader((common + settings).replace(' ', '\n')));
    Measurements.setProperties(properties);
    CoreWorkload workload = new CoreWorkload();
    workload.init(properties);
    return workload;
  }

  private Duration serverCpu() {
    return server.info().totalCpuDuration().orElseThrow();
  }

  private void round(String name, BooleanSupplier goesOn, Consumer<DB> operation) throws Exception {
    List<Callable<Histogram>> workers = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      DB binding = new YcsbBinding(connection, table);
      workers.add(() -> {
        Histogram latencies = new Histogram(Duration.ofMinutes(10).toNanos(), 2);
        while (goesOn.getAsBoolean()) {
          long start = System.nanoTime();
          operation.accept(binding);
          latencies.recordValue(System.nanoTime() - start);
        }
        return latencies;
      });
    }
    Duration cpuBefore = serverCpu();
    long start = System.nanoTime();
    List<Future<Histogram>> results = pool.invokeAll(workers);
    double seconds = (System.nanoTime() - start) / 1e9;
    double cpuMicros = serverCpu().minus(cpuBefore).toNanos() / 1e3;
    Histogram all = new Histogram(Duration.ofMinutes(10).toNanos(), 2);
    for (Future<Histogram> result : results) {
      all.add(result.get());
    }
    if (YcsbBinding.FIRST_FAILURE.get() != null) {
      throw new IllegalStateException(YcsbBinding.FIRST_FAILURE.get());
    }
    System.out.println(name + " " + all.getTotalCount() / seconds + " " + all.getValueAtPercentile(99) / 1e3
        + " " + cpuMicros / all.getTotalCount());
  }

  private void roundOf(String name, CoreWorkload workload, long milliseconds) throws Exception {
    long end = System.nanoTime() + milliseconds * 1_000_000;
    round(name, () -> System.nanoTime() < end, binding -> workload.doTransaction(binding, null));
  }

  private void run(int rounds, long milliseconds) throws Exception {
    // The first part of the load warms both sides up.
    CoreWorkload load = workload("readproportion=1");
    for (int part = 0; part <= rounds; part++) {
      AtomicLong left = new AtomicLong(records * (part + 1) / (rounds + 1) - records * part / (rounds + 1));
      round(part == 0 ? "warm-up" : "load",
          () -> left.getAndDecrement() > 0, binding -> load.doInsert(binding, null));
    }
    try (Admin admin = connection.getAdmin()) {
      admin.flush(TableName.valueOf(table));
    }
    // On two busy cores, HBase's compiler needs half a minute to catch up.
    roundOf("warm-up", workload(WORKLOADS.get("A")), 15 * milliseconds);
    // In the order that YCSB recommends: the two that add records come last.
    for (String name : List.of("A", "B", "C", "F", "D", "E")) {
      CoreWorkload workload = workload(WORKLOADS.get(name));
      for (int round = 0; round <= rounds; round++) {
        roundOf(round == 0 ? "warm-up" : name, workload, milliseconds);
      }
    }
  }

  public static void main(String[] arguments) throws Exception {
    try (Connection connection = ConnectionFactory.createConnection()) {
      Ycsb ycsb = new Ycsb(connection, arguments);
      try {
        ycsb.run(Integer.parseInt(arguments[4]), Long.parseLong(arguments[5]));
      } finally {
        ycsb.pool.shutdown();
      }
    }
  }
}
