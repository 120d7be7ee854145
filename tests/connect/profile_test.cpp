#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <fstream>

#include "connect/connect.h"
#include "support/cli.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::connect {

class ProfileTest : public QObject {
  Q_OBJECT

  std::filesystem::path path(const std::string& name) const {
    return std::filesystem::path(folder_->path().toStdString()) / name;
  }

  Result<std::string> addressOf(const std::map<std::string, std::string>& settings,
                                const std::string& extra = {}) const {
    std::ofstream file(path("hbase-site.xml"));
    file << "<?xml version='1.0'?><configuration>" << extra;
    for (const auto& [name, value] : settings)
      file << fmt::format("<property><name>{}</name><value>{}</value></property>", name, value);
    file << "</configuration>" << std::flush;
    RS_LET(auto site, readSiteFile(path("hbase-site.xml")));
    return std::move(site.address);
  }

  static testing::ProgramOutput profileCommand(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "profile");
    return testing::runCli(arguments);
  }

  std::unique_ptr<QTemporaryDir> folder_;

 private slots:
  void init() {
    folder_ = std::make_unique<QTemporaryDir>();
    qputenv("XDG_CONFIG_HOME", path("config").c_str());
    qputenv("XDG_DATA_HOME", path("data").c_str());
  }

  void onlyRealClustersStartReadOnly() {
    QVERIFY(newProfile("p", "hbase://zk").readOnly);
    QVERIFY(newProfile("p", "conf/hbase-site.xml").readOnly);
    QVERIFY(!newProfile("p", "sandbox:data").readOnly);
    QVERIFY(!testing::must(resolve("hbase://zk")).readOnly);
    QCOMPARE(testing::must(resolve("")).address, "sandbox:" + path("data/rowscope/sandbox").string());
  }

  void keepsEveryField() {
    const ProfileStore store;
    QVERIFY(testing::must(store.list()).empty());
    QVERIFY(!std::filesystem::exists(ProfileStore::defaultFile()));

    const Profile production{
        .name = "生产 'x'; --",
        .colour = "#aa00FF",
        .address = "hbase://a,b/x",
        .readOnly = true,
        .hostMap = {{"a", "b:1"}, {"c:2", "d"}},
        .proxy = "localhost:1080",
        .security = {.login = "kerberos", .keytab = "/k", .protection = "privacy", .tls = "on"}};
    Profile lab = newProfile("lab", "temp:");
    VERIFY_OK(store.add(production));
    VERIFY_OK(store.add(lab));
    QVERIFY(testing::must(ProfileStore().list()) == (std::vector{lab, production}));
    QVERIFY(testing::must(resolve(production.name)) == production);

    VERIFY_FAILS(store.add(lab), ErrorCode::InvalidArgument);
    VERIFY_FAILS(store.update(production.name, lab), ErrorCode::InvalidArgument);
    QVERIFY(testing::must(store.list()) == (std::vector{lab, production}));

    lab.name = "class";
    VERIFY_OK(store.update("lab", lab));
    VERIFY_OK(store.remove(production.name));
    VERIFY_FAILS(store.remove(production.name), ErrorCode::InvalidArgument);
    const Profile again = newProfile(production.name, "hbase://zk");
    VERIFY_OK(store.add(again));
    QVERIFY(testing::must(store.list()) == (std::vector{lab, again}));
  }

  void refusesMalformedProfiles() {
    const std::vector<Profile> profiles = {
        {.name = "", .address = "temp:"},
        {.name = "a/b", .address = "temp:"},
        {.name = "temp:", .address = "temp:"},
        {.name = "a\nb", .address = "temp:"},
        {.name = "p", .colour = "red", .address = "temp:"},
        {.name = "p", .address = "localhost:2181"},
        {.name = "p", .address = "sandbox:"},
        {.name = "p", .address = "temp:x"},
        {.name = "p", .address = "hbase://zk:x"},
        {.name = "p", .address = "hbase://zk", .proxy = ":1"},
        {.name = "p.pass", .address = "temp:"},
        {.name = "p", .address = "temp:", .security = {.tls = "on"}},
        {.name = "p", .address = "hbase://zk", .security = {.pass = "a.pass"}},
        {.name = "p", .address = "hbase://zk", .security = {.tls = "yes"}},
        {.name = "p", .address = "hbase://zk", .security = {.keytab = "without-kerberos"}},
        {.name = "p", .address = "hbase://zk", .security = {.authorities = "without-tls"}},
        {.name = "p", .address = "hbase://zk", .security = {.login = "kerberos", .protection = "privacy,"}},
        {.name = "p", .address = "temp:", .proxy = "localhost:1"}};
    for (const Profile& profile : profiles)
      VERIFY_FAILS(ProfileStore().add(profile), ErrorCode::InvalidArgument);
    VERIFY_CONTAINS(resolve("localhost:2181").error().message, "hbase://HOST");
  }

  void leavesANewerOrDamagedFileAlone() {
    const ProfileStore store;
    VERIFY_OK(store.add(newProfile("p", "temp:")));
    // SQLite keeps user_version as an int32 at byte 60, and its name at byte 0.
    for (const auto& [offset, code] :
         {std::pair(63, ErrorCode::NewerFormat), std::pair(0, ErrorCode::Disk)}) {
      std::fstream(ProfileStore::defaultFile()).seekp(offset).put(3);
      const std::string before = testing::fileContents(ProfileStore::defaultFile());
      VERIFY_FAILS(store.list(), code);
      VERIFY_FAILS(store.add(newProfile("q", "temp:")), code);
      VERIFY_FAILS(store.remove("p"), code);
      QVERIFY(testing::fileContents(ProfileStore::defaultFile()) == before);
    }
  }

  void opensAndUpgradesVersion1() {
    const ProfileStore store(path("old.db"));
    std::filesystem::copy_file(testing::sourcePath("tests/connect/samples/profiles-1.db"), path("old.db"));
    const std::string before = testing::fileContents(path("old.db"));
    Profile profile = testing::must(store.find("prod"));
    QCOMPARE(profile.hostMap.at("rs1"), "10.0.0.1");
    QVERIFY(testing::fileContents(path("old.db")) == before);

    profile.security = {.login = "kerberos", .keytab = "relative.keytab"};
    VERIFY_OK(store.update("prod", profile));
    profile.security.keytab = std::filesystem::current_path() / "relative.keytab";
    QVERIFY(testing::must(store.find("prod")) == profile);
  }

  void readsASiteFilesSecurity() {
    VERIFY_OK(addressOf({{"hbase.security.authentication", " KERBEROS "},
                         {"hbase.regionserver.kerberos.principal", "rs/_HOST@A"},
                         {"hbase.master.kerberos.principal", "m/_HOST@A"},
                         {"hbase.rpc.protection", "Privacy, integrity"},
                         {"hbase.ipc.client.fallback-to-simple-auth-allowed", "true"},
                         {"hbase.client.netty.tls.enabled", "true"},
                         {"hbase.client.netty.tls.verify.server.hostname", "no idea"},
                         {"hbase.rpc.tls.truststore.location", "/my trust.p12"}}));
    const Profile own{.address = path("hbase-site.xml"), .security = {.masterPrincipal = "own"}};
    const Security expected{.login = "kerberos-or-simple",
                            .serverPrincipal = "rs/_HOST@A",
                            .masterPrincipal = "own",
                            .protection = "privacy,integrity",
                            .tls = "on",
                            .authorities = "/my trust.p12"};
    QVERIFY(testing::must(withFileRead(own)).security == expected);

    QCOMPARE(profileCommand({"add", "p", own.address, "--master-principal", "own"}).exitCode, 0);
    QCOMPARE(profileCommand({"set", "p", "--address", "hbase://other"}).exitCode, 0);
    QVERIFY(testing::must(resolve("p")).security == expected);
    QCOMPARE(profileCommand({"set", "p", "--tls", "off"}).exitCode, 2);
    QCOMPARE(profileCommand({"set", "p", "--tls", "", "--ca", ""}).exitCode, 0);
    QCOMPARE(testing::must(resolve("p")).security.authorities, "");
  }

  void readsSiteFiles() {
    QCOMPARE(testing::must(addressOf({})), "hbase://127.0.0.1:2181");
    QCOMPARE(testing::must(addressOf({{"hbase.zookeeper.quorum", "\n a.${domain},\n b:2183, "},
                                      {"domain", "lan"},
                                      {"hbase.zookeeper.property.clientPort", "2182"},
                                      {"zookeeper.znode.parent", "/hbase-unsecure"}})),
             "hbase://a.lan:2182,b:2183/hbase-unsecure");
    QCOMPARE(testing::must(
                 addressOf({{"hbase.client.registry.impl", "org.apache.hadoop.hbase.client.MasterRegistry"},
                            {"hbase.masters", "m1,m2:1"}})),
             "hbase://m1:16000,m2:1");
    QCOMPARE(testing::must(addressOf(
                 {{"hbase.client.registry.impl", "org.apache.hadoop.hbase.client.RpcConnectionRegistry"},
                  {"hbase.client.bootstrap.servers", "s:16020"}})),
             "hbase://s:16020");

    std::ofstream(path("zk.xml"))
        << "<configuration><property name='hbase.zookeeper.quorum' value='included'/></configuration>";
    QCOMPARE(testing::must(addressOf({}, "<xi:include href='zk.xml'/>")), "hbase://included:2181");
  }

  void refusesSiteFilesThatItCannotHonour() {
    VERIFY_CONTAINS(addressOf({{"hbase.security.authentication", "digest"}}).error().message, "'digest'");
    VERIFY_FAILS(addressOf({{"hbase.client.netty.tls.enabled", "true"}, {"hbase.rpc.tls.ocsp", "true"}}),
                 ErrorCode::Unsupported);
    VERIFY_CONTAINS(addressOf({{"hbase.zookeeper.quorum", "${hbase.zookeeper.quorum}"}}).error().message,
                    "${");
    VERIFY_CONTAINS(addressOf({}, "<xi:include href='hbase-site.xml'/>").error().message, "includes");
    VERIFY_CONTAINS(addressOf({}, "<property>").error().message, "at byte");
    VERIFY_CONTAINS(readSiteFile(path("missing.xml")).error().message, "No such file");
    VERIFY_CONTAINS(readSiteFile(path("")).error().message, "sandbox:DIR");
  }

  void theCommandLineEditsProfiles() {
    VERIFY_OK(addressOf({{"hbase.zookeeper.quorum", "zk"}}));
    QCOMPARE(profileCommand({"add", "--map", "a=b", "prod", path("hbase-site.xml"), "--map", "c:1=d:2",
                             "--proxy", "p:1"})
                 .exitCode,
             0);
    const auto listed = QJsonDocument::fromJson(profileCommand({"list", "--json"}).out.c_str())[0];
    QCOMPARE(listed["address"].toString(), "hbase://zk:2181");
    QCOMPARE(listed["read_only"].toBool(), true);
    QCOMPARE(listed["host_map"]["c:1"].toString(), "d:2");

    QCOMPARE(profileCommand({"set", "prod", "--writable", "--unmap", "a", "--proxy", "", "--name", "stage",
                             "--colour", "#112233"})
                 .exitCode,
             0);
    const Profile expected{
        .name = "stage", .colour = "#112233", .address = "hbase://zk:2181", .hostMap = {{"c:1", "d:2"}}};
    QVERIFY(testing::must(resolve("stage")) == expected);
    QCOMPARE(profileCommand({"set", "stage", "--address", "hbase://other"}).exitCode, 0);
    QVERIFY(testing::must(resolve("stage")).readOnly);

    QCOMPARE(profileCommand({"set", "stage", "--map", "a"}).exitCode, 2);
    QCOMPARE(profileCommand({"set", "stage", "--writable", "--read-only"}).exitCode, 2);
    QCOMPARE(profileCommand({"remove", "prod"}).exitCode, 1);
    QCOMPARE(profileCommand({"remove", "stage"}).exitCode, 0);
    QVERIFY(testing::must(ProfileStore().list()).empty());
  }
};

ROWSCOPE_TEST(ProfileTest)

}  // namespace rowscope::connect

#include "profile_test.moc"
