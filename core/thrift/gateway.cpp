#include "thrift/gateway.h"

#include <thrift/transport/TServerSocket.h>

#include <atomic>
#include <list>
#include <thread>

#include "thrift/conversation.h"
#include "thrift/service.h"

namespace rowscope::thrift {

namespace transport = apache::thrift::transport;

/// A thread for each connection, since the client's calls block.
class Gateway::Listener {
 public:
  Listener(std::shared_ptr<client::Client> client, const std::string& bind, int port, GatewayLimits limits)
      : limits_(limits),
        socket_(bind, port),
        processor_(std::make_shared<Service>(std::move(client), stop_.get_token())) {
    socket_.setSendTimeout(static_cast<int>(limits.requestTime.count()));
    socket_.setKeepAlive(true);
    socket_.listen();
    acceptor_ = std::jthread([this] { acceptAll(); });
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  ~Listener() {
    stop_.request_stop();
    socket_.interrupt();
    acceptor_.join();
    socket_.interruptChildren();
  }

  int port() const { return socket_.getPort(); }

 private:
  struct Visitor {
    std::atomic<bool> gone = false;
    std::jthread thread;
  };

  void acceptAll() {
    while (!stop_.stop_requested()) {
      try {
        admit(std::static_pointer_cast<transport::TSocket>(socket_.accept()));
      } catch (const std::exception&) {
        // Out of descriptors or threads, or told to stop.
        if (!stop_.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(50));
      }
    }
  }

  void admit(std::shared_ptr<transport::TSocket> peer) {
    visitors_.remove_if([](const Visitor& visitor) { return visitor.gone || !visitor.thread.joinable(); });
    if (visitors_.size() >= limits_.connections) return;
    Visitor& visitor = visitors_.emplace_back();
    visitor.thread = std::jthread([this, &visitor, peer = std::move(peer)] {
      converse(*peer, processor_, limits_);
      peer->close();
      visitor.gone = true;
    });
  }

  const GatewayLimits limits_;
  std::stop_source stop_;
  transport::TServerSocket socket_;
  idl::HbaseProcessor processor_;
  std::list<Visitor> visitors_;
  std::jthread acceptor_;
};

Result<std::unique_ptr<Gateway>> Gateway::start(std::shared_ptr<client::Client> client,
                                                const std::string& bind, int port, GatewayLimits limits) {
  // Thrift would print each client that hangs up.
  apache::thrift::GlobalOutput.setOutputFunction([](const char* /*message*/) {});
  try {
    return std::unique_ptr<Gateway>(
        new Gateway(std::make_unique<Listener>(std::move(client), bind, port, limits)));
  } catch (const apache::thrift::TException& failure) {
    return makeError(ErrorCode::Failed, "Cannot listen for Thrift on {} port {}: {}", bind, port,
                     failure.what());
  }
}

Gateway::Gateway(std::unique_ptr<Listener> listener) : listener_(std::move(listener)) {}
Gateway::~Gateway() = default;

int Gateway::port() const { return listener_->port(); }

}  // namespace rowscope::thrift
