import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads records with tabs between fields, and prints in hex the key that each of N generated classes gives.
 */
public final class KeyPrinter {
  private KeyPrinter() {}

  public static void main(String[] arguments) throws Exception {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    String[] names = input.readLine().split("\t");
    long number = 0;
    for (String line = input.readLine(); line != null; line = input.readLine(), number++) {
      String[] fields = line.split("\t", -1);
      Map<String, String> values = new HashMap<>();
      for (int i = 0; i < names.length; i++) values.put(names[i], fields[i]);
      for (int i = 0; i < Integer.parseInt(arguments[0]); i++) System.out.println(key(i, values, number));
    }
  }

  private static String key(int recipe, Map<String, String> values, long number) throws Exception {
    Class<?> builder = Class.forName("recipe" + recipe + ".RowKey");
    try {
      StringBuilder digits = new StringBuilder();
      for (byte each :
          (byte[]) builder.getMethod("build", Map.class, long.class).invoke(null, values, number)) {
        digits.append(String.format("%02x", each));
      }
      return digits.toString();
    } catch (InvocationTargetException refusal) {
      return "refused";
    }
  }
}
