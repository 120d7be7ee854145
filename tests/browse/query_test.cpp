#include <QFile>
#include <QTemporaryDir>

#include "browse/completion.h"
#include "browse/filter_rules.h"
#include "browse/notebook.h"
#include "browse/plan.h"
#include "filter/language.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::browse {

class RowQueryTest : public QObject {
  Q_OBJECT

  static QueryPlan planOf(const RowQuery& query) {
    const std::vector<RegionLocation> regions = {
        {{"t", "", "c"}}, {{"t", "c", "f"}}, {{"t", "f", "m"}}, {{"t", "m", ""}}};
    return planQuery(query, testing::must(select("t", query)), regions);
  }

  static std::string narrowed(const Bytes& filter) {
    const auto narrower = planOf({.filter = filter}).narrower;
    if (!narrower) return "none";
    return escapeBytes(narrower->keys.front()) +
           (narrower->keys.size() == 1 ? "*" : ".." + escapeBytes(narrower->keys[1]));
  }

  static std::string choices(std::string_view typed) {
    std::string text;
    for (const std::string& choice :
         completeFilter(typed, {{"a", "b"}, {{"a", "it's"}, {"a", "name"}, {"b", "x"}}}).choices)
      text += choice + '|';
    return text;
  }

 private slots:
  void countsTheRegionsTouched() {
    QCOMPARE(planOf({}).regionsTouched, 4U);
    QCOMPARE(planOf({.keys = {"e"}}).regionsTouched, 1U);
    QCOMPARE(planOf({RowQuery::By::Range, {"c", "m"}}).regionsTouched, 2U);
    QCOMPARE(planOf({RowQuery::By::Range, {"e", ""}}).regionsTouched, 3U);
    QCOMPARE(planOf({RowQuery::By::Keys, {"a", "b", "m"}}).regionsTouched, 2U);
    QVERIFY(planOf({.filter = "ValueFilter(=, 'binary:x')"}).filtersWholeTable);
    QVERIFY(!planOf({.keys = {"e"}, .filter = "ValueFilter(=, 'binary:x')"}).filtersWholeTable);
  }

  void offersTheRangeThatAFilterKeeps() {
    QCOMPARE(narrowed("PrefixFilter('ab') AND ValueFilter(=, 'binary:x')"), "ab*");
    QCOMPARE(narrowed("PrefixFilter('d') OR RowFilter(=, 'binaryprefix:a')"), "a..e");
    QCOMPARE(narrowed("RowFilter(>, 'binary:c') AND RowFilter(<=, 'binaryprefix:g')"), "c\\x00..h");
    QCOMPARE(narrowed("RowFilter(=, 'regexstring:^user1?.*')"), "user*");
    for (const char* wide : {"PrefixFilter('a') OR ValueFilter(=, 'binary:x')", "RowFilter(!=, 'binary:a')",
                             "RowFilter(=, 'regexstring:^a|b')", "RowFilter(=, 'regexstringnocase:^a')",
                             "RowFilter(=, 'substring:a')", "SKIP PrefixFilter('a')"})
      QCOMPARE(narrowed(wide), "none");
    QVERIFY(!planOf({.keys = {"ab"}, .filter = "PrefixFilter('a')"}).narrower);
  }

  void refusesAQueryThatCannotBeMeant() {
    for (const RowQuery& query :
         std::vector<RowQuery>{{RowQuery::By::Range, {"b", "a"}},
                               {RowQuery::By::Range, {"a", "a"}},
                               {RowQuery::By::Key, {Bytes(40000, 'k')}},
                               {RowQuery::By::Keys, std::vector<Bytes>(kMaxListedKeys + 1, "k")},
                               {.timeRange = {5, 4}},
                               {.filter = "NoSuchFilter()"}})
      VERIFY_FAILS(select("t", query), ErrorCode::InvalidArgument);
  }

  void theBuilderAndTheLanguageAgree() {
    for (const char* text :
         {"SingleColumnValueFilter('a', 'q', >=, 'binary:it''s', true, true)",
          "SingleColumnValueFilter('a', 'q', =, 'regexstring:^\\d+') OR PrefixFilter('p')",
          "ColumnPrefixFilter('c') AND FamilyFilter(!=, 'binary:b') AND ValueFilter(=, 'substring:x')",
          "(PrefixFilter('a') OR PageFilter(3)) AND (SKIP ValueFilter(!=, 'substring:x'))",
          "SingleColumnValueFilter('a', 'q', =, 'binary:x', true, false)", "RowFilter(<, 'binaryprefix:m')"})
      QCOMPARE(testing::must(testing::must(Rules::parse(text)).text()), text);

    const Rules rules =
        testing::must(Rules::parse("SingleColumnValueFilter('a','q',<,'binary:5') OR KeyOnlyFilter()"));
    QVERIFY(rules.any);
    QVERIFY(rules.rules.at(0) == (Rule{Rule::Subject::ColumnValue, {"a", "q"}, Rule::Test::Less, "5", true}));
    QCOMPARE(rules.rules.at(1).subject, Rule::Subject::Language);
  }

  void completesEachPlaceInAFilter() {
    QCOMPARE(choices("pre"), "PrefixFilter(|");
    QCOMPARE(choices("(KeyOnlyFilter() "), "AND |OR |");
    QCOMPARE(choices("KeyOnlyFilter() AND fi"), "FirstKeyOnlyFilter()|");
    QCOMPARE(choices("ColumnValueFilter("), "'a', |'b', |");
    QCOMPARE(choices("ColumnValueFilter('a', "), "'it''s', |'name', |");
    QCOMPARE(choices("ColumnValueFilter('a', 'x, (y', <"), "<, |<=, |");
    QCOMPARE(choices("ValueFilter(=, 'bin"), "'binary:|'binaryprefix:|");
    QCOMPARE(choices("ValueFilter(=, 'binary:a b"), "");
    QCOMPARE(completeFilter("RowFilter(=, 'b", {}).replaced, 2U);
    QCOMPARE(completeFilter("RowFilter(=, 'b", {}).usage, "RowFilter(op, 'comparator')");
    QCOMPARE(completeColumns("b, a:n", {{"a"}, {{"a", "n,m"}}}).choices.at(0), "a:n\\x2Cm");

    // The parser knows every filter that is offered: what it misses then is only the arguments.
    for (const std::string& choice : completeFilter("", {}).choices) {
      const auto parsed = filter::parseFilter(choice + (choice.ends_with(')') ? "" : ")"));
      QVERIFY2(parsed || parsed.error().message.find("not supported") == std::string::npos, choice.c_str());
    }
  }

  void notesAreKeptByCluster() {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("deep/tables.db").toStdString();
    const RowQuery query{RowQuery::By::Keys,    {"\xFF", "京"}, {"a", "b:\x01"}, {3, 9}, 4,
                         "PrefixFilter('\x80')"};
    const NoteKey saved{"ns:t", "saved query", Bytes("\0\xFF", 2)};
    const NoteKey gone{"t", "history", "x"};
    QVERIFY(testing::must(Notebook(file, "one").read()).empty());
    VERIFY_OK(Notebook(file, "one").write({{saved, saveQuery(query)}, {gone, "1"}, {gone, std::nullopt}}));
    VERIFY_OK(Notebook(file, "two").write({{saved, "other"}}));
    const Notes notes = testing::must(Notebook(file, "one").read());
    QCOMPARE(notes.size(), 1U);
    QVERIFY(testing::must(loadQuery(notes.at(saved))) == query);
    VERIFY_FAILS(loadQuery("{}"), ErrorCode::Corrupt);
  }

  void theFirstFormatOpensAndANewerOneIsLeftAlone() {
    const QTemporaryDir folder;
    QFile file(folder.filePath("tables.db"));
    QVERIFY(QFile::copy(QString::fromStdString(testing::sourcePath("tests/browse/tables-1.db")),
                        file.fileName()));
    const Notebook notebook(file.fileName().toStdString(), "hbase://zk");
    const Notes notes = testing::must(notebook.read());
    QCOMPARE(notes.at({"t", "decoder", "f:\x01"}), "long");
    QCOMPARE(testing::must(loadQuery(notes.at({"t", "saved query", "late"}))).keys.at(1), "m\xFF");

    // SQLite keeps user_version in bytes 60 to 63.
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(63) && file.putChar(2) && file.flush() &&
            file.seek(0));
    const QByteArray newer = file.readAll();
    VERIFY_FAILS(notebook.read(), ErrorCode::NewerFormat);
    VERIFY_FAILS(notebook.write({{{"t", "history", "x"}, "1"}}), ErrorCode::NewerFormat);
    QVERIFY(file.seek(0) && file.readAll() == newer);
  }
};

ROWSCOPE_TEST(RowQueryTest)

}  // namespace rowscope::browse

#include "query_test.moc"
