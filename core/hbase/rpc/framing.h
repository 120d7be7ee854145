#pragma once

#include <optional>

#include "hbase/rpc/frame_reader.h"

// HBase's RPC on the wire. A "delimited" message follows its length as a varint.
//   greeting = "HBas", version, kind of login, int32 length, ConnectionHeader
//   request  = int32 length, delimited RequestHeader, delimited parameter, cell block
//   response = int32 length, delimited ResponseHeader, delimited result unless it failed, cell block

namespace rowscope::hbase {

/// HBase's default for `hbase.table.max.rowsize`, since a Get's answer is a whole row.
constexpr size_t kMaxResponseLength = size_t{1} << 30;

/// A response with this id refuses the whole connection.
constexpr uint32_t kConnectionCallId = 0xFFFFFFFF;

constexpr std::string_view kRegistryService = "ClientMetaService";
constexpr std::string_view kMasterService = "MasterService";

enum class LoginKind : char { Simple = 0x50, Kerberos = 0x51 };

/// A request, encoded as far as it can be before it has a connection.
struct Call {
  std::string_view service;  ///< Both names are literals.
  std::string_view method;
  Bytes body;  ///< The delimited parameter, then the cell block.
  size_t cellBlockLength = 0;
  bool writes = false;
};

struct Reply {
  std::shared_ptr<const void> owner;  ///< Keeps the views alive.
  BytesView message;                  ///< Delimited.
  BytesView cells;
};

struct Response {
  uint32_t callId = 0;
  Result<Reply> reply;
};

/// The name that Hadoop's simple authentication would give.
const std::string& simpleUserName();

/// For a simple login. A Kerberos login comes between the greeting's two parts.
Bytes encodeGreeting(std::string_view service);
Bytes encodePreamble(LoginKind login);
Bytes encodeConnectionHeader(std::string_view service, LoginKind login);

/// What comes before the call's body. The deadline lets a server drop a call that nobody waits for any more.
Bytes encodeRequestHead(uint32_t callId, const Call& call, api::Deadline deadline);

/// Nothing if the frame is malformed.
std::optional<Response> decodeResponse(const Frame& frame);

}  // namespace rowscope::hbase
