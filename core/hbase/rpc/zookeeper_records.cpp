#include "hbase/rpc/zookeeper_records.h"

#include "hbase/rpc/jute.h"

namespace rowscope::hbase {

Bytes encodeSessionRequest(int32_t timeoutMs) {
  Bytes record;
  appendBigEndian<int32_t>(record, 0);  // The protocol's version.
  appendBigEndian<int64_t>(record, 0);  // The last transaction seen.
  appendBigEndian(record, timeoutMs);
  appendBigEndian<int64_t>(record, 0);  // No session yet.
  appendJuteBuffer(record, Bytes(kSessionPasswordLength, '\0'));
  record += '\0';  // A server that is cut off from its quorum will not do.
  return jutePacket(record);
}

Bytes encodeZnodeRequest(int32_t id, const ZnodeRequest& request) {
  Bytes record;
  appendBigEndian(record, id);
  appendBigEndian(record, static_cast<int32_t>(request.operation));
  if (request.operation != ZnodeOperation::CloseSession) {
    appendJuteBuffer(record, request.path);
    record += '\0';  // No watch.
  }
  return jutePacket(record);
}

bool isSessionGranted(BytesView packet) {
  JuteReader reader(packet);
  const auto version = reader.integer<int32_t>();
  const auto timeoutMs = reader.integer<int32_t>();
  reader.integer<int64_t>();
  reader.buffer();
  return reader.ok() && version == 0 && timeoutMs > 0;
}

std::optional<ZnodeReply> decodeZnodeReply(ZnodeOperation operation, BytesView packet) {
  JuteReader reader(packet);
  ZnodeReply reply;
  reply.id = reader.integer<int32_t>();
  reader.integer<int64_t>();  // The server's last transaction.
  reply.status = reader.integer<int32_t>();
  if (reply.status == kZnodeOk && operation == ZnodeOperation::GetData) reply.data = reader.buffer();
  if (reply.status == kZnodeOk && operation == ZnodeOperation::GetChildren) {
    for (auto count = reader.integer<int32_t>(); count > 0 && reader.ok(); --count) {
      reply.children.emplace_back(reader.buffer());
    }
  }
  return reader.ok() ? std::optional(std::move(reply)) : std::nullopt;
}

std::optional<BytesView> znodeMessage(BytesView data) {
  constexpr BytesView kProtobufMark = "PBUF";
  if (data.starts_with('\xFF')) {
    JuteReader reader(data.substr(1));
    reader.buffer();
    if (!reader.ok()) return std::nullopt;
    data = reader.rest();
  }
  return data.starts_with(kProtobufMark) ? std::optional(data.substr(kProtobufMark.size())) : std::nullopt;
}

}  // namespace rowscope::hbase
