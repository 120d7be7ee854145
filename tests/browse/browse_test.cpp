#include "browse/catalog.h"
#include "browse/schema_edit.h"
#include "connect/connect.h"
#include "script/run.h"
#include "support/drop_table.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::browse {

using testing::must;

class BrowseTest : public QObject {
  Q_OBJECT

  virtual std::string address() const { return "temp:"; }

  std::shared_ptr<client::Client> client_;
  TableName table_ = testing::uniqueName("browse");

 private slots:
  void initTestCase() {
    client_ = must(connect::open(address())).client;
    must(createTable(*client_, {table_, {{"a", {{"VERSIONS", "3"}, {"OWNER", "maps"}}}, {"b"}}},
                     {"p2", "wide2"}));
  }
  void cleanupTestCase() { VERIFY_OK(testing::dropTable(*client_, table_)); }

  void aFamilyEditKeepsUnknownAttributes() {
    FamilySchema expected = must(client_->call(api::DescribeTable{.table = table_})).families[0];
    VERIFY_OK(script::run(*client_, script::AlterTable{table_, {{"a", {{"VERSIONS", "10"}}}}}));
    expected.attributes["VERSIONS"] = "10";
    const Catalog catalog = must(readCatalog(*client_, {}));
    QVERIFY(catalog.find(table_)->enabled());
    QVERIFY(catalog.find(table_)->schema.families[0] == expected);
    QCOMPARE(expected.attribute("OWNER"), "maps");
  }
};

ROWSCOPE_TEST(BrowseTest)

class BrowseOnHBaseTest : public BrowseTest {
  Q_OBJECT

  std::string address() const override { return testing::refereeAddress(); }
};

ROWSCOPE_HBASE_TEST(BrowseOnHBaseTest)

}  // namespace rowscope::browse

#include "browse_test.moc"
