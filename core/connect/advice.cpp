#include "connect/advice.h"

#include <fmt/format.h>

#include "hbase/rpc/endpoint.h"

namespace rowscope::connect {
namespace {

constexpr std::string_view kRightPorts =
    "Give ZooKeeper's port (usually 2181) or the master's RPC port (usually 16000).";

std::string fixForTypedAddress(Finding finding) {
  switch (finding) {
    case Finding::NameNotResolved:
      return "Check the spelling. If only the cluster's own network knows the name, use an IP address, or "
             "give a "
             "profile a SOCKS5 proxy (ssh -D).";
    case Finding::NothingListening:
      return fmt::format("Check that the cluster is running, and that a container publishes the port. {}",
                         kRightPorts);
    case Finding::NoRoute:
      return "Check the host, the VPN and the firewall, or give a profile a SOCKS5 proxy (ssh -D).";
    case Finding::NoAnswer:
      return fmt::format("The server is stuck, a tunnel leads nowhere, or the port is another service's. {}",
                         kRightPorts);
    case Finding::WebPort:
      return fmt::format("That is the web UI or the REST gateway. {}", kRightPorts);
    case Finding::ThriftPort:
      return fmt::format("That is the Thrift gateway, which Rowscope does not need. {}", kRightPorts);
    default:
      return fmt::format(
          "{} If it is one of them, ZooKeeper has lost its quorum or has too many connections from "
          "this machine.",
          kRightPorts);
  }
}

std::string fixForAdvertisedAddress(const Check& check) {
  if (!check.mappedTo.empty()) {
    return fmt::format(
        "The host map sends it to {}. Correct that entry, or check that the server is running.",
        check.mappedTo);
  }
  if (check.finding == Finding::NameNotResolved) {
    const auto server = hbase::Endpoint::parse(check.target, 0);
    return fmt::format(
        "Map the name to an address that this machine reaches, in a profile's host map "
        "(--map {}=ADDRESS) or in /etc/hosts, or give the profile a SOCKS5 proxy (ssh -D).",
        server ? server->host : check.target);
  }
  return fmt::format(
      "Check that this server is running. If it is in a container or behind a firewall, publish the "
      "port, map it in a profile's host map (--map {}=HOST:PORT), or give the profile a SOCKS5 proxy "
      "(ssh -D).",
      check.target);
}

}  // namespace

std::string fixFor(const Check& check) {
  switch (check.finding) {
    case Finding::Ok:
      return {};
    case Finding::BadAddress:
      return "Correct the address or the profile.";
    case Finding::ProxyUnreachable:
      return "Start the proxy, for example with ssh -N -D PORT GATEWAY, or correct it in the profile.";
    case Finding::WrongZnode:
      if (check.offers.empty()) return "Start HBase, or take zookeeper.znode.parent from its hbase-site.xml.";
      return fmt::format("Use {}", fmt::join(check.offers, " or "));
    case Finding::NoMaster:
      return "Start a master, or wait for one that is starting or taking over. Its log says why it stopped.";
    case Finding::MetaUnavailable:
      return "Wait for the master to assign hbase:meta. If it does not, its log says why.";
    case Finding::NoRegionServers:
      return "Start a region server.";
    case Finding::KerberosRequired:
      return "Use the cluster's hbase-site.xml as the address, or give a profile --login kerberos.";
    case Finding::KerberosNotOffered:
      return "Check that this is the cluster that you mean. If it has no Kerberos, use --login simple.";
    case Finding::NoTicket:
      return "Run kinit, or give a profile a --keytab that you can read.";
    case Finding::TicketExpired:
      return "Run kinit again. Rowscope renews a ticket from kinit -r 7d by itself, and a keytab needs none.";
    case Finding::WrongPrincipal:
      return "Take the servers' principals from the cluster's hbase-site.xml, and yours from klist or klist "
             "-k. "
             "_HOST is the name that a server advertises or that you typed, so use a name and not an IP "
             "address.";
    case Finding::WrongRealm:
      return "Correct the realm after the @, which is case-sensitive, or add it to krb5.conf ($KRB5_CONFIG).";
    case Finding::ClockSkew:
      return "Set this machine's clock to within five minutes of the KDC's, and run kinit again.";
    case Finding::KdcUnreachable:
      return "Check the realm's kdc in krb5.conf, the VPN and the firewall. The host map and the proxy do "
             "not "
             "apply to the KDC.";
    case Finding::ProtectionMismatch:
      return "Set --protection, or hbase.rpc.protection, to a level that the server offers, if that is "
             "enough.";
    case Finding::LoginRefused:
      return "Check the server's principal, and that its clock is within five minutes of this machine's. The "
             "server's or the KDC's log has the reason.";
    case Finding::TlsRequired:
      return "Use the cluster's hbase-site.xml as the address, or give a profile --tls on. ZooKeeper's own "
             "TLS "
             "port is not supported: give its plain one, or a master's.";
    case Finding::TlsNotOffered:
      return "Check that this is the cluster that you mean. If it has no TLS, use --tls off.";
    case Finding::UntrustedCertificate:
      return "Give a profile the certificate of the cluster's authority with --ca FILE, or have an expired "
             "certificate replaced.";
    case Finding::WrongHostName:
      return "Use the name that is in the certificate, with a host map if need be, or have it reissued.";
    case Finding::ClientCertificate:
      return "Give a profile a --certificate that the cluster trusts and that names this machine, with its "
             "--key.";
    case Finding::BadTlsFile:
      return "Correct the profile's --ca, --certificate, --key or --password-file.";
    case Finding::BadPass:
      return "Get the current .pass file from whoever runs rowscope-cli serve, and give its path as the "
             "address.";
    case Finding::Failed:
      return "Remove that cause, and try again.";
    default:
      return check.origin == Origin::Typed ? fixForTypedAddress(check.finding)
                                           : fixForAdvertisedAddress(check);
  }
}

}  // namespace rowscope::connect
