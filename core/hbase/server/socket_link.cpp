#include "hbase/server/socket_link.h"

#include <asio/post.hpp>

#include <algorithm>

#include "model/cell.h"
#include "os/sockets.h"

namespace rowscope::hbase::serving {
namespace {

constexpr size_t kSmallestInput = 32 << 10;
constexpr size_t kLargestKeptBuffer = 4 << 20;  ///< A BufferedMutator's batch fits. More is a large request.
constexpr size_t kBytesPerExtraSecond = 100'000;
constexpr int kPatienceWithReaders = 6;
constexpr auto kLongestTurn = std::chrono::milliseconds(2);

/// Cells of this size are sent from where they lie. Fewer are quicker to copy.
constexpr size_t kLargeAnswer = 32 << 10;

size_t largePartOf(size_t capacity) { return capacity > kLargestKeptBuffer ? capacity : 0; }

}  // namespace

SocketLink::SocketLink(std::shared_ptr<asio::io_context> loop, ClientSocket socket,
                       std::shared_ptr<Traffic> traffic, std::unique_ptr<Conversation> conversation)
    : loop_(std::move(loop)),
      socket_(std::move(socket)),
      traffic_(std::move(traffic)),
      conversation_(std::move(conversation)) {
  std::error_code ignored;
  ignored = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  ignored = socket_.set_option(asio::socket_base::keep_alive(true), ignored);
}

void SocketLink::start() { post(&SocketLink::read); }

void SocketLink::closeSoon() {
  const std::lock_guard lock(mutex_);
  post(&SocketLink::close);
}

void SocketLink::post(void (SocketLink::*step)()) {
  if (!closed_) asio::post(*loop_, [self = shared_from_this(), step] { (self.get()->*step)(); });
}

void SocketLink::later(std::function<void()> work) { asio::post(*loop_, std::move(work)); }

void SocketLink::close() {
  const std::lock_guard lock(mutex_);
  if (closed_.exchange(true)) return;
  std::error_code ignored;
  ignored = socket_.close(ignored);
  traffic_->largeRequestsBytes -= largePartOf(capacity_);
  input_.reset();
  output_ = {};
  sent_ = 0;
}

bool SocketLink::resizeInput(size_t capacity) {
  if (traffic_->largeRequestsBytes + largePartOf(capacity) - largePartOf(capacity_) >
          traffic_->limits.largeRequestsBytes &&
      capacity > std::max(capacity_, kLargestKeptBuffer)) {
    return false;
  }
  traffic_->largeRequestsBytes += largePartOf(capacity) - largePartOf(capacity_);
  auto input = std::make_unique_for_overwrite<char[]>(capacity);
  copyBytes(input.get(), {input_.get(), filled_});
  input_ = std::move(input);
  capacity_ = capacity;
  return true;
}

/// The buffer grows with what has arrived, never with what a client announces.
bool SocketLink::makeRoom() {
  if (taken_ > 0) {
    std::memmove(input_.get(), input_.get() + taken_, filled_ - taken_);
    filled_ -= std::exchange(taken_, 0);
  }
  if (filled_ == capacity_) return resizeInput(std::max(2 * capacity_, kSmallestInput));
  return largePartOf(capacity_) == 0 || filled_ >= kLargestKeptBuffer || resizeInput(kLargestKeptBuffer);
}

void SocketLink::read() {
  if (closed_) return;
  // Closing with bytes unread would reset the connection, and the client might never see our last answer.
  if (hangingUp_) taken_ = filled_;
  if (!makeRoom()) return close();
  const bool mayBeSilent = filled_ == 0 && conversation_->isGreeted() && !hangingUp_;
  readBy_ = mayBeSilent ? api::Deadline::max()
                        : messageBegan_ + traffic_->limits.patience +
                              std::chrono::seconds(filled_ / kBytesPerExtraSecond);
  socket_.async_read_some(asio::buffer(input_.get() + filled_, capacity_ - filled_),
                          [self = shared_from_this(), mayBeSilent](std::error_code error, size_t count) {
                            if (error) return self->close();
                            self->filled_ += count;
                            self->lastActive_ = api::SteadyClock::now();
                            if (mayBeSilent) self->messageBegan_ = self->lastActive_;
                            self->runRequests();
                          });
}

/// True if it stopped for want of input.
bool SocketLink::runForOneTurn(api::Deadline started) {
  const std::shared_ptr<Link> self = shared_from_this();
  while (!hangingUp_ && taken_ < filled_) {
    if (congested_) return false;
    const size_t length = conversation_->take({input_.get() + taken_, filled_ - taken_}, self);
    if (length == 0) break;
    taken_ += length;
    if (taken_ == filled_) break;
    messageBegan_ = api::SteadyClock::now();
    if (messageBegan_ - started > kLongestTurn) return false;
  }
  return true;
}

void SocketLink::runRequests() {
  if (closed_ || traffic_->stopping) return;
  readBy_ = api::Deadline::max();
  std::unique_lock lock(mutex_);
  corked_ = true;
  lock.unlock();
  const auto now = api::SteadyClock::now();
  messageBegan_ = std::min(messageBegan_, now);
  const bool needsInput = runForOneTurn(now);
  lock.lock();
  corked_ = false;
  write();
  if (needsInput) {
    lock.unlock();
    read();
  } else if (congested_) {
    paused_ = true;
    messageBegan_ = api::Deadline::max();  // The wait is ours, and is not held against the client.
  } else {
    post(&SocketLink::runRequests);
  }
}

void SocketLink::promise(size_t weight) {
  ++traffic_->promises;
  const std::lock_guard lock(mutex_);
  ++promises_;
  promisedWeight_ += weight;
  congested_ = promisedWeight_ + output_.size() - sent_ >= kWindow;
}

void SocketLink::answer(size_t weight, BytesView head, std::span<const BytesView> rest) {
  size_t restBytes = 0;
  for (const BytesView part : rest) restBytes += part.size();
  {
    const std::lock_guard lock(mutex_);
    --promises_;
    promisedWeight_ -= weight;
    if (!closed_) {
      output_ += head;
      if (restBytes >= kLargeAnswer || (!corked_ && promises_ == 0)) {
        write(rest);
      } else {
        for (const BytesView part : rest) output_ += part;
        // One sync of the WAL completes many writes in a row, and their answers should leave together.
        if (!std::exchange(corked_, true)) post(&SocketLink::writeQueued);
        afterChange();
      }
    }
  }
  if (--traffic_->promises == 0 && traffic_->stopping) traffic_->promises.notify_all();
}

void SocketLink::writeQueued() {
  const std::lock_guard lock(mutex_);
  corked_ = false;
  write();
}

void SocketLink::hangUp() {
  const std::lock_guard lock(mutex_);
  hangingUp_ = true;
  afterChange();
}

/// Sends what is queued and then `rest`, of which it queues whatever the socket does not take.
void SocketLink::write(std::span<const BytesView> rest) {
  if (closed_) return;
  size_t written = 0;
  if (!blocked_ && (sent_ < output_.size() || !rest.empty())) {
    const auto count = os::sendWhatFits(socket_.native_handle(), BytesView(output_).substr(sent_), rest);
    if (!count) return post(&SocketLink::close);
    written = *count;
  }
  const size_t ofQueued = std::min(written, output_.size() - sent_);
  sent_ += ofQueued;
  written -= ofQueued;
  if (sent_ >= output_.size() / 2) output_.erase(0, std::exchange(sent_, 0));
  for (const BytesView part : rest) {
    const size_t ofPart = std::min(written, part.size());
    output_ += part.substr(ofPart);
    written -= ofPart;
  }
  if (output_.empty() && output_.capacity() > kLargestKeptBuffer) output_.shrink_to_fit();
  if (!output_.empty() && !std::exchange(blocked_, true)) post(&SocketLink::writeWhenPossible);
  afterChange();
}

void SocketLink::writeWhenPossible() {
  if (closed_) return;
  writeBy_ = api::SteadyClock::now() + kPatienceWithReaders * traffic_->limits.patience;
  socket_.async_wait(ClientSocket::wait_write, [self = shared_from_this()](std::error_code error) {
    if (error) return self->close();
    self->writeBy_ = api::Deadline::max();
    const std::lock_guard lock(self->mutex_);
    self->blocked_ = false;
    self->write();
  });
}

void SocketLink::afterChange() {
  congested_ = promisedWeight_ + output_.size() - sent_ >= kWindow;
  if (!congested_ && std::exchange(paused_, false)) post(&SocketLink::runRequests);
  if (hangingUp_ && !closed_ && promises_ == 0 && output_.empty()) os::stopSending(socket_.native_handle());
}

}  // namespace rowscope::hbase::serving
