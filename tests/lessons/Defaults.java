import org.apache.hadoop.conf.Configuration;

/** Prints NAME=VALUE for each setting named, as Apache HBase has it when hbase-site.xml is silent. */
public final class Defaults {
  private Defaults() {}

  public static void main(String[] names) {
    Configuration file = new Configuration(false);
    file.addResource("hbase-default.xml");
    for (String name : names) {
      System.out.println(name + "=" + file.get(name));
    }
  }
}
