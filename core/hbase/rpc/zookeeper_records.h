#pragma once

#include <optional>
#include <vector>

#include "model/bytes.h"

namespace rowscope::hbase {

enum class ZnodeOperation : int32_t { GetData = 4, GetChildren = 8, CloseSession = -11 };

constexpr int32_t kZnodeOk = 0;
constexpr int32_t kNoZnode = -101;
constexpr int32_t kZnodeNotAllowed = -102;

struct ZnodeRequest {
  ZnodeOperation operation = ZnodeOperation::GetData;
  std::string path;
};

struct ZnodeReply {
  int32_t id = 0;
  int32_t status = kZnodeOk;
  Bytes data;
  std::vector<std::string> children;
};

/// These give whole packets, with their lengths.
Bytes encodeSessionRequest(int32_t timeoutMs);
Bytes encodeZnodeRequest(int32_t id, const ZnodeRequest& request);

/// These take a packet without its length.
bool isSessionGranted(BytesView packet);
std::optional<ZnodeReply> decodeZnodeReply(ZnodeOperation operation, BytesView packet);

/// The protobuf message in one of HBase's znodes, which may follow the name of its writer.
std::optional<BytesView> znodeMessage(BytesView data);

}  // namespace rowscope::hbase
