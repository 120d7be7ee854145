#include "security/secured_cluster.h"
#include "support/cli.h"
#include "support/files.h"

namespace rowscope::security {

class TlsFilesTest : public QObject {
  Q_OBJECT

  static constexpr const char* kPassword = "open sesame 42";

  /// Makes a file of that name with openssl.
  std::string convert(const std::string& name, std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(),
                     {"-out", cluster_.scratch(name), "-passout", fmt::format("pass:{}", kPassword)});
    const auto output = testing::runProgram("openssl", arguments);
    if (output.exitCode != 0) qFatal("openssl failed: %s", output.err.c_str());
    return cluster_.scratch(name);
  }

  static std::string refusalOf(const connect::Profile& profile) {
    const auto opened = connect::open(profile);
    return opened ? "it opened" : describe(opened.error());
  }

  static testing::ProgramOutput run(const std::vector<std::string>& arguments) {
    return testing::runCli(arguments);
  }

  const SecuredCluster cluster_;

 private slots:
  void anEncryptedKeyNeedsItsPasswordFile() {
    connect::Profile profile = cluster_.profileOf("alice");
    profile.security.certificate = cluster_.conf("client.crt");
    profile.security.key = convert("locked.key", {"pkey", "-aes256", "-in", cluster_.conf("client.key")});
    VERIFY_CONTAINS(refusalOf(profile), "locked.key for TLS: its password is missing or wrong");
    profile.security.passwordFile = cluster_.scratch("absent");
    VERIFY_CONTAINS(refusalOf(profile), "Cannot read a password");
    profile.security.passwordFile = cluster_.write("password", fmt::format("{}\r\nmore", kPassword));
    QCOMPARE(verdictOn(profile), "ok");
  }

  void otherFilesAreRefusedByName() {
    connect::Profile profile = cluster_.profileOf("alice");
    profile.security.key = cluster_.conf("client.key");
    VERIFY_CONTAINS(refusalOf(profile), "client.key for TLS");
    for (const auto& [bytes, reason] : {std::pair("\xFE\xED\xFE\xED....", "keytool"),
                                        {"text", "neither PEM nor PKCS#12"},
                                        {"-----BEGIN CERTIFICATE-----\ncut", "holds no certificate"}}) {
      profile.security.authorities = cluster_.write("store", bytes);
      VERIFY_CONTAINS(refusalOf(profile), reason);
    }
  }

  void aSiteFilesPasswordsStayInIt() {
    const std::string keys =
        convert("key store.p12", {"pkcs12", "-export", "-in", cluster_.conf("client.pem")});
    const std::string trust =
        convert("trust.jks", {"pkcs12", "-export", "-nokeys", "-in", cluster_.conf("ca.crt")});
    std::string site = fmt::format("<configuration><xi:include href='{}'/>", cluster_.conf("hbase-site.xml"));
    for (const auto& [name, value] :
         std::map<std::string, std::string>{{"hbase.client.keytab.file", cluster_.conf("bob.keytab")},
                                            {"hbase.client.keytab.principal", "bob@ROWSCOPE.TEST"},
                                            {"hbase.rpc.tls.keystore.location", keys},
                                            {"hbase.rpc.tls.keystore.password", kPassword},
                                            {"hbase.rpc.tls.truststore.location", trust},
                                            {"hbase.rpc.tls.truststore.password", kPassword}}) {
      site += fmt::format("<property><name>{}</name><value>{}</value></property>", name, value);
    }
    QCOMPARE(run({"profile", "add", "prod", cluster_.write("site.xml", site + "</configuration>")}).exitCode,
             0);

    const auto doctor = run({"doctor", "prod"});
    QVERIFY2(doctor.exitCode == 0, doctor.out.c_str());
    VERIFY_CONTAINS(doctor.out, "bob@ROWSCOPE.TEST");
    const std::string listed = run({"profile", "list", "--json"}).out + run({"profile", "list"}).out;
    QVERIFY(listed.find(keys) != std::string::npos);
    for (const std::string& text :
         {doctor.out, listed, testing::fileContents(connect::ProfileStore::defaultFile())}) {
      QVERIFY(!text.empty() && text.find(kPassword) == std::string::npos);
    }
  }
};

ROWSCOPE_TEST(TlsFilesTest)

}  // namespace rowscope::security

#include "tls_files_test.moc"
