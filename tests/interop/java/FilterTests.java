import static org.apache.hadoop.hbase.CompareOperator.*;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.DoNotRetryIOException;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.Pair;

/** Every filter and comparator, as the Java client serializes it. */
final class FilterTests extends Part {
  private static final byte[] AGE = bytes("age");
  private static final byte[] NAME = bytes("name");

  /** The server cannot know this class. */
  private static final class OwnFilter extends FilterBase {}

  @Override
  void fill() throws Exception {
    int time = 0;
    for (String student : List.of("a1 18 Ann", "a2 21 Bob", "b1 19 张三", "x1 21 Xia")) {
      String[] words = student.split(" ");
      table.put(new Put(bytes(words[0]), ++time)
              .addColumn(F, AGE, bytes(words[1]))
              .addColumn(F, NAME, bytes(words[2])));
    }
    table.put(new Put(bytes("y1"), 9).addColumn(G, Q, Bytes.toBytes(42L)));
    table.put(new Put(bytes("z1"), 9).addColumn(G, bytes("price"), Bytes.toBytes(new BigDecimal("2.50"))));
  }

  private String rows(Filter filter) throws Exception {
    return keys(new Scan().setFilter(filter));
  }

  private String ofAnn(Filter filter) throws Exception {
    return cells(table.get(new Get(bytes("a1")).setFilter(filter)));
  }

  private static BinaryComparator binary(String text) {
    return new BinaryComparator(bytes(text));
  }

  public void rowsAreChosenByKey() throws Exception {
    same(rows(new PrefixFilter(bytes("a"))), "a1 a2");
    same(rows(new RowFilter(GREATER, binary("x1"))), "y1 z1");
    same(rows(new InclusiveStopFilter(bytes("a2"))), "a1 a2");
    same(rows(new PageFilter(1)), "a1 x1");
    same(rows(new RandomRowFilter(-1)), "");
    same(rows(new FuzzyRowFilter(List.of(new Pair<>(bytes("?2"), new byte[] {1, 0})))), "a2");
    same(rows(new MultiRowRangeFilter(
             new ArrayList<>(List.of(new MultiRowRangeFilter.RowRange("a2", true, "b1", false),
                 new MultiRowRangeFilter.RowRange("x1", false, "y1", true))))),
        "a2 y1");
  }

  public void rowsAreChosenByValue() throws Exception {
    SingleColumnValueFilter adults = new SingleColumnValueFilter(F, AGE, GREATER_OR_EQUAL, bytes("21"));
    same(rows(adults), "a2 x1 y1 z1");
    adults.setFilterIfMissing(true);
    same(rows(adults), "a2 x1");
    same(rows(new ColumnValueFilter(F, AGE, LESS, bytes("19"))), "a1");
    same(rows(new TimestampsFilter(List.of(2L, 3L))), "a2 b1");
    same(rows(new DependentColumnFilter(F, AGE, false, EQUAL, binary("19"))), "b1");
    same(ofAnn(new SingleColumnValueExcludeFilter(F, AGE, EQUAL, bytes("18"))), "f:name=Ann");
  }

  public void columnsAreChosen() throws Exception {
    same(rows(new FamilyFilter(EQUAL, binary("g"))), "y1 z1");
    same(ofAnn(new QualifierFilter(NOT_EQUAL, binary("age"))), "f:name=Ann");
    same(ofAnn(new ColumnPrefixFilter(bytes("na"))), "f:name=Ann");
    same(ofAnn(new MultipleColumnPrefixFilter(new byte[][] {bytes("ag"), bytes("zz")})), "f:age=18");
    same(ofAnn(new ColumnRangeFilter(AGE, false, null, true)), "f:name=Ann");
    same(ofAnn(new ColumnCountGetFilter(1)), "f:age=18");
    same(ofAnn(new ColumnPaginationFilter(1, 1)), "f:name=Ann");
    same(ofAnn(new FirstKeyOnlyFilter()), "f:age=18");
    same(ofAnn(new KeyOnlyFilter()), "f:age= f:name=");
  }

  public void comparatorsCompare() throws Exception {
    same(rows(new ValueFilter(EQUAL, new SubstringComparator("OB"))), "a2");
    same(rows(new ValueFilter(EQUAL, new RegexStringComparator("^张.$"))), "b1");
    same(rows(new ValueFilter(EQUAL, new BinaryPrefixComparator(bytes("1")))), "a1 b1");
    same(rows(new RowFilter(EQUAL, new BinaryComponentComparator(bytes("2"), 1))), "a2");
    same(rows(new RowFilter(NOT_EQUAL, new BitComparator(bytes("b1"), BitComparator.BitwiseOp.XOR))), "b1");
    same(rows(new ColumnValueFilter(G, Q, GREATER, new LongComparator(41))), "y1");
    same(rows(new ColumnValueFilter(
             G, bytes("price"), EQUAL, new BigDecimalComparator(new BigDecimal("2.5")))),
        "z1");
    same(rows(new SingleColumnValueFilter(F, AGE, EQUAL, new NullComparator())), "y1 z1");
  }

  public void filtersCombine() throws Exception {
    Filter is21 = new ValueFilter(EQUAL, binary("21"));
    same(rows(new FilterList(new PrefixFilter(bytes("a")), is21)), "a2");
    same(rows(new FilterList(FilterList.Operator.MUST_PASS_ONE, new PrefixFilter(bytes("b")), is21)),
        "a2 b1 x1");
    same(rows(new FilterList()), "a1 a2 b1 x1 y1 z1");
    same(rows(new SkipFilter(new ValueFilter(NOT_EQUAL, binary("21")))), "a1 b1 y1 z1");
    same(keys(new Scan()
                 .withStopRow(bytes("m"))
                 .setFilter(new WhileMatchFilter(new RowFilter(NOT_EQUAL, binary("a2"))))),
        "a1");
    same(rows(new ParseFilter().parseFilterString("PrefixFilter('a') AND ValueFilter(=, 'substring:nn')")),
        "a1");
  }

  public void anUnknownFilterIsRefusedByName() {
    same(fails(DoNotRetryIOException.class, () -> ofAnn(new OwnFilter())).getMessage().contains("OwnFilter"),
        true);
  }
}
