#pragma once

#include <functional>
#include <string>
#include <vector>

#include "api/call.h"
#include "connect/profile.h"

namespace rowscope::connect {

/// What the doctor looks at, in order. A sandbox has Address, and then Login or Sandbox.
enum class Step : uint8_t {
  Address,
  Proxy,
  Name,
  Port,
  ZooKeeper,
  Registry,
  Znode,
  Login,
  Master,
  Meta,
  Server,
  Sandbox
};

enum class Finding : uint8_t {
  Ok,
  BadAddress,        ///< The address or the profile is malformed; `message` says how.
  ProxyUnreachable,  ///< No SOCKS5 proxy answers there, or it wants a login.
  NameNotResolved,   ///< Advertised by the cluster, unless the origin is Typed.
  NothingListening,
  NoRoute,        ///< The connection was neither accepted nor refused.
  NoAnswer,       ///< The port accepts and never answers.
  WebPort,        ///< It speaks HTTP: a web UI or the REST gateway.
  ThriftPort,     ///< It speaks Thrift.
  OtherProtocol,  ///< It hangs up, or answers in some other protocol.
  WrongZnode,     ///< `offers` has the parents found.
  NoMaster,
  MetaUnavailable,
  NoRegionServers,
  KerberosRequired,
  KerberosNotOffered,
  NoTicket,  ///< Or no keytab.
  TicketExpired,
  WrongPrincipal,
  WrongRealm,
  ClockSkew,
  KdcUnreachable,
  ProtectionMismatch,
  LoginRefused,  ///< By a server or a KDC, for a reason that none of the others names.
  TlsRequired,
  TlsNotOffered,
  UntrustedCertificate,
  WrongHostName,
  ClientCertificate,  ///< The server wants one, or another one.
  BadTlsFile,
  BadPass,  ///< A sandbox beyond loopback needs one, or does not match this one.
  Failed,   ///< Anything else; `message` says what.
};

/// Where an address came from.
enum class Origin : uint8_t { Typed, Proxy, ZooKeeper, Registry, Master };

/// One thing checked. The codes and `target` let the desktop word it in the user's language.
struct Check {
  Step step = Step::Address;
  Finding finding = Finding::Ok;
  bool tolerated = false;  ///< Not Ok, yet the cluster works: one of several addresses is down.
  std::string target;      ///< The name, `host:port` or znode that was checked.
  Origin origin = Origin::Typed;
  std::string mappedTo;             ///< What the host map made of `target`, if anything.
  std::vector<std::string> offers;  ///< Whole addresses to try instead.
  std::string message;              ///< In English: what was seen.
  std::string fix;                  ///< In English: what to do. Empty if Ok.

  bool failed() const { return finding != Finding::Ok && !tolerated; }
};

struct Diagnosis {
  std::vector<Check> checks;

  /// The first check that failed, or null.
  const Check* failure() const;
};

/// Checks each step in turn, and stops after one that fails. Blocks for at most 5 s, and calls `onCheck` on
/// the calling thread as each check ends. Its only error is Cancelled.
Result<Diagnosis> diagnose(const Profile& profile, const std::function<void(const Check&)>& onCheck = {},
                           const api::Context& context = {});

/// Stable lower-case words, for JSON.
std::string_view nameOf(Step step);
std::string_view nameOf(Finding finding);
std::string_view nameOf(Origin origin);

}  // namespace rowscope::connect
