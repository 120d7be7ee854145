#include "filter/comparators.h"
#include "filter/evaluator.h"
#include "support/test.h"

namespace rowscope::filter {

class ComparatorsTest : public QObject {
  Q_OBJECT

  /// `yes`, `no`, or why the comparison cannot be made.
  static std::string keeps(BytesView stored, CompareOp op, const Comparator& comparator) {
    const auto evaluator = makeEvaluator({ValueFilter{{op, comparator}}}, false);
    if (!evaluator) return evaluator.error().message;
    const Verdict verdict = (*evaluator)->filterCell({.value = stored});
    if (const Error* failure = (*evaluator)->failure()) return failure->message;
    return verdict == Verdict::Include ? "yes" : "no";
  }

  static std::string finds(const std::string& pattern, BytesView text, int flags = Comparator::kDotAll) {
    return keeps(text, CompareOp::Equal, regexComparator(pattern, flags));
  }

  static Comparator decimal(std::string_view text) { return testing::must(bigDecimalComparator(text)); }

 private slots:
  void decimalsAreEncodedAsInJava() {
    QCOMPARE(toHex(decimal("0").value), "0000000000");
    QCOMPARE(toHex(decimal("1.28").value), "000000020080");
    QCOMPARE(toHex(decimal("-1.28").value), "0000000280");
    QCOMPARE(toHex(decimal("-129").value), "00000000ff7f");
    QCOMPARE(toHex(decimal("+.5E+3").value), "fffffffe05");
    for (const char* text : {"", "-", ".", "1.2.3", "1e", "1e--1", "0x10", " 1", "1e99999999999"}) {
      VERIFY_FAILS(bigDecimalComparator(text), ErrorCode::InvalidArgument);
    }
  }

  void decimalsCompareByValueWhateverTheirScale() {
    const std::vector<const char*> rising{"-1e2000000000",
                                          "-256",
                                          "-2.5",
                                          "-2",
                                          "-1e-9",
                                          "0",
                                          "1e-2000000000",
                                          "0.19",
                                          "0.2",
                                          "10",
                                          "18446744073709551616",
                                          "1e2000000000"};
    for (size_t i = 0; i < rising.size(); ++i) {
      for (size_t j = 0; j < rising.size(); ++j) {
        QCOMPARE(keeps(decimal(rising[i]).value, CompareOp::Less, decimal(rising[j])), i < j ? "yes" : "no");
      }
    }
    QCOMPARE(keeps(decimal("10.00").value, CompareOp::Equal, decimal("1e1")), "yes");
    QCOMPARE(keeps(decimal("-0.0").value, CompareOp::Equal, decimal("0e5")), "yes");
  }

  void aValueOfTheWrongSizeFailsTheRead() {
    VERIFY_CONTAINS(keeps("42", CompareOp::Equal, longComparator(42)), "8 bytes, and met one of 2");
    VERIFY_CONTAINS(keeps("42", CompareOp::Equal, decimal("42")), "met one of 2");
    VERIFY_CONTAINS(keeps(Bytes(1 << 20, '1'), CompareOp::Equal, decimal("42")), "5 to 1024 bytes");
  }

  void aComponentPastTheEndIsShort() {
    QCOMPARE(keeps("abc", CompareOp::Equal, binaryComponentComparator("bc", 1)), "yes");
    QCOMPARE(keeps("abc", CompareOp::Less, binaryComponentComparator("cd", 2)), "yes");
    QCOMPARE(keeps("abc", CompareOp::Less, binaryComponentComparator("a", 9)), "yes");
    VERIFY_CONTAINS(keeps("abc", CompareOp::Less, binaryComponentComparator("a", -1)), "negative offset");
  }

  void patternsAreReadAsJavaReadsThem() {
    QCOMPARE(finds(R"(^\u6c49\uD83D\uDE00$)", "汉😀"), "yes");
    QCOMPARE(finds(R"(^\p{Upper}[\p{Digit}x]\P{Alpha}\p{IsHan}$)", "A1-汉"), "yes");
    QCOMPARE(finds(R"(\p{Upper})", "É"), "no");
    QCOMPARE(finds(R"(^\0141\Q[&&[\E$)", "a[&&["), "yes");
    QCOMPARE(finds("^[:a:]+$", "a:"), "yes");
    QCOMPARE(finds("^\uFFFD$", "\xFF"), "yes");
  }

  void flagsAreJavas() {
    QCOMPARE(finds("a.b", "a\nb"), "yes");
    QCOMPARE(finds("a.b", "a\rb", 0), "no");
    QCOMPARE(finds("^b", "a\nb", 8), "yes");
    QCOMPARE(finds("a.", "ab", 16), "no");
    QCOMPARE(finds("a b # comment", "ab", 4), "yes");
    QCOMPARE(finds("aé", "Aé", 2), "yes");
    QCOMPARE(finds("aé", "AÉ", 2), "no");
    QCOMPARE(finds("aé", "AÉ", 2 | 64), "yes");
  }

  void aCharsetDecodesTheValue() {
    Comparator comparator = regexComparator("^汉$");
    comparator.charset = "GBK";
    QCOMPARE(keeps("\xBA\xBA", CompareOp::Equal, comparator), "yes");
    comparator.charset = "runes";
    QCOMPARE(keeps("", CompareOp::Equal, comparator), "unknown charset runes");
  }

  void whatWouldBeMisreadIsRefusedByName() {
    VERIFY_CONTAINS(finds("[a-z&&[^b]]", "b"), "intersections of character classes are not supported");
    VERIFY_CONTAINS(finds("a", "a", 128), "CANON_EQ");
    VERIFY_CONTAINS(finds("(*LIMIT_MATCH=1)a", "a"), "dangling");
    VERIFY_CONTAINS(finds(std::string(40'000, 'a'), "a"), "at most 32000 bytes");
  }

  void runawayBacktrackingFailsButALongMatchDoesNot() {
    VERIFY_CONTAINS(finds("^(a+)+$", Bytes(60, 'a') + '!'), "backtracks too much");
    QCOMPARE(finds("^(a|b)*$", Bytes(20'000, 'a')), "yes");
  }
};

ROWSCOPE_TEST(ComparatorsTest)

}  // namespace rowscope::filter

#include "comparators_test.moc"
