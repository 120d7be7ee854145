#include "hbase/rpc/network.h"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>

#include <mutex>
#include <thread>
#include <unordered_set>

namespace rowscope::hbase {
namespace {

using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using Timer = asio::basic_waitable_timer<api::SteadyClock, asio::wait_traits<api::SteadyClock>,
                                         asio::io_context::executor_type>;

class TcpStream final : public Stream {
 public:
  TcpStream(Network& network, asio::io_context& io, std::string peer)
      : network_(network), socket_(std::make_shared<TcpSocket>(io)), peer_(std::move(peer)) {}
  ~TcpStream() override { close(); }

  Task<void> connect(const asio::ip::tcp::endpoint& endpoint, const api::Context& context) {
    const auto answer = std::make_shared<Answer<size_t>>();
    socket_->async_connect(endpoint, [answer, peer = peer_](std::error_code error) {
      if (!error) return answer->set(size_t{0});
      if (error == asio::error::connection_refused) {
        return answer->set(makeFailure(Fault::Refused, "Nothing listens on {}", peer));
      }
      answer->set(makeFailure(Fault::NoRoute, "Cannot connect to {}: {}", peer, error.message()));
    });
    CO_TRY(co_await finish(answer, Fault::NoRoute, "neither accepts nor refuses the connection", context));
    std::error_code ignored;
    ignored = socket_->set_option(asio::ip::tcp::no_delay(true), ignored);
    ignored = socket_->set_option(asio::socket_base::keep_alive(true), ignored);
    co_return {};
  }

  Task<size_t> readSome(std::span<char> target, const api::Context& context) override {
    const auto answer = std::make_shared<Answer<size_t>>();
    socket_->async_read_some(asio::buffer(target.data(), target.size()), Transferred{answer, socket_, peer_});
    co_return co_await finish(answer, Fault::Silent, "accepts the connection but does not answer", context);
  }

  Task<void> write(std::span<const BytesView> parts, const api::Context& context) override {
    std::vector<asio::const_buffer> buffers;
    for (const BytesView part : parts) buffers.emplace_back(part.data(), part.size());
    const auto answer = std::make_shared<Answer<size_t>>();
    // Without a completion condition, Asio writes only 64 KiB at a time.
    const auto asMuchAsFits = [](std::error_code error, size_t) { return error ? 0 : SIZE_MAX; };
    asio::async_write(*socket_, buffers, asMuchAsFits, Transferred{answer, socket_, peer_});
    CO_TRY(co_await finish(answer, Fault::Silent, "does not read what is sent to it", context));
    co_return {};
  }

  void close() override {
    std::error_code ignored;
    ignored = socket_->close(ignored);
  }

 private:
  struct Transferred {
    void operator()(std::error_code error, size_t count) const {
      if (error) return answer->set(makeFailure(Fault::HungUp, "{} closed the connection", peer));
      answer->set(count);
    }

    std::shared_ptr<Answer<size_t>> answer;
    std::shared_ptr<TcpSocket> socket;  ///< A write that was given up may still look at it.
    std::string peer;
  };

  // Closing makes Asio let go of the caller's buffers.
  Task<size_t> finish(std::shared_ptr<Answer<size_t>> answer, Fault ifLate, std::string_view symptom,
                      const api::Context& context) {
    auto outcome = co_await network_.wait(answer, context);
    if (outcome || outcome.error().fault != Fault::None) co_return outcome;
    close();
    if (outcome.error().code != ErrorCode::Timeout) co_return outcome;
    co_return makeFailure(ifLate, "{} {}", peer_, symptom);
  }

  Network& network_;
  std::shared_ptr<TcpSocket> socket_;
  std::string peer_;
};

}  // namespace

struct Network::Loop {
  bool post(std::function<void()> work) {
    const std::lock_guard lock(mutex);
    if (!closed) asio::post(io, std::move(work));
    return !closed;
  }

  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> keepRunning = asio::make_work_guard(io);
  std::thread thread;

  std::mutex mutex;
  bool closed = false;  ///< Guarded by `mutex`.

  // Only for the network thread.
  bool stopping = false;
  std::unordered_set<Timer*> alarms;
  std::shared_ptr<void> owner;
};

std::vector<std::string> systemResolver(const std::string& host) {
  asio::io_context io;
  std::error_code noAddresses;
  std::vector<std::string> addresses;
  for (const auto& entry :
       asio::ip::tcp::resolver(io).resolve(host, "", asio::ip::resolver_base::flags(), noAddresses))
    addresses.push_back(entry.endpoint().address().to_string());
  return addresses;
}

Network::Network(Resolver resolver) : loop_(std::make_shared<Loop>()), resolver_(std::move(resolver)) {
  loop_->thread = std::thread([loop = loop_] {
    loop->io.run();
    loop->owner.reset();
  });
}

Network::~Network() { shutDown(); }

void Network::shutDown(std::shared_ptr<void> owner) {
  {
    const std::lock_guard lock(loop_->mutex);
    if (std::exchange(loop_->closed, true)) return;
  }
  asio::post(loop_->io, [loop = loop_.get(), owner = std::move(owner)] {
    loop->owner = owner;
    loop->stopping = true;
    for (Timer* alarm : loop->alarms) alarm->cancel();
    loop->keepRunning.reset();
  });
  if (loop_->thread.get_id() == std::this_thread::get_id()) {
    loop_->thread.detach();
  } else {
    loop_->thread.join();
  }
}

bool Network::post(std::function<void()> work) { return loop_->post(std::move(work)); }

Failure Network::closedFailure() {
  return Error(ErrorCode::Cancelled, "The connection to the cluster was closed");
}

std::shared_ptr<void> Network::watch(const api::Context& context, std::function<void(Failure)> onEnd) {
  // A stop request and the shutdown both cancel the timer, so every end arrives by the same way.
  struct Alarm {
    Alarm(Loop& loop, api::Deadline deadline) : loop(loop), timer(loop.io, deadline) {
      loop.alarms.insert(&timer);
    }
    ~Alarm() { loop.alarms.erase(&timer); }

    Loop& loop;
    Timer timer;
    std::optional<std::stop_callback<std::function<void()>>> onStop;
  };
  auto alarm = std::make_shared<Alarm>(*loop_, context.deadline);
  const std::weak_ptr<Alarm> weak = alarm;
  alarm->timer.async_wait([loop = loop_.get(), weak, onEnd = std::move(onEnd)](std::error_code cancelled) {
    if (weak.expired()) return;
    if (loop->stopping) return onEnd(closedFailure());
    onEnd(cancelled ? Error(ErrorCode::Cancelled, "Cancelled")
                    : Error(ErrorCode::Timeout, "The deadline passed"));
  });
  if (loop_->stopping) alarm->timer.cancel();
  if (context.stop.stop_possible()) {
    alarm->onStop.emplace(context.stop, [loop = loop_.get(), weak] {
      loop->post([weak] {
        if (const auto stopped = weak.lock()) stopped->timer.cancel();
      });
    });
  }
  return alarm;
}

void Network::runAside(std::function<void()> blocking, std::function<void()> thenOnNetworkThread) {
  std::thread([loop = loop_, blocking = std::move(blocking),
               then = std::move(thenOnNetworkThread)]() mutable {
    // What it holds must be gone before anybody hears, as the program may then end and unload Kerberos.
    std::exchange(blocking, nullptr)();
    loop->post(then);
  }).detach();
}

Task<void> Network::sleep(Duration duration, const api::Context& context) {
  const auto never = std::make_shared<Answer<void>>();
  const api::Context nap = context.within(duration);
  auto woken = co_await wait(never, nap);
  if (woken.error().code != ErrorCode::Timeout) co_return woken;
  co_return context.check();
}

Task<std::vector<std::string>> Network::resolve(const std::string& host, const api::Context& context) {
  using Addresses = std::vector<std::string>;
  std::error_code notNumeric;
  asio::ip::make_address(host, notNumeric);
  if (!notNumeric) co_return Addresses(1, host);

  // getaddrinfo can take half a minute and cannot be interrupted.
  const std::function<Outcome<Addresses>()> lookUp = [resolver = resolver_, host] { return resolver(host); };
  auto addresses = co_await offload(lookUp, context);
  if (!addresses && addresses.error().code == ErrorCode::Timeout) {
    co_return makeFailure(Fault::NameNotResolved, "The name {} does not resolve: no name server answers",
                          host);
  }
  if (addresses && addresses->empty()) {
    co_return makeFailure(Fault::NameNotResolved, "The name {} does not resolve", host);
  }
  co_return addresses;
}

Task<std::unique_ptr<Stream>> Network::connect(const std::string& numericAddress, int port,
                                               const std::string& peer, const api::Context& context) {
  std::error_code error;
  const asio::ip::tcp::endpoint endpoint(asio::ip::make_address(numericAddress, error), port);
  if (error) co_return makeFailure(Fault::NoRoute, "Cannot connect to {}: {}", peer, error.message());
  auto stream = std::make_unique<TcpStream>(*this, loop_->io, peer);
  CO_TRY(co_await stream->connect(endpoint, context));
  co_return std::unique_ptr<Stream>(std::move(stream));
}

}  // namespace rowscope::hbase
