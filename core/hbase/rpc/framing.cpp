#include "hbase/rpc/framing.h"

#include <algorithm>
#include <cstdlib>

#include "os/processes.h"
#include "wire/errors.h"
#include "wire/message.h"
#include "wire/proto/rpc.pb.h"

namespace rowscope::hbase {
namespace {

std::string localUserName() {
  if (const char* chosen = std::getenv("HADOOP_USER_NAME"); chosen && *chosen) return chosen;
  return os::userName().value_or(std::to_string(os::userId()));
}

// Servers judge by the version what a client understands, such as cell blocks in a Get's answer.
void describeClient(pb::VersionInfo& info) {
  info.set_version("2.6.0");
  info.set_version_major(2);
  info.set_version_minor(6);
  info.set_url("Rowscope");
  for (auto* required :
       {info.mutable_revision(), info.mutable_user(), info.mutable_date(), info.mutable_src_checksum()}) {
    required->clear();
  }
}

}  // namespace

const std::string& simpleUserName() {
  static const std::string user = localUserName();
  return user;
}

Bytes encodeGreeting(std::string_view service) {
  return encodePreamble(LoginKind::Simple) + encodeConnectionHeader(service, LoginKind::Simple);
}

Bytes encodePreamble(LoginKind login) {
  constexpr char kProtocolVersion = 0;
  return {'H', 'B', 'a', 's', kProtocolVersion, static_cast<char>(login)};
}

Bytes encodeConnectionHeader(std::string_view service, LoginKind login) {
  pb::ConnectionHeader header;
  // After Kerberos the server knows the user, and would take another name for impersonation.
  if (login == LoginKind::Simple) header.mutable_user_info()->set_effective_user(simpleUserName());
  header.set_service_name(std::string(service));
  header.set_cell_block_codec_class("org.apache.hadoop.hbase.codec.KeyValueCodec");
  describeClient(*header.mutable_version_info());

  Bytes length;
  appendBigEndian(length, static_cast<uint32_t>(header.ByteSizeLong()));
  return length + header.SerializeAsString();
}

Bytes encodeRequestHead(uint32_t callId, const Call& call, api::Deadline deadline) {
  pb::RequestHeader header;
  header.set_call_id(callId);
  header.set_method_name(std::string(call.method));
  header.set_request_param(true);
  if (call.cellBlockLength > 0) header.mutable_cell_block_meta()->set_length(call.cellBlockLength);
  if (deadline != api::Deadline::max()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - api::SteadyClock::now());
    header.set_timeout(std::clamp<int64_t>(left.count(), 1, INT32_MAX));
  }
  Bytes head(sizeof(uint32_t), '\0');
  wire::appendDelimited(head, header);
  storeBigEndian(head.data(), static_cast<uint32_t>(head.size() - sizeof(uint32_t) + call.body.size()));
  return head;
}

std::optional<Response> decodeResponse(const Frame& frame) {
  BytesView rest = frame.bytes;
  pb::ResponseHeader header;
  if (!wire::takeDelimited(rest, header) || !header.has_call_id()) return std::nullopt;
  if (header.has_exception()) return Response{header.call_id(), wire::decodeError(header.exception())};
  const size_t cellBlockLength = header.cell_block_meta().length();
  if (cellBlockLength > rest.size()) return std::nullopt;
  const size_t messageLength = rest.size() - cellBlockLength;
  return Response{header.call_id(),
                  Reply{frame.owner, rest.substr(0, messageLength), rest.substr(messageLength)}};
}

}  // namespace rowscope::hbase
