#include "hbase/rpc/framing.h"
#include "hbase/server/conversations.h"
#include "hbase/server/incoming.h"
#include "wire/message.h"
#include "wire/proto/rpc.pb.h"
#include "wire/proto/served.pb.h"

// See rpc/framing.h for what goes over the wire.

namespace rowscope::hbase::serving {
namespace {

constexpr size_t kPreambleSize = 6;
constexpr size_t kFrameLengthSize = 4;
constexpr size_t kLargestHeader = 64 << 10;

/// About what a call holds on to besides its own bytes.
constexpr size_t kWeightOfAnyCall = 1024;

constexpr BytesView kPlainCodec = "org.apache.hadoop.hbase.codec.KeyValueCodec";

Error fatalError(std::string_view javaClass, std::string message) {
  return Error::fromJava(fmt::format("org.apache.hadoop.hbase.{}", javaClass), std::move(message), true);
}

const Methods* methodsOf(std::string_view service) {
  if (service == "ClientService") return &clientService();
  if (service == "AdminService") return &adminService();
  if (service == "MasterService") return &masterService();
  return service == kRegistryService ? &registryService() : nullptr;
}

CellForm cellFormOf(const pb::ConnectionHeader& header) {
  if (header.cell_block_codec_class().empty()) return CellForm::Inside;
  const pb::VersionInfo& client = header.version_info();
  const bool since13 = std::pair(client.version_major(), client.version_minor()) >= std::pair(1U, 3U);
  return since13 ? CellForm::Blocks : CellForm::BlocksForManyRows;
}

class RpcConversation final : public Conversation {
 public:
  RpcConversation(Seat& seat, size_t requestBytes) : seat_(seat), requestBytes_(requestBytes) {}

  size_t take(BytesView input, const std::shared_ptr<Link>& link) override {
    if (stage_ == Stage::Preamble) {
      if (input.size() < kPreambleSize) return 0;
      readPreamble(input.substr(0, kPreambleSize), link);
      return kPreambleSize;
    }
    if (input.size() < kFrameLengthSize) return 0;
    const size_t length = loadBigEndian<uint32_t>(input.data());
    const BytesView frame = input.substr(kFrameLengthSize, length);
    if (length > (isGreeted() ? requestBytes_ : kLargestHeader))
      return refuseOversized(frame, length, link) ? input.size() : 0;
    if (frame.size() < length) return 0;

    if (stage_ == Stage::Calls) {
      readCall(frame, link);
    } else if (stage_ == Stage::Header) {
      readConnectionHeader(frame, link);
    } else {
      stage_ = Stage::Header;
    }
    return kFrameLengthSize + length;
  }

  bool isGreeted() const override { return stage_ == Stage::Calls; }

 private:
  enum class Stage : uint8_t { Preamble, UnwantedSaslToken, Header, Calls };

  Responder promise(const std::shared_ptr<Link>& link, uint32_t callId, size_t bytes = 0) const {
    link->promise(bytes + kWeightOfAnyCall);
    return {link, &seat_, bytes + kWeightOfAnyCall, callId, form_};
  }

  void refuse(const std::shared_ptr<Link>& link, Error error, uint32_t callId = kConnectionCallId) const {
    promise(link, callId).fail(std::move(error));
    link->hangUp();
  }

  void readPreamble(BytesView preamble, const std::shared_ptr<Link>& link) {
    constexpr char kToken = 0x52;
    constexpr int32_t kSwitchToSimpleLogin = -88;
    const char login = preamble.back();

    if (preamble == "Regist") {
      pb::GetConnectionRegistryResponse response;
      response.set_cluster_id(seat_.site.clusterId());
      promise(link, kConnectionCallId).send(response);
      link->hangUp();
    } else if (preamble == "Securi") {
      promise(link, kConnectionCallId)
          .fail(fatalError("ipc.SecurityNotEnabledException", "The sandbox has no Kerberos"));
    } else if (!preamble.starts_with("HBas")) {
      refuse(link, fatalError("ipc.FatalConnectionException",
                              fmt::format("Expected HEADER=HBas but received HEADER={}",
                                          escapeBytes(preamble.substr(0, 4)))));
    } else if (preamble[4] != 0) {
      refuse(link, fatalError("ipc.WrongVersionException",
                              fmt::format("Only version 0 of the RPC is supported, not {}",
                                          static_cast<uint8_t>(preamble[4]))));
    } else if (login == static_cast<char>(LoginKind::Simple)) {
      stage_ = Stage::Header;
    } else if (login == static_cast<char>(LoginKind::Kerberos) || login == kToken) {
      link->send(toBigEndian<int32_t>(0) + toBigEndian(kSwitchToSimpleLogin));
      stage_ = Stage::UnwantedSaslToken;
    } else {
      refuse(link, fatalError("ipc.BadAuthException",
                              fmt::format("There is no kind of login {}", static_cast<uint8_t>(login))));
    }
  }

  void readConnectionHeader(BytesView frame, const std::shared_ptr<Link>& link) {
    const auto header = wire::parse<pb::ConnectionHeader>(frame);
    if (!header) return refuse(link, fatalError("ipc.FatalConnectionException", header.error().message));
    const auto unsupported = [&](std::string_view javaClass, std::string_view what, BytesView name) {
      refuse(link, fatalError(javaClass, fmt::format("The sandbox does not support the {} {}", what,
                                                     readableBytes(name))));
    };
    const std::string& codec = header->cell_block_codec_class();
    if (!codec.empty() && codec != kPlainCodec)
      return unsupported("ipc.UnsupportedCellCodecException", "cell codec", codec);
    if (const std::string& compressor = header->cell_block_compressor_class(); !compressor.empty()) {
      return unsupported("ipc.UnsupportedCompressionCodecException", "RPC compressor", compressor);
    }
    methods_ = methodsOf(header->service_name());
    if (!methods_) return unsupported("ipc.UnknownServiceException", "service", header->service_name());
    form_ = cellFormOf(*header);
    stage_ = Stage::Calls;
  }

  /// It waits only for the request's header, to say which call is refused.
  bool refuseOversized(BytesView start, size_t length, const std::shared_ptr<Link>& link) {
    if (!isGreeted()) {
      refuse(link, fatalError("ipc.FatalConnectionException",
                              fmt::format("A connection header of {} bytes exceeds the limit of {}", length,
                                          kLargestHeader)));
      return true;
    }
    const bool enoughForAnyHeader = start.size() >= kLargestHeader;
    start = start.substr(0, kLargestHeader);
    const bool named = wire::takeDelimited(start, header_).has_value();
    if (!named && !enoughForAnyHeader) return false;
    refuse(link,
           makeError(ErrorCode::RequestTooBig,
                     "A request of {} bytes exceeds hbase.ipc.max.request.size ({})", length, requestBytes_),
           named ? header_.call_id() : kConnectionCallId);
    return true;
  }

  void readCall(BytesView frame, const std::shared_ptr<Link>& link) {
    const BytesView start = frame.substr(0, kLargestHeader);
    BytesView afterHeader = start;
    if (const auto read = wire::takeDelimited(afterHeader, header_); !read) {
      return refuse(link, fatalError("ipc.FatalConnectionException", read.error().message));
    }
    const Responder responder = promise(link, header_.call_id(), frame.size());
    if (auto started = startCall(frame.substr(start.size() - afterHeader.size()), responder); !started) {
      responder.fail(std::move(started).error());
    }
  }

  Result<void> startCall(BytesView body, const Responder& responder) const {
    const size_t cellBytes = header_.cell_block_meta().length();
    if (cellBytes > body.size()) return Error(ErrorCode::Failed, "The request's cell block is cut short");
    const auto method = methods_->find(header_.method_name());
    if (method == methods_->end()) {
      return makeError(ErrorCode::Unsupported, "The sandbox does not support the call {}",
                       readableBytes(header_.method_name()));
    }
    api::Context context{.stop = seat_.site.stopping.get_token()};
    if (header_.timeout() > 0)
      context.deadline = api::SteadyClock::now() + std::chrono::milliseconds(header_.timeout());
    const size_t parameterBytes = body.size() - cellBytes;
    Incoming call(responder, std::move(context), body.substr(0, parameterBytes), body.substr(parameterBytes));
    return method->second(call);
  }

  Seat& seat_;
  const size_t requestBytes_;
  Stage stage_ = Stage::Preamble;
  const Methods* methods_ = nullptr;
  CellForm form_ = CellForm::Blocks;
  pb::RequestHeader header_;  ///< Kept between calls for its memory.
};

}  // namespace

std::unique_ptr<Conversation> rpcConversation(Seat& seat, const Limits& limits) {
  return std::make_unique<RpcConversation>(seat, limits.requestBytes);
}

}  // namespace rowscope::hbase::serving
