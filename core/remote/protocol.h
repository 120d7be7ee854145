#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "model/bytes.h"

namespace rowscope::remote {

/// Rises whenever two programs could misread each other. They talk only if theirs are equal.
constexpr uint32_t kProtocolVersion = 2;

constexpr std::string_view kMethodPrefix = "/rowscope.Cluster/";
constexpr std::string_view kHelloMethod = "Hello";

/// For a request to a confined server. Any other, and any reply, may have wire::kMaxMessageSize.
constexpr size_t kMaxConfinedRequestSize = 64 << 20;

/// A token travels in this header of each call, after the prefix.
constexpr const char* kTokenHeader = "authorization";
constexpr const char* kTokenPrefix = "Bearer ";

/// A received request or reply. Its cells stay where they arrived, for as long as a row views them.
struct Packet {
  std::shared_ptr<const void> owner;
  BytesView bytes;
};

}  // namespace rowscope::remote
