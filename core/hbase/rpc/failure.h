#pragma once

#include "model/result.h"

namespace rowscope::hbase {

/// Why a server could not be reached. Later values got further, and so tell the user more.
enum class Fault : uint8_t {
  None,  ///< The error is a server's answer, or has nothing to do with the network.
  ProxyUnreachable,
  NameNotResolved,
  NoRoute,
  Refused,
  Silent,
  HungUp,
  OtherProtocol,
  Http,
  Thrift,
  WrongZnode,
  TlsNotOffered,
  UntrustedCertificate,
  WrongHostName,
  ClientCertificate,
  LoginRequired,
  NoTicket,
  TicketExpired,
  KdcUnreachable,
  ClockSkew,
  WrongRealm,
  WrongPrincipal,
  KerberosNotOffered,
  LoginRefused,
  ProtectionMismatch,
};

/// Whether the server was reached, and TLS or Kerberos then failed.
constexpr bool isLoginFault(Fault fault) { return fault >= Fault::TlsNotOffered; }

/// An error, with the detail that discovery and the doctor decide by.
struct Failure : Error {
  Failure(Error error, Fault fault = Fault::None) : Error(std::move(error)), fault(fault) {}

  Fault fault;
};

/// A network fault, which the client will retry.
template <class... Arguments>
Failure makeFailure(Fault fault, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return {makeError(ErrorCode::ConnectionLost, format, std::forward<Arguments>(arguments)...), fault};
}

/// A fault of TLS or Kerberos that trying again would not mend.
template <class... Arguments>
Failure loginFailure(Fault fault, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return {makeError(ErrorCode::LoginFailed, format, std::forward<Arguments>(arguments)...), fault};
}

/// A Result whose error is a Failure.
template <class T>
class [[nodiscard]] Outcome : public tl::expected<T, Failure> {
 public:
  using tl::expected<T, Failure>::expected;
  Outcome(Failure failure) : tl::expected<T, Failure>(tl::unexpect, std::move(failure)) {}
  Outcome(Error error) : Outcome(Failure(std::move(error))) {}
  Outcome(Result<T> result) : Outcome(convert<Outcome>(result)) {}

  Result<T> toResult() && { return convert<Result<T>>(*this); }

 private:
  template <class To, class From>
  static To convert(From& from) {
    if (!from) return Error(std::move(from.error()));
    if constexpr (std::is_void_v<T>) {
      return {};
    } else {
      return To(tl::in_place, std::move(*from));
    }
  }
};

}  // namespace rowscope::hbase
