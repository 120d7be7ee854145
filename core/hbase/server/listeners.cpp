#include "hbase/server/listeners.h"

#include <asio/executor_work_guard.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>

#include <algorithm>
#include <future>
#include <list>
#include <thread>

#include "hbase/rpc/endpoint.h"
#include "hbase/server/bind_address.h"
#include "hbase/server/socket_link.h"
#include "os/files.h"
#include "os/sockets.h"

namespace rowscope::hbase::serving {
namespace {

using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type>;

constexpr unsigned kMostLoops = 8;
constexpr size_t kMostConnections = 10'000;
constexpr int kTriesForAFreePort = 20;
constexpr int kSweepsPerPatience = 10;

/// A thread with its share of the connections.
struct Loop {
  std::shared_ptr<asio::io_context> io = std::make_shared<asio::io_context>(1);
  asio::executor_work_guard<asio::io_context::executor_type> keepRunning = asio::make_work_guard(*io);
  std::thread thread{[io = io] { io->run(); }};

  void runAndWait(const std::function<void()>& work) const {
    std::promise<void> done;
    asio::post(*io, [&] {
      work();
      done.set_value();
    });
    done.get_future().wait();
  }
};

struct Port {
  Acceptor acceptor;
  Listeners::MakeConversation make;
  bool stalled = false;  ///< Accepting failed, as when no descriptor is left. The next sweep tries again.
};

size_t connectionsThatFit() { return std::clamp<uint64_t>(os::openFileLimit() / 2, 1, kMostConnections); }

std::error_code openAcceptor(Acceptor& acceptor, const asio::ip::tcp::endpoint& endpoint) {
  std::error_code error;
  error = acceptor.open(endpoint.protocol(), error);
  if (!error) os::keepFromChildren(acceptor.native_handle());
  if (!error) error = acceptor.set_option(asio::socket_base::reuse_address(true), error);
  if (!error) error = acceptor.bind(endpoint, error);
  if (!error) error = acceptor.listen(asio::socket_base::max_listen_connections, error);
  return error;
}

}  // namespace

/// The first loop also accepts and sweeps.
struct Listeners::Parts {
  Result<std::vector<Acceptor>> bindAll(int port) {
    std::vector<Acceptor> acceptors;
    std::error_code error;
    for (const std::string& address : addresses) {
      Acceptor acceptor(*loops.front().io);
      error = openAcceptor(acceptor, {asio::ip::make_address(address, error), static_cast<uint16_t>(port)});
      // A machine without IPv6 lacks one of localhost's addresses.
      if (error == std::error_code(EADDRNOTAVAIL, asio::system_category()) ||
          error == asio::error::address_family_not_supported)
        continue;
      if (error) return cannotListen(port, error);
      port = acceptor.local_endpoint(error).port();
      acceptors.push_back(std::move(acceptor));
    }
    if (acceptors.empty()) return cannotListen(port, error);
    return acceptors;
  }

  Error cannotListen(int port, std::error_code error) const {
    return makeError(ErrorCode::Failed, "Cannot listen on {}: {}", Endpoint{bind, port}.text(),
                     error.message());
  }

  void accept(Port& port) {
    port.acceptor.async_wait(Acceptor::wait_read, [this, &port](std::error_code error) {
      if (error || traffic->stopping) return;
      auto connection = os::accept(port.acceptor.native_handle());
      for (; connection; connection = os::accept(port.acceptor.native_handle()))
        admit(port, *std::move(connection));
      port.stalled = !os::isPassing(connection.error());
      if (!port.stalled) accept(port);
    });
  }

  void admit(Port& port, os::Handle connection) {
    const auto& io = loops[accepted++ % loops.size()].io;
    ClientSocket socket(*io);
    std::error_code error;
    error = socket.assign(port.acceptor.local_endpoint(error).protocol(), connection.native(), error);
    if (error) return;
    connection.release();

    if (links.size() >= traffic->limits.connections) forgetClosed();
    if (links.size() >= traffic->limits.connections) {
      const auto idlest = std::ranges::min_element(links, {}, &SocketLink::lastActive);
      (*idlest)->closeSoon();
      links.erase(idlest);
    }
    links.emplace_back(std::make_shared<SocketLink>(io, std::move(socket), traffic, port.make()))->start();
  }

  void forgetClosed() {
    std::erase_if(links, [](const auto& link) { return link->isClosed(); });
  }

  void sweep() {
    timer->expires_after(traffic->limits.patience / kSweepsPerPatience);
    timer->async_wait([this](std::error_code cancelled) {
      if (cancelled || traffic->stopping) return;
      forgetClosed();
      const auto now = api::SteadyClock::now();
      for (const auto& link : links) {
        if (link->isOverdue(now)) link->closeSoon();
      }
      const std::lock_guard lock(mutex);
      for (Port& port : ports) {
        if (std::exchange(port.stalled, false)) accept(port);
      }
      sweep();
    });
  }

  std::string bind;
  std::vector<std::string> addresses;
  std::shared_ptr<Traffic> traffic = std::make_shared<Traffic>();
  std::vector<Loop> loops{std::clamp(std::thread::hardware_concurrency(), 2U, kMostLoops)};

  std::mutex mutex;  ///< For the list of ports.
  std::list<Port> ports;

  // For the first loop's thread alone.
  std::optional<asio::steady_timer> timer{*loops.front().io};
  std::vector<std::shared_ptr<SocketLink>> links;
  size_t accepted = 0;
};

Result<std::unique_ptr<Listeners>> Listeners::start(const std::string& bind, const Limits& limits) {
  RS_LET(auto addresses, addressesToBind(bind));
  auto parts = std::make_unique<Parts>();
  parts->bind = bind;
  parts->addresses = std::move(addresses);
  parts->traffic->limits = limits;
  if (limits.connections == 0) parts->traffic->limits.connections = connectionsThatFit();
  asio::post(*parts->loops.front().io, [self = parts.get()] { self->sweep(); });
  return std::unique_ptr<Listeners>(new Listeners(std::move(parts)));
}

Listeners::Listeners(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Listeners::~Listeners() {
  stop([] {});
}

Result<int> Listeners::listen(int port, MakeConversation make) {
  const std::lock_guard lock(parts_->mutex);
  if (parts_->traffic->stopping) return Error(ErrorCode::ServerStopped, "The server is stopping");
  auto acceptors = parts_->bindAll(port);
  // A port that is free on one address may be taken on the next.
  for (int tries = 1; !acceptors && port == 0 && tries < kTriesForAFreePort; ++tries)
    acceptors = parts_->bindAll(0);
  if (!acceptors) return acceptors.error();
  std::error_code ignored;
  port = acceptors->front().local_endpoint(ignored).port();
  for (Acceptor& acceptor : *acceptors) {
    ignored = acceptor.native_non_blocking(true, ignored);
    parts_->accept(parts_->ports.emplace_back(Port{std::move(acceptor), make}));
  }
  return port;
}

void Listeners::stop(const std::function<void()>& hurry) {
  Traffic& traffic = *parts_->traffic;
  if (traffic.stopping.exchange(true)) return;
  // Once a loop has come round, it starts no further request.
  for (const Loop& loop : parts_->loops) loop.runAndWait([] {});
  hurry();
  for (size_t promises = traffic.promises; promises > 0; promises = traffic.promises)
    traffic.promises.wait(promises);
  parts_->loops.front().runAndWait([this] {
    const std::lock_guard lock(parts_->mutex);
    parts_->timer.reset();
    parts_->ports.clear();
    for (const auto& link : std::exchange(parts_->links, {})) link->closeSoon();
  });
  for (Loop& loop : parts_->loops) {
    loop.keepRunning.reset();
    loop.thread.join();
  }
}

}  // namespace rowscope::hbase::serving
