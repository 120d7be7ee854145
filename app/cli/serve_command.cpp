#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "host/doors.h"
#include "os/files.h"

namespace rowscope::cli {
namespace {

struct ServeArguments {
  host::DoorOptions doors;
  std::optional<int> servers;
  std::vector<std::string> withoutLogin;
};

/// Each client takes a few descriptors, and the usual soft limit is 1,024.
constexpr uint64_t kOpenFilesForServing = 65536;

/// `ready`, then `name=address` for each open door.
std::string readyLine(const host::DoorAddresses& doors) {
  std::string line = "ready";
  const auto add = [&](std::string_view name, std::string_view scheme, const std::vector<int>& ports,
                       std::string_view path = {}) {
    std::vector<std::string> addresses;
    for (const int port : ports)
      addresses.push_back(fmt::format("{}{}:{}{}", scheme, doors.host, port, path));
    line += fmt::format(" {}={}", name, fmt::join(addresses, ","));
  };
  if (doors.zooKeeperPort) add("zookeeper", "hbase://", {*doors.zooKeeperPort});
  if (doors.thriftPort) add("thrift", "", {*doors.thriftPort});
  if (doors.grpcPort) add("grpc", "grpc://", {*doors.grpcPort});
  if (doors.masterPort) add("master", "", {*doors.masterPort});
  if (!doors.serverPorts.empty()) add("servers", "", doors.serverPorts);
  if (!doors.jmxPorts.empty()) add("jmx", "http://", doors.jmxPorts, "/jmx");
  return line;
}

/// A sandbox that another program has open keeps the servers that it has.
Result<void> noteOtherServerCount(client::Client& client, int asked, const api::Context& context) {
  RS_LET(const ClusterStatus status, client.call(api::GetClusterStatus(), context));
  if (std::ssize(status.servers) != asked) {
    printNote(fmt::format("--servers has no effect: the sandbox already runs, with {} region servers",
                          status.servers.size()));
  }
  return {};
}

/// A sandbox's passes admit to that sandbox alone.
std::filesystem::path keyFolderOf(const connect::Connection& connection) {
  if (connection.kind != connect::AddressKind::Sandbox) return connect::dataFolder() / "passes";
  return std::filesystem::absolute(connection.address.substr(connection.address.find(':') + 1)) / "passes";
}

void waitForStop(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait(lock, stop, [] { return false; });
}

Result<Exit> serveCluster(ServeArguments arguments, const Invocation& invocation) {
  os::raiseOpenFileLimit(kOpenFilesForServing);
  RS_LET(const auto profile, connect::resolve(invocation.cluster));
  RS_LET(const auto connection, connect::open(profile, invocation.context, {}, arguments.servers));
  if (!connection.client->hasInternals() &&
      (arguments.servers || arguments.doors.zooKeeperPort.value_or(0) != 0)) {
    return misuse("--servers and --zk-port are for a sandbox. For Apache HBase, serve is only a gateway");
  }
  if (arguments.servers)
    RS_TRY(noteOtherServerCount(*connection.client, *arguments.servers, invocation.context));

  arguments.doors.hbaseWithoutLogin = std::ranges::count(arguments.withoutLogin, "hbase") > 0;
  arguments.doors.thriftWithoutLogin = std::ranges::count(arguments.withoutLogin, "thrift") > 0;
  arguments.doors.readOnly = connection.readOnly;
  arguments.doors.keyFolder = keyFolderOf(connection);
  RS_LET(const auto doors, host::Doors::open(connection.client->cluster(), arguments.doors));
  for (const std::string& note : doors->addresses().notes) printNote(note);
  if (!doors->addresses().readWritePass.empty()) {
    printNote(
        fmt::format("gRPC uses TLS and tokens. Give each user one of these files, to open with --cluster "
                    "FILE:\n  {}\n  {}",
                    doors->addresses().readWritePass.string(), doors->addresses().readOnlyPass.string()));
  }
  fmt::print("{}\n", readyLine(doors->addresses()));
  std::fflush(stdout);
  waitForStop(invocation.context.stop);
  return Exit::Done;
}

}  // namespace

void addServeCommand(CLI::App& app) {
  const auto arguments = std::make_shared<ServeArguments>();
  CLI::App& command =
      addCommand(app, "serve", "Open the sandbox to HBase's own clients, or be a gateway to any cluster",
                 arguments, serveCluster);
  const auto addPort = [&](const char* flag, std::optional<int>& port, const char* description) {
    command.add_option(flag, port, description)->type_name("PORT")->check(between(0, 65535).description(""));
  };
  host::DoorOptions& doors = arguments->doors;
  addPort("--zk-port", doors.zooKeeperPort,
          "For ZooKeeper's reads. Default: 2181. 0 picks free ports, for the servers too");
  addPort("--thrift-port", doors.thriftPort, "For Thrift 1. Default: 9090. 0 picks a free one");
  addPort("--grpc-port", doors.grpcPort, "For grpc:// addresses. Default: 16090. 0 picks a free one");
  command.add_option("--servers", arguments->servers, "Region servers of the sandbox. Default: 3")
      ->type_name("N")
      ->check(between(1, 20).description(""));
  command.add_option("--bind", doors.bind, "Where to listen. Default: localhost")->type_name("ADDRESS");
  command.add_option("--advertise", doors.advertise, "The name that clients are told to dial")
      ->type_name("HOST");
  command
      .add_option("--without-login", arguments->withoutLogin,
                  "Open these beyond loopback too, to anyone who can reach them")
      ->type_name("hbase,thrift")
      ->delimiter(',')
      ->check(CLI::IsMember({"hbase", "thrift"}).description(""));
}

}  // namespace rowscope::cli
