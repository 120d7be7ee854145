#include "ui/connections/check_text.h"

#include "ui/widgets/format.h"

namespace rowscope::ui {

CheckText::CheckText(const connect::Check& check) : step(stepName(check.step)) {
  if (check.finding == connect::Finding::Ok) return;
  std::tie(problem, fix) = explain(check);
  if (check.step != connect::Step::Login) origin = originOf(check.origin);
}

QString CheckText::stepName(connect::Step step) {
  using enum connect::Step;
  switch (step) {
    case Address:
      return tr("Address");
    case Proxy:
      return tr("Proxy");
    case Name:
      return tr("Host name");
    case Port:
      return tr("Port");
    case ZooKeeper:
      return QStringLiteral("ZooKeeper");
    case Registry:
      return tr("Registry");
    case Znode:
      return QStringLiteral("Znode");
    case Login:
      return tr("Login");
    case Master:
      return tr("Master");
    case Meta:
      return QStringLiteral("hbase:meta");
    case Server:
      return tr("Region server");
    case Sandbox:
      break;
  }
  return tr("Sandbox");
}

QString CheckText::originOf(connect::Origin origin) {
  using enum connect::Origin;
  switch (origin) {
    case ZooKeeper:
      return tr("This address came from ZooKeeper.");
    case Registry:
      return tr("This address came from the cluster's registry.");
    case Master:
      return tr("This address came from the master.");
    case Typed:
    case Proxy:
      break;
  }
  return {};
}

std::pair<QString, QString> CheckText::explain(const connect::Check& check) {
  using enum connect::Finding;
  const QString rightPort = tr("Give ZooKeeper's port, usually 2181, or the master's, usually 16000.");
  switch (check.finding) {
    case BadAddress:
      return {tr("The address cannot be used"), tr("Correct it, and test again.")};
    case ProxyUnreachable:
      return {tr("The proxy cannot be used"),
              tr("Start the tunnel, for example with ssh -D, or clear the proxy.")};
    case NameNotResolved:
      return {tr("The name does not resolve"),
              check.origin == connect::Origin::Typed
                  ? tr("Check its spelling, and your DNS or VPN.")
                  : tr("Add it to the host map, with a name that this machine can reach.")};
    case NothingListening:
      return {tr("Nothing is listening there"), tr("Check the port, and that the service is running.")};
    case NoRoute:
      return {tr("The host does not answer"),
              tr("A firewall may be in the way. Try a VPN or a SOCKS5 proxy.")};
    case NoAnswer:
      return {tr("The port accepts connections but never answers"),
              tr("The service may hang, or a tunnel may lead nowhere.")};
    case WebPort:
      return {tr("That is a web page's port"), rightPort};
    case ThriftPort:
      return {tr("That is a Thrift gateway's port"), rightPort};
    case OtherProtocol:
      return {tr("That port speaks another protocol"), rightPort};
    case WrongZnode:
      return {tr("HBase is not under that znode"),
              tr("End the address with the cluster's zookeeper.znode.parent.")};
    case NoMaster:
      return {tr("No master is running"), tr("Start one, or look in its log for why it stopped.")};
    case MetaUnavailable:
      return {tr("hbase:meta is not being served"),
              tr("Wait if the cluster is starting; otherwise look in the master's log.")};
    case NoRegionServers:
      return {tr("No region server is running"), tr("Start one, or look in its log for why it stopped.")};
    case KerberosRequired:
      return {tr("The cluster requires Kerberos"),
              tr("Take the settings from its hbase-site.xml, or choose Kerberos on the Kerberos tab.")};
    case KerberosNotOffered:
      return {tr("The cluster has no Kerberos"),
              tr("Check that it is the one you mean. If so, choose the simple login.")};
    case NoTicket:
      return {tr("There is no Kerberos ticket"), tr("Run kinit, or choose a keytab that you can read.")};
    case TicketExpired:
      return {tr("The Kerberos ticket has expired"),
              tr("Run kinit again. A ticket from kinit -r 7d is renewed for you.")};
    case WrongPrincipal:
      return {tr("A principal is wrong"), tr("Take the servers' from hbase-site.xml, and yours from klist.")};
    case WrongRealm:
      return {tr("The realm is not known"),
              tr("Correct the part after the @, or add the realm to krb5.conf.")};
    case ClockSkew:
      return {tr("This machine's clock differs from the KDC's"),
              tr("Set it to within five minutes, and run kinit again.")};
    case KdcUnreachable:
      return {tr("The KDC cannot be reached"),
              tr("Check krb5.conf and your VPN. The host map and the proxy do not apply to it.")};
    case ProtectionMismatch:
      return {tr("The protection level does not match"),
              tr("Choose one that the server offers, if that is enough for you.")};
    case LoginRefused:
      return {tr("The login was refused"),
              tr("Check the server's principal and its clock. Its log has the reason.")};
    case TlsRequired:
      return {tr("The cluster requires TLS"),
              tr("Take the settings from its hbase-site.xml, or choose TLS on the TLS tab.")};
    case TlsNotOffered:
      return {tr("The cluster does not speak TLS"),
              tr("Check that it is the one you mean. If so, switch TLS off.")};
    case UntrustedCertificate:
      return {tr("The server's certificate is not trusted"),
              tr("Choose the cluster's authority on the TLS tab, or have an expired certificate replaced.")};
    case WrongHostName:
      return {tr("The server's certificate is for another name"),
              tr("Use the name in the certificate, with the host map if need be.")};
    case ClientCertificate:
      return {tr("The server wants a client certificate that it trusts"),
              tr("Choose one for this machine on the TLS tab.")};
    case BadTlsFile:
      return {tr("A file for TLS cannot be used"), tr("Correct it on the TLS tab.")};
    case BadPass:
      return {tr("The pass is missing or out of date"),
              tr("Get the current .pass file from whoever shares the sandbox.")};
    case Ok:
    case Failed:
      break;
  }
  return {tr("The check failed"), toQString(check.fix)};
}

}  // namespace rowscope::ui
