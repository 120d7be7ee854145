#include "hbase/rpc/socks.h"

#include <asio/ip/address.hpp>

namespace rowscope::hbase {
namespace {

constexpr char kSocksVersion = 5;
constexpr char kSocksNoLogin = 0;
constexpr char kSocksConnect = 1;
constexpr char kSocksIpv4 = 1;
constexpr char kSocksName = 3;
constexpr char kSocksIpv6 = 4;
constexpr char kSocksGranted = 0;
constexpr char kSocksForbidden = 2;
constexpr char kSocksRefused = 5;

Bytes socksConnectRequest(const Endpoint& target) {
  Bytes request{kSocksVersion, kSocksConnect, 0};
  const auto append = [&](char kind, const auto& bytes) {
    request.append(1, kind).append(bytes.begin(), bytes.end());
  };
  std::error_code isName;
  const asio::ip::address numeric = asio::ip::make_address(target.host, isName);
  if (!isName && numeric.is_v4()) {
    append(kSocksIpv4, numeric.to_v4().to_bytes());
  } else if (!isName) {
    append(kSocksIpv6, numeric.to_v6().to_bytes());
  } else {
    const std::string name = target.host.substr(0, UINT8_MAX);
    request.append(1, kSocksName).append(1, static_cast<char>(name.size())).append(name);
  }
  appendBigEndian(request, static_cast<uint16_t>(target.port));
  return request;
}

// The reply: version, status, a spare byte, the kind of the proxy's own address, that address, and its port.
Task<char> readSocksStatus(Stream& stream, const api::Context& context) {
  Bytes head(5, '\0');
  CO_TRY(co_await stream.readExactly(head, context));
  size_t restOfAddress = static_cast<uint8_t>(head[4]);
  if (head[3] == kSocksIpv4) restOfAddress = 3;
  if (head[3] == kSocksIpv6) restOfAddress = 15;
  Bytes rest(restOfAddress + 2, '\0');
  CO_TRY(co_await stream.readExactly(rest, context));
  co_return head[1];
}

}  // namespace

Task<bool> greetSocksProxy(Stream& stream, const api::Context& context) {
  static const Bytes greeting{kSocksVersion, 1, kSocksNoLogin};
  CO_TRY(co_await stream.writeOne(greeting, context));
  Bytes choice(2, '\0');
  CO_TRY(co_await stream.readExactly(choice, context));
  if (choice[0] != kSocksVersion)
    co_return makeFailure(Fault::OtherProtocol, "The proxy does not speak SOCKS5");
  co_return choice[1] == kSocksNoLogin;
}

Task<void> requestSocksTunnel(Stream& stream, const Endpoint& target, const std::string& peer,
                              const api::Context& context) {
  const Bytes request = socksConnectRequest(target);
  CO_TRY(co_await stream.writeOne(request, context));
  const auto status = co_await readSocksStatus(stream, context);
  if (!status && status.error().code == ErrorCode::Cancelled) co_return status.error();
  if (status && *status == kSocksGranted) co_return {};
  if (status && *status == kSocksRefused) {
    co_return makeFailure(Fault::Refused, "Nothing listens on {}, as seen from the proxy", peer);
  }
  if (status && *status == kSocksForbidden) {
    co_return makeFailure(Fault::NoRoute, "The proxy's rules forbid a connection to {}", peer);
  }
  // ssh hangs up without a reason.
  co_return makeFailure(Fault::NoRoute, "The proxy cannot resolve or reach {}", peer);
}

}  // namespace rowscope::hbase
