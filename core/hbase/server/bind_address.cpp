#include "hbase/server/bind_address.h"

#include <asio/ip/address.hpp>

#include <algorithm>

#include "hbase/rpc/network.h"

namespace rowscope::hbase::serving {

Result<std::vector<std::string>> addressesToBind(const std::string& bind) {
  if (bind == "localhost") return std::vector<std::string>{"127.0.0.1", "::1"};
  std::vector<std::string> addresses = systemResolver(bind);
  if (addresses.empty()) {
    return makeError(ErrorCode::InvalidArgument,
                     "Cannot listen on '{}': it is neither an address nor a name that resolves", bind);
  }
  std::ranges::sort(addresses);
  addresses.erase(std::ranges::unique(addresses).begin(), addresses.end());
  return addresses;
}

bool isLoopback(const std::string& numericAddress) {
  std::error_code malformed;
  return asio::ip::make_address(numericAddress, malformed).is_loopback() && !malformed;
}

bool isEveryAddress(const std::string& numericAddress) {
  std::error_code malformed;
  return asio::ip::make_address(numericAddress, malformed).is_unspecified() && !malformed;
}

}  // namespace rowscope::hbase::serving
