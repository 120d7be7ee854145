#include "remote/target.h"

#include <algorithm>
#include <asio/ip/address_v4.hpp>
#include <cctype>
#include <optional>

#include "model/bytes.h"
#include "model/numbers.h"
#include "os/sockets.h"

namespace rowscope::remote {
namespace {

constexpr std::string_view kUnixScheme = "unix:";

std::optional<asio::ip::address_v4> numericIpv4(const std::string& host) {
  std::error_code notNumeric;
  const auto address = asio::ip::make_address_v4(host, notNumeric);
  return notNumeric ? std::nullopt : std::optional(address);
}

bool isLoopbackHost(const std::string& host) {
  const auto address = numericIpv4(host);
  return address ? address->is_loopback() : host == "[::1]";
}

bool isHostName(std::string_view host) {
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (bracketed) host = host.substr(1, host.size() - 2);
  return !host.empty() && std::ranges::all_of(host, [bracketed](unsigned char c) {
    return std::isalnum(c) || c == '.' || c == '-' || c == '_' || (bracketed && c == ':');
  });
}

std::string percentEncoded(std::string_view path) {
  std::string encoded;
  for (const unsigned char c : path) {
    const bool plain = c < 0x80 && (std::isalnum(c) || c == '/' || c == '.' || c == '-' || c == '_');
    encoded += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return encoded;
}

}  // namespace

Result<Target> Target::parse(std::string_view text) {
  if (text.starts_with(kUnixScheme)) {
    const std::string_view path = text.substr(kUnixScheme.size());
    if (!path.starts_with('/') || path.size() > os::kMaxSocketPathLength) {
      return makeError(ErrorCode::InvalidArgument,
                       "The socket path '{}' must be absolute and at most {} bytes long", path,
                       os::kMaxSocketPathLength);
    }
    return Target{.socketPath = std::string(path)};
  }
  const size_t colon = text.rfind(':');
  const auto port =
      colon == std::string_view::npos ? std::nullopt : parseInteger<uint16_t>(text.substr(colon + 1));
  if (!port) return makeError(ErrorCode::InvalidArgument, "'{}' is neither HOST:PORT nor unix:/PATH", text);
  std::string host(text.substr(0, colon));
  if (host == "localhost") host = "127.0.0.1";
  if (!isHostName(host))
    return makeError(ErrorCode::InvalidArgument, "'{}' is not a host", readableBytes(host));
  return Target{.host = std::move(host), .port = *port};
}

std::string Target::text() const {
  return socketPath.empty() ? fmt::format("{}:{}", host, port) : fmt::format("{}{}", kUnixScheme, socketPath);
}

bool Target::isLocal() const { return !socketPath.empty() || isLoopbackHost(host); }

std::string Target::listenUri() const {
  return socketPath.empty() ? text() : fmt::format("{}{}", kUnixScheme, percentEncoded(socketPath));
}

std::string Target::dialUri() const {
  if (!socketPath.empty()) return listenUri();
  if (numericIpv4(host)) return "ipv4:" + text();
  return (host.starts_with('[') ? "ipv6:" : "dns:///") + text();
}

}  // namespace rowscope::remote
