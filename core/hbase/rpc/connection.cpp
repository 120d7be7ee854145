#include "hbase/rpc/connection.h"

#include "hbase/security/login.h"

namespace rowscope::hbase {
namespace {

// Firewalls forget idle connections without a word. HBase's own client drops them after this long too.
constexpr Duration kMaxIdleTime = std::chrono::minutes(2);

constexpr size_t kMaxRequestsPerWrite = 16;

Failure refusalOfConnection(const std::string& peer, const Result<Reply>& reply) {
  if (reply) return makeFailure(Fault::OtherProtocol, "{} sent an answer to no call", peer);
  if (reply.error().code == ErrorCode::AccessDenied) {
    return loginFailure(Fault::LoginRequired, "{} requires a Kerberos login", peer);
  }
  return makeFailure(Fault::HungUp, "{} refused the connection: {}", peer, reply.error().message);
}

}  // namespace

Connection::Connection(Dialer& dialer, Endpoint server, std::string_view service)
    : dialer_(dialer),
      server_(std::move(server)),
      peer_(dialer.route().describe(server_)),
      service_(service) {}

void Connection::open() {
  spawn(readResponses(),
        [self = shared_from_this()](const Outcome<void>& ended) { self->close(ended.error()); });
}

bool Connection::usable() const {
  return !retired_ && (!pending_.empty() || api::SteadyClock::now() - lastUsed_ < kMaxIdleTime);
}

void Connection::retire() {
  retired_ = true;
  if (pending_.empty() && stream_) stream_->close();
}

Task<Reply> Connection::call(Call call, const api::Context& context) {
  CO_TRY(context.check());
  const auto self = shared_from_this();
  const auto pending = std::make_shared<Pending>();
  pending->call = std::move(call);
  pending->deadline = context.deadline;
  const uint32_t id = nextCallId_;
  nextCallId_ = (id + 1) % INT32_MAX;
  pending_.emplace(id, pending);
  unsent_.push_back(id);
  if (!std::exchange(opened_, true)) open();
  startWriting();

  const uint64_t responsesBefore = responses_;
  const std::shared_ptr<Answer<Reply>> answer(pending, &pending->answer);
  auto reply = co_await dialer_.network().wait(answer, context);
  lastUsed_ = api::SteadyClock::now();

  const bool unanswered = pending_.erase(id) > 0;
  if (unanswered && reply.error().code == ErrorCode::Timeout) {
    reply = explainTimeout(*pending);
    // After total silence the server's machine may be gone, which only a new connection can tell.
    if (responses_ == responsesBefore) retired_ = true;
  }
  if (unanswered) reply.error().mayHaveApplied = pending->sent && pending->call.writes;
  if (retired_) retire();
  co_return reply;
}

Failure Connection::explainTimeout(const Pending& pending) const {
  if (!stream_)
    return {makeError(ErrorCode::Timeout, "No connection to {} was made in time", peer_), Fault::NoRoute};
  return {makeError(ErrorCode::Timeout, "{} did not answer {} in time", peer_, pending.call.method),
          Fault::Silent};
}

// Ends only with the failure that closes the connection.
Task<void> Connection::readResponses() {
  const api::Context untilClosed;
  CO_LET(LoggedIn login, co_await logIn(dialer_, server_, service_, untilClosed));
  stream_ = std::move(login.stream);
  greeting_ = std::move(login.greeting);
  if (retired_) retire();
  startWriting();

  FrameReader reader(*stream_, peer_, kMaxResponseLength);
  while (true) {
    CO_LET(const Frame frame, co_await reader.next(untilClosed));
    auto response = decodeResponse(frame);
    if (!response) co_return makeFailure(Fault::OtherProtocol, "{} answers in an unknown protocol", peer_);
    if (response->callId == kConnectionCallId) co_return refusalOfConnection(peer_, response->reply);
    ++responses_;
    // The call is gone if its deadline has passed.
    if (const auto call = pending_.extract(response->callId))
      call.mapped()->answer.set(std::move(response->reply));
  }
}

void Connection::startWriting() {
  if (writing_ || !stream_) return;
  writing_ = true;
  // After a failed write the reader fails too, perhaps having read the server's reason first.
  spawn(writeRequests(),
        [self = shared_from_this()](const Outcome<void>& written) { self->writing_ = !written; });
}

Task<void> Connection::writeRequests() {
  const api::Context untilClosed;
  while (!unsent_.empty()) {
    std::vector<Bytes> pieces;
    if (!greeting_.empty()) pieces.push_back(std::exchange(greeting_, {}));
    for (size_t taken = 0; taken < kMaxRequestsPerWrite && !unsent_.empty(); ++taken, unsent_.pop_front()) {
      const auto waiting = pending_.find(unsent_.front());
      if (waiting == pending_.end()) continue;
      Pending& pending = *waiting->second;
      pending.sent = true;
      pieces.push_back(encodeRequestHead(waiting->first, pending.call, pending.deadline));
      pieces.push_back(std::move(pending.call.body));
    }
    const std::vector<BytesView> parts(pieces.begin(), pieces.end());
    CO_TRY(co_await stream_->write(parts, untilClosed));
  }
  co_return {};
}

void Connection::close(const Failure& reason) {
  retired_ = true;
  unsent_.clear();
  if (stream_) stream_->close();
  // A copy, because each call removes itself as it fails.
  const auto failing = pending_;
  for (const auto& [id, pending] : failing) pending->answer.set(reason);
}

}  // namespace rowscope::hbase
