import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.hbase.protobuf.generated.AggregateProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.TooSlowLog;
import org.apache.hbase.thirdparty.com.google.protobuf.DescriptorProtos.DescriptorProto;
import org.apache.hbase.thirdparty.com.google.protobuf.DescriptorProtos.EnumDescriptorProto;
import org.apache.hbase.thirdparty.com.google.protobuf.DescriptorProtos.FieldDescriptorProto;
import org.apache.hbase.thirdparty.com.google.protobuf.DescriptorProtos.FieldDescriptorProto.Label;
import org.apache.hbase.thirdparty.com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import org.apache.hbase.thirdparty.com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import org.apache.hbase.thirdparty.com.google.protobuf.DescriptorProtos.MethodDescriptorProto;
import org.apache.hbase.thirdparty.com.google.protobuf.Descriptors.FileDescriptor;

/**
 * Compares our messages with those compiled into HBase's jars, by the conventions in base.proto.
 * The argument is protoc's descriptor set with source info. Standard input lists our calls, one to a
 * line: service, method, request message, reply message. Prints each difference, and exits 1 if any.
 */
public final class CompareDescriptors {
  private static final int FIRST_OWN_FIELD = 1001;
  private static final String MARK = "HBase:";
  private static final String[] HBASE_FILES = {"Procedure", "AccessControl", "HBase", "Cell", "Client", "RPC",
      "Filter", "Comparator", "ZooKeeper", "ClusterId", "Registry", "ErrorHandling", "FS", "MapReduce",
      "ClusterStatus", "Master", "Admin", "Replication", "Snapshot"};

  /** One side's declarations, by name without the package. */
  private static final class Schema {
    final Map<String, DescriptorProto> messages = new TreeMap<>();
    final Map<String, EnumDescriptorProto> enums = new HashMap<>();
    final Map<String, MethodDescriptorProto> methods = new HashMap<>();
    final Map<String, String> comments = new HashMap<>();

    void add(FileDescriptorProto file) {
      Map<List<Integer>, String> byPath = new HashMap<>();
      file.getSourceCodeInfo().getLocationList().forEach(
          place -> byPath.put(place.getPathList(), place.getLeadingComments()));
      file.getEnumTypeList().forEach(type -> enums.put(type.getName(), type));
      file.getServiceList().forEach(service
          -> service.getMethodList().forEach(
              method -> methods.put(service.getName() + "." + method.getName(), method)));
      add("", file.getMessageTypeList(), List.of(FileDescriptorProto.MESSAGE_TYPE_FIELD_NUMBER), byPath);
    }

    void add(
        String scope, List<DescriptorProto> types, List<Integer> path, Map<List<Integer>, String> byPath) {
      for (int i = 0; i < types.size(); i++) {
        DescriptorProto type = types.get(i);
        String name = scope + type.getName();
        List<Integer> place = new ArrayList<>(path);
        place.add(i);
        messages.put(name, type);
        comments.put(name, byPath.getOrDefault(place, ""));
        type.getEnumTypeList().forEach(inner -> enums.put(name + "." + inner.getName(), inner));
        place.add(DescriptorProto.NESTED_TYPE_FIELD_NUMBER);
        add(name + ".", type.getNestedTypeList(), place, byPath);
      }
    }

    /** As text, and empty for a type's usual default. */
    String defaultOf(FieldDescriptorProto field) {
      String value = field.getDefaultValue();
      EnumDescriptorProto type = enums.get(local(field.getTypeName()));
      boolean usual = type == null ? value.equals("0") || value.equals("false")
                                   : value.equals(type.getValue(0).getName());
      return usual ? "" : value;
    }
  }

  private final Schema ours = new Schema();
  private final Schema hbase = new Schema();
  private final List<String> differences = new ArrayList<>();
  private int fields;

  private static String local(String fullName) {
    return fullName.replaceFirst("^\\.?(rowscope|hbase)\\.pb\\.", "");
  }

  private static String plain(String fieldName) {
    return fieldName.replace("_", "").toLowerCase(Locale.ROOT);
  }

  private static FieldDescriptorProto field(DescriptorProto message, int number) {
    return message.getFieldList().stream().filter(f -> f.getNumber() == number).findAny().orElse(null);
  }

  private void expect(boolean holds, String subject, String otherwise) {
    if (!holds) {
      differences.add(subject + ": " + otherwise);
    }
  }

  /** The names of HBase's messages that one of ours stands for. */
  private List<String> counterparts(String name) {
    List<String> names = new ArrayList<>();
    ours.comments.get(name)
        .lines()
        .map(String::trim)
        .filter(line -> line.startsWith(MARK))
        .forEach(line -> names.addAll(List.of(line.substring(MARK.length()).trim().split(" "))));
    return names.isEmpty() ? List.of(name) : names.contains("none") ? List.of() : names;
  }

  private void compareMessage(String name, DescriptorProto mine, DescriptorProto theirs) {
    for (FieldDescriptorProto other : theirs.getFieldList()) {
      expect(other.getLabel() != Label.LABEL_REQUIRED || field(mine, other.getNumber()) != null, name,
          "HBase requires " + other.getName());
    }
    for (FieldDescriptorProto field : mine.getFieldList()) {
      String subject = name + "." + field.getName();
      FieldDescriptorProto other = field(theirs, field.getNumber());
      boolean own = field.getNumber() >= FIRST_OWN_FIELD;
      expect(own == (other == null), subject, own ? "HBase uses its number" : "HBase has no such number");
      if (other != null) {
        compareField(subject, field, other);
      }
    }
  }

  private void compareField(String subject, FieldDescriptorProto mine, FieldDescriptorProto theirs) {
    fields++;
    boolean repeated = mine.getLabel() == Label.LABEL_REPEATED;
    expect(plain(mine.getName()).equals(plain(theirs.getName())), subject, "HBase has " + theirs.getName());
    expect(mine.getType() == theirs.getType(), subject, "HBase has " + theirs.getType());
    expect(
        repeated == (theirs.getLabel() == Label.LABEL_REPEATED), subject, "HBase has " + theirs.getLabel());
    expect(mine.getOptions().getPacked() == theirs.getOptions().getPacked(), subject, "packed differently");
    expect(ours.defaultOf(mine).equals(hbase.defaultOf(theirs)), subject, "the defaults differ");
    String myType = local(mine.getTypeName());
    String theirType = local(theirs.getTypeName());
    if (ours.messages.containsKey(myType)) {
      expect(counterparts(myType).contains(theirType), subject, "HBase has " + theirType);
    } else if (ours.enums.containsKey(myType) && hbase.enums.containsKey(theirType)) {
      var myValues = ours.enums.get(myType).getValueList();
      var theirValues = hbase.enums.get(theirType).getValueList();
      myValues.forEach(value -> expect(theirValues.contains(value), subject, value.getName() + " differs"));
      // A list of options may use only some of them.
      expect(repeated || myValues.size() == theirValues.size(), subject, "HBase has other values");
    }
  }

  private void compareCall(String line) {
    String[] words = line.split(" ");
    String subject = words[0] + "." + words[1];
    MethodDescriptorProto method = hbase.methods.get(subject);
    expect(method != null, subject, "HBase has no such method");
    if (method != null) {
      compareParameter(subject, local(words[2]), local(method.getInputType()));
      compareParameter(subject, local(words[3]), local(method.getOutputType()));
    }
  }

  private void compareParameter(String subject, String mine, String theirs) {
    if (mine.equals("Empty")) {
      compareMessage(subject, ours.messages.get(mine), hbase.messages.get(theirs));
    } else {
      expect(counterparts(mine).contains(theirs), subject, "HBase has " + theirs);
    }
  }

  private int run(Path descriptorSet, List<String> calls) throws Exception {
    FileDescriptorSet.parseFrom(Files.readAllBytes(descriptorSet)).getFileList().forEach(ours::add);
    for (String file : HBASE_FILES) {
      Class<?> holder = Class.forName("org.apache.hadoop.hbase.shaded.protobuf.generated." + file + "Protos");
      hbase.add(((FileDescriptor) holder.getMethod("getDescriptor").invoke(null)).toProto());
    }
    hbase.add(TooSlowLog.getDescriptor().toProto());
    hbase.add(FileDescriptorProto.parseFrom(AggregateProtos.getDescriptor().toProto().toByteArray()));

    ours.messages.forEach((name, mine) -> counterparts(name).forEach(other -> {
      expect(hbase.messages.containsKey(other), name, "HBase has no " + other);
      compareMessage(name, mine, hbase.messages.getOrDefault(other, mine));
    }));
    calls.forEach(this::compareCall);
    differences.forEach(System.out::println);
    System.out.printf("%d differences in %d messages, %d fields and %d calls%n", differences.size(),
        ours.messages.size(), fields, calls.size());
    return differences.isEmpty() && !calls.isEmpty() ? 0 : 1;
  }

  private CompareDescriptors() {}

  public static void main(String[] arguments) throws Exception {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    System.exit(new CompareDescriptors().run(Path.of(arguments[0]), input.lines().toList()));
  }
}
