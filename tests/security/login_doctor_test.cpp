#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "loopback/server.h"
#include "security/secured_cluster.h"
#include "support/cli.h"
#include "support/files.h"

namespace rowscope::security {

class LoginDoctorTest : public QObject {
  Q_OBJECT

  using Member = std::string connect::Security::*;

  /// For alice, from her keytab.
  std::string verdictWith(Member setting, const std::string& value) const {
    connect::Profile profile = cluster_->profileOf("alice");
    profile.security.*setting = value;
    return verdictOn(profile);
  }

  void useKerberosConf(const QString& pattern, const std::string& replacement) const {
    QString text = QString::fromStdString(testing::fileContents(cluster_->conf("krb5.conf")));
    text.replace(QRegularExpression(pattern), QString::fromStdString(replacement));
    qputenv("KRB5_CONFIG", cluster_->write("krb5.conf", text.toStdString()).c_str());
  }

  std::unique_ptr<SecuredCluster> cluster_;

 private slots:
  void init() { cluster_ = std::make_unique<SecuredCluster>(); }

  void saysWhoLoggedInAndHow() {
    cluster_->kinit("alice");
    const auto output = cluster_->cli({"doctor"});
    QVERIFY2(output.exitCode == 0, output.out.c_str());
    VERIFY_CONTAINS(output.out,
                    "ok       login      alice@ROWSCOPE.TEST: Kerberos to hbase/localhost@ROWSCOPE.TEST with "
                    "privacy, over TLS\n");
  }

  void noTicket() {
    QCOMPARE(verdictOn(cluster_->profile()), "login no_ticket");
    QCOMPARE(verdictWith(&connect::Security::keytab, cluster_->scratch("absent")), "login no_ticket");
    QCOMPARE(verdictWith(&connect::Security::keytab, cluster_->write("text", "no keytab")),
             "login no_ticket");
    const auto output = cluster_->cli({"doctor", "--json"});
    QCOMPARE(output.exitCode, 1);
    QCOMPARE(QJsonDocument::fromJson(output.out.c_str())["failed_step"].toString(), "login");
  }

  void expiredTicket() {
    cluster_->kinit("alice", {"-l", "1s"});
    SecuredCluster::outlive(std::chrono::seconds(1));
    QCOMPARE(verdictOn(cluster_->profile()), "login ticket_expired");
  }

  void wrongPrincipal() {
    QCOMPARE(verdictWith(&connect::Security::principal, "bob"), "login wrong_principal");
    QCOMPARE(verdictWith(&connect::Security::principal, "nobody"), "login wrong_principal");
    connect::Profile profile = cluster_->profile();
    cluster_->kinit("alice");
    profile.security.masterPrincipal = profile.security.serverPrincipal = "hbsae/_HOST";
    QCOMPARE(verdictOn(profile), "login wrong_principal");
    // The KDC knows this one, but the server has no key for it.
    profile.security.masterPrincipal = profile.security.serverPrincipal = "HTTP/_HOST";
    QCOMPARE(verdictOn(profile), "login login_refused");
    profile = cluster_->profile();
    profile.security.principal = "bob";
    QCOMPARE(verdictOn(profile), "login wrong_principal");
  }

  void wrongRealm() {
    connect::Profile profile = cluster_->profileOf("alice");
    profile.security.masterPrincipal = profile.security.serverPrincipal = "hbase/_HOST@OTHER.TEST";
    QCOMPARE(verdictOn(profile), "login wrong_realm");
    useKerberosConf("ROWSCOPE", "OTHER");
    QCOMPARE(verdictOn(cluster_->profileOf("alice")), "login wrong_realm");
  }

  void clockSkew() {
    cluster_->kinit("alice");
    for (const char* offset : {"+20m", "-20m"}) {
      const auto output = testing::runProgram(
          "faketime", {"--exclude-monotonic", "-f", offset, testing::builtProgram("rowscope-cli"), "doctor",
                       "--json", cluster_->conf("hbase-site.xml")});
      VERIFY_CONTAINS(output.out + output.err, "\"clock_skew\"");
    }
  }

  void kdcUnreachable() {
    const auto closed = loopback::Socket::bound();
    useKerberosConf("kdc = .*", fmt::format("kdc = 127.0.0.1:{}", closed->port()));
    QCOMPARE(verdictOn(cluster_->profileOf("alice")), "login kdc_unreachable");
  }

  void protectionMismatch() {
    QCOMPARE(verdictWith(&connect::Security::protection, "authentication,integrity"),
             "login protection_mismatch");
    QCOMPARE(verdictWith(&connect::Security::protection, "integrity,privacy"), "ok");
  }

  void untrustedCertificate() {
    QCOMPARE(verdictWith(&connect::Security::authorities, ""), "login untrusted_certificate");
    QCOMPARE(verdictWith(&connect::Security::authorities, cluster_->conf("client.crt")),
             "login untrusted_certificate");
  }

  void wrongHostName() {
    const ServerName master = must(cluster_->clientOf("alice")->call(api::GetClusterStatus{})).master;
    connect::Profile profile = cluster_->profileOf("alice");
    profile.security.masterPrincipal = "hbase/localhost";
    for (const std::string host : {"other.invalid", "127.0.0.2"}) {
      profile.address = fmt::format("hbase://{}:{}", host, master.port);
      profile.hostMap = {{host, "127.0.0.1"}};
      profile.security.hostNames = "";
      QCOMPARE(verdictOn(profile), "login wrong_host_name");
      profile.security.hostNames = "ignore";
      QCOMPARE(verdictOn(profile), "ok");
    }
  }

  void clientCertificate() {
    QCOMPARE(verdictWith(&connect::Security::certificate, ""), "login client_certificate");
    const std::string own = cluster_->scratch("own.pem");
    QCOMPARE(testing::runProgram(
                 "openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                             "-subj", "/CN=own", "-keyout", own, "-out", own})
                 .exitCode,
             0);
    QCOMPARE(verdictWith(&connect::Security::certificate, own), "login client_certificate");
    QCOMPARE(verdictWith(&connect::Security::certificate, cluster_->conf("client.crt")),
             "login bad_tls_file");
  }

  void theClusterWantsMore() {
    connect::Profile profile = cluster_->profile();
    const ServerName master = must(cluster_->clientOf("alice")->call(api::GetClusterStatus{})).master;
    QCOMPARE(verdictOn({.address = profile.address}), "login tls_required");
    QCOMPARE(verdictOn({.address = "hbase://" + master.address()}), "login tls_required");
    QCOMPARE(verdictOn({.address = profile.address,
                        .security = {.login = "kerberos", .keytab = cluster_->conf("alice.keytab")}}),
             "login tls_required");
    profile.security = {
        .tls = "on", .authorities = cluster_->conf("ca.crt"), .certificate = cluster_->conf("client.pem")};
    QCOMPARE(verdictOn(profile), "login kerberos_required");
  }
};

ROWSCOPE_TEST(LoginDoctorTest)

/// A secured profile meets the referee, which has neither Kerberos nor TLS.
class NoFallbackTest : public QObject {
  Q_OBJECT

 private slots:
  void goesOnOnlyWhenAsked() {
    const SecuredCluster cluster;
    connect::Profile profile{.address = testing::refereeAddress(), .security = {.tls = "on"}};
    QCOMPARE(verdictOn(profile), "login tls_not_offered");
    profile.security = {.login = "kerberos", .keytab = cluster.conf("alice.keytab")};
    QCOMPARE(verdictOn(profile), "login kerberos_not_offered");

    profile.security.login = "kerberos-or-simple";
    QCOMPARE(verdictOn(profile), "ok");
    QVERIFY(!must(must(connect::open(profile)).client->call(api::WhoAmI{})).kerberos);
  }

  void permissionsAreRefusedWhereThereAreNone() {
    for (const std::string& address : {testing::refereeAddress(), std::string("temp:")}) {
      for (const char* command : {"grant 'bob', 'R'\n", "revoke 'bob'\n", "user_permission\n"}) {
        const auto output = testing::runCli({"--cluster", address, "shell", "-n"}, command);
        QCOMPARE(output.exitCode, 1);
        VERIFY_CONTAINS(output.out + output.err, "DISABLED: Security features are not available");
      }
    }
  }
};

ROWSCOPE_HBASE_TEST(NoFallbackTest)

}  // namespace rowscope::security

#include "login_doctor_test.moc"
