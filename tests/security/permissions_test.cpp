#include <QRegularExpression>

#include "security/secured_cluster.h"
#include "support/files.h"

namespace rowscope::security {
namespace {

template <class T>
std::string denialIn(const Result<T>& result) {
  if (result) return "it was allowed";
  return result.error().code == ErrorCode::AccessDenied ? result.error().message
                                                        : std::string(nameOf(result.error().code));
}

std::string permissionsScript(const std::string& prefix) {
  const std::string text =
      testing::fileContents(testing::sourcePath("tests/security/samples/permissions.hbase"));
  return QString::fromStdString(text).replace("PFX", prefix.c_str()).toStdString();
}

/// Without times, generated names and our hints.
QStringList comparableOutput(const std::string& output, const std::string& prefix) {
  QString text = QString::fromStdString(output).replace(prefix.c_str(), "PFX");
  text.remove(QRegularExpression(R"((?m)^(Took .*|Hint: .*|    groups: .*|=> nil|)\n)"));
  return text.trimmed().split('\n');
}

/// What the stock shell prints for the script. StockPermissionsTest keeps it honest.
QStringList stockOutput() {
  return comparableOutput(
      testing::fileContents(testing::sourcePath("tests/security/samples/permissions.out")), "PFX");
}

}  // namespace

class PermissionsTest : public QObject {
  Q_OBJECT

  const SecuredCluster cluster_;

 private slots:
  void aReaderCanWork() {
    const ScratchTable table(cluster_.clientOf("admin"));
    const ScratchTable hidden(table.admin);
    must(table.admin->mutate(table.name, Mutation::put("r").add("f", "q", "v")));
    const auto bob = cluster_.clientOf("bob");
    VERIFY_FAILS(bob->scanAll(table.name, {}), ErrorCode::AccessDenied);
    table.grant("bob", *bob, api::Right::Read);

    const auto tables = must(bob->call(api::ListTables{}));
    QCOMPARE(std::ranges::count(tables, TableSchema{table.name}), 1);
    QCOMPARE(std::ranges::count(tables, hidden.name, &TableSchema::name), 0);

    VERIFY_CONTAINS(denialIn(bob->mutate(table.name, Mutation::put("r").add("f", "q", "w"))), "action=WRITE");
    const auto batch = bob->batch(table.name, {Mutation::put("r").add("f", "q", "w")});
    VERIFY_FAILS(batch.front(), ErrorCode::AccessDenied);
    VERIFY_CONTAINS(denialIn(bob->call(api::DisableTable{.table = table.name})), "action=CREATE");
    VERIFY_CONTAINS(denialIn(bob->call(api::Balance{})), "action=ADMIN");
    VERIFY_CONTAINS(denialIn(bob->call(api::SetBalancer{})), "action=ADMIN");
    VERIFY_CONTAINS(
        denialIn(bob->call(api::MoveRegion{.region = must(bob->regions(table.name)).front().region})),
        "action=ADMIN");
    VERIFY_CONTAINS(denialIn(bob->call(api::TakeSnapshot{.name = "s", .table = table.name})), "action=ADMIN");
    VERIFY_CONTAINS(denialIn(bob->call(api::CreateTable{.schema = {"own", {{.name = "f"}}}})),
                    "action=CREATE");
    VERIFY_CONTAINS(denialIn(bob->compact(table.name, {})), "action=CREATE");
    VERIFY_CONTAINS(denialIn(bob->flush(table.name)), "action=CREATE");
    VERIFY_FAILS(bob->call(api::Grant{.permission = {"bob", {}, {api::Right::Admin}}}),
                 ErrorCode::AccessDenied);

    QCOMPARE(must(bob->scanAll(table.name, {})).size(), 1U);
    const RegionLocation region = must(bob->regions(table.name)).front();
    QCOMPARE(must(bob->call(region.server, api::GetRegionLoads{.table = table.name})).size(), 1U);
    QCOMPARE(must(bob->call(api::GetClusterStatus{})).servers.size(), 2U);

    cluster_.kinit("bob");
    const auto shell = cluster_.cli(
        {"shell", "-n"}, fmt::format("list\nscan '{0}'\nget '{0}', 'r'\ncount '{0}'\n", table.name.text()));
    QVERIFY2(shell.exitCode == 0, (shell.out + shell.err).c_str());
    VERIFY_CONTAINS(shell.out, table.name.text() + '\n');
    const auto spaces = cluster_.cli(
        {"shell", "-n"}, "list_namespace\nlist_namespace_tables 'default'\ndescribe_namespace 'default'\n");
    VERIFY_CONTAINS(spaces.out, "NAMESPACE\ndefault\n");
    VERIFY_CONTAINS(spaces.out, table.name.text() + '\n');
    VERIFY_CONTAINS(spaces.out + spaces.err, "action=ADMIN");
    const auto exported = cluster_.cli({"export", table.name.text(), cluster_.scratch("rows.csv")});
    QVERIFY2(exported.exitCode == 0, exported.err.c_str());
  }

  void aWriterCanImport() {
    const ScratchTable table(cluster_.clientOf("admin"));
    table.grant("alice", *cluster_.clientOf("alice"), api::Right::Write);
    cluster_.kinit("alice");
    const auto imported =
        cluster_.cli({"import", table.name.text(), cluster_.write("in.csv", "key,f:q\na,1\n"), "--key",
                      "{key}", "--family", "g"});
    QVERIFY2(imported.exitCode == 0, imported.err.c_str());
    QCOMPARE(must(table.admin->scanAll(table.name, {})).size(), 1U);
  }

  void aReadOnlyProfileGrantsNothing() {
    connect::Profile profile = cluster_.profileOf("admin");
    profile.readOnly = true;
    const auto client = must(connect::open(profile)).client;
    VERIFY_FAILS(client->call(api::Grant{.permission = {"bob", {}, {api::Right::Read}}}),
                 ErrorCode::ReadOnly);
    VERIFY_FAILS(client->call(api::Revoke{.user = "bob"}), ErrorCode::ReadOnly);
  }

  void theShellPrintsWhatTheStockOneDoes() {
    cluster_.kinit("admin");
    const std::string prefix = testing::uniqueName("acl");
    const auto ours = cluster_.cli({"shell", cluster_.write("script.hbase", permissionsScript(prefix))});
    QCOMPARE(comparableOutput(ours.out, prefix), stockOutput());
  }

  void aSlipOfTheFingerGrantsNothing() {
    cluster_.kinit("admin");
    for (const auto& [command, refusal] : {std::pair("grant 'eve', 'Rw'\n", "a letter other than"),
                                           {"grant 'eve', 'R', '@default', 'f'\n", "needs a table"},
                                           {"grant 'eve', 'R', nil, 'f'\n", "needs a table"},
                                           {"grant 't', {'eve' => 'R'}, {}\n", "single cells"}}) {
      const auto output = cluster_.cli({"shell", "-n"}, command);
      VERIFY_CONTAINS(output.out + output.err, refusal);
    }
    QVERIFY(cluster_.cli({"shell", "-n"}, "user_permission\nuser_permission '@.*'\n").out.find("eve") ==
            std::string::npos);
  }
};

ROWSCOPE_TEST(PermissionsTest)

class StockPermissionsTest : public QObject {
  Q_OBJECT

 private slots:
  void theSampleIsTheStockShellsOutput() {
    // The stock shell has no TLS.
    const SecuredCluster cluster("kerberos");
    cluster.kinit("admin");
    const std::string prefix = testing::uniqueName("acl");
    const std::string quiet =
        "conf.verbose = false; conf.prompt_mode = :NULL; conf.return_format = \"=> %s\\n\"; puts "
        "\"\\nSTART\"\n";
    const auto stock = testing::devHBase({"shell", "--name", "kerberos"}, quiet + permissionsScript(prefix));
    QVERIFY2(stock.exitCode == 0, stock.err.c_str());
    QCOMPARE(comparableOutput(stock.out.substr(stock.out.find("\nSTART\n") + 7), prefix), stockOutput());
  }
};

ROWSCOPE_LONG_TEST(StockPermissionsTest)

}  // namespace rowscope::security

#include "permissions_test.moc"
