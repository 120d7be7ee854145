// HBase's RPC and ZooKeeper's records, as a server reads them and as a client does.

#include <condition_variable>

#include "client/client.h"
#include "filter/language.h"
#include "fuzz/targets/targets.h"
#include "hbase/rpc/zookeeper_records.h"
#include "hbase/server/conversations.h"
#include "hbase/stubs/calls.h"
#include "sandbox/sandbox.h"
#include "sandbox/settings/table_options.h"
#include "storage/io/clock.h"
#include "storage/io/memory_file_system.h"
#include "wire/names.h"
#include "wire/proto/rpc.pb.h"

namespace rowscope::fuzz {
namespace {

using namespace hbase;

constexpr size_t kPreambleBytes = 6;

/// Collects what a server says.
class RecordingLink final : public serving::Link {
 public:
  void promise(size_t /*weight*/) override {
    change([&] { ++promises_; });
  }
  void hangUp() override { hungUp = true; }
  void later(std::function<void()> work) override {
    change([&] { later_.push_back(std::move(work)); });
  }
  void answer(size_t /*weight*/, BytesView head, std::span<const BytesView> rest) override {
    change([&] {
      said += head;
      for (const BytesView part : rest) said += part;
      --promises_;
    });
  }

  void waitForAnswers() {
    std::unique_lock lock(mutex_);
    while (promises_ > 0) {
      changed_.wait(lock, [&] { return promises_ == 0 || !later_.empty(); });
      const auto work = std::exchange(later_, {});
      lock.unlock();
      for (const auto& step : work) step();
      lock.lock();
    }
  }

  Bytes said;
  std::atomic<bool> hungUp = false;

 private:
  void change(const std::function<void()>& step) {
    const std::lock_guard lock(mutex_);
    step();
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  size_t promises_ = 0;
  std::vector<std::function<void()>> later_;
};

/// A sandbox in memory, whose clock stands still so that its region always has the same name.
struct FuzzedCluster {
  FuzzedCluster() {
    client::Client client(cluster);
    schema.attributes["coprocessor$1"] = fmt::format("|{}|1073741823|", sandbox::kAggregateCoprocessor);
    sure(client.call(api::CreateTable{.schema = schema}));
    schema = sure(client.call(api::DescribeTable{.table = "t"}));
    sure(client.mutate("t", Mutation::put("a").add("f", "q", "v").add("f", "n", toBigEndian<int64_t>(1))));
    sure(client.mutate("t", Mutation::put("c").add("f", "q", "old", 1).add("g", "", "v", 1)));
    sure(client.flush("t"));
    sure(client.mutate("t", Mutation::put("c").add("f", "q", "new", 2)));
    sure(client.mutate("t", Mutation::remove("c").removeFamily("g")));
    region = sure(client.regions("t")).front();
    site.isLocal = false;
  }

  bool hasItsTable() const {
    cluster->waitUntilIdle();
    client::Client client(cluster);
    const auto found = client.regions("t");
    return found && found->front().name == region.name && found->front().server == region.server &&
           client.call(api::DescribeTable{.table = "t"}).value_or(TableSchema()) == schema;
  }

  std::shared_ptr<sandbox::Sandbox> cluster =
      sure(sandbox::Sandbox::open({.folder = "/sandbox",
                                   .servers = 1,
                                   .fileSystem = storage::makeMemoryFileSystem(64 << 20),
                                   .clock = std::make_shared<storage::ManualClock>(1'700'000'000'000)}));
  serving::Site site{cluster, "id", "localhost",
                     [](serving::Seat& seat) { seat.rpcPort = seat.infoPort = seat.name().port; }};
  TableSchema schema{.name = "t", .families = {{"f", {{"VERSIONS", "3"}}}, {"g"}}};
  RegionLocation region;
  serving::Limits limits;
  int uses = 0;
  bool administered = false;  ///< Since the last look at the table, which costs more than most requests.
};

/// Never destroyed at exit, when the statics that a sandbox needs for closing may be gone.
std::optional<FuzzedCluster>& currentCluster() {
  static auto* const kHolder = new std::optional<FuzzedCluster>;
  return *kHolder;
}

/// Requests can drop or split its table, or fill it, so it is made anew now and then.
FuzzedCluster& fuzzedCluster() {
  auto& current = currentCluster();
  if (!current || ++current->uses > 1000 ||
      (std::exchange(current->administered, false) && !current->hasItsTable()))
    current.emplace();
  return *current;
}

bool administers(BytesView connection) {
  return connection.find("MasterService") != BytesView::npos ||
         connection.find("AdminService") != BytesView::npos;
}

enum class Port : uint8_t { Rpc, ZooKeeper, Jmx };

/// What the server answers, or nothing if it hangs up or waits for more.
std::optional<Bytes> converse(Port port, BytesView input) {
  FuzzedCluster& served = fuzzedCluster();
  served.administered = administers(input);
  serving::Seat& seat = served.site.seatOf(served.region.server, serving::SeatKind::RegionServer);
  const auto conversation = port == Port::Rpc   ? rpcConversation(seat, served.limits)
                            : port == Port::Jmx ? jmxConversation(seat)
                                                : zooKeeperConversation(served.site);
  const auto link = std::make_shared<RecordingLink>();
  for (size_t taken = 1; taken > 0 && !link->hungUp && !input.empty(); input.remove_prefix(taken)) {
    taken = conversation->take(input, link);
    insist(taken <= input.size(), "a conversation took more than had arrived");
    link->waitForAnswers();
  }
  return input.empty() && !link->said.empty() ? std::optional(link->said) : std::nullopt;
}

template <Port kPort>
bool askOn(BytesView input) {
  return converse(kPort, input).has_value();
}

std::vector<Bytes> rpcRequestSeeds() {
  const RegionLocation region = fuzzedCluster().region;
  std::vector<Bytes> seeds;
  const auto addCall = [&](const Call& call) {
    seeds.push_back(encodeGreeting(call.service) + encodeRequestHead(1, call, api::Deadline::max()) +
                    call.body);
  };
  const auto add = [&](const auto& request) { addCall(sure(encodeRequest(request))); };
  for (const char* method : {"GetMasters", "GetMetaRegionLocations", "GetBootstrapNodes"})
    addCall(encodeCall(kRegistryService, method, pb::Empty()));
  Scan scan;
  scan.filter =
      sure(filter::parseFilter("SingleColumnValueFilter('f', 'q', =, 'regexstring:v+') OR SKIP "
                               "ColumnPrefixFilter('q') AND PageFilter(2)"));
  scan.addColumn("f", "q");
  const Mutation put = Mutation::put("b").add("f", "q", "v");
  add(api::GetRow{.region = region.name, .get = Get("a")});
  add(api::OpenScanner{.region = region.name, .scan = scan});
  add(api::ContinueScanner{.scannerId = 1});
  add(api::AggregateRegion{.region = region.name, .scan = scan});
  add(api::MutateRow{.region = region.name, .mutations = {put}, .condition = Condition::absent("f", "q")});
  add(api::Multi{.regions = {{region.name,
                              {put, Get("a"), Mutation::increment("a").addAmount("f", "n", 1),
                               Mutation::remove("b")}}}});
  add(api::GetClusterStatus{});
  add(api::ListTables{});
  add(api::CreateTable{.schema = {.name = "u", .families = {{"f", {{"VERSIONS", "2"}}}}}, .splits = {"m"}});
  add(api::TakeSnapshot{.name = "s", .table = "t"});
  add(api::FlushRegion{.region = region.name});
  add(api::SplitRegion{.region = region.region, .key = "m"});
  for (const Bytes& connection : samples("fuzz/samples", "rpc-requests")) {
    insist(connection.find(region.region.encodedName()) != Bytes::npos, "the samples name another region");
    const std::vector<BytesView> frames = splitFrames(BytesView(connection).substr(kPreambleBytes));
    const Bytes greeting = connection.substr(0, kPreambleBytes).append(frames.front());
    for (const BytesView request : std::span(frames).subspan(1)) seeds.push_back(greeting + Bytes(request));
  }
  return seeds;
}

template <bool kAdministering>
std::vector<Bytes> rpcRequestSeedsOfKind() {
  std::vector<Bytes> seeds = rpcRequestSeeds();
  std::erase_if(seeds, [](const Bytes& seed) { return administers(seed) != kAdministering; });
  return seeds;
}

std::vector<Bytes> zooKeeperRequestSeeds() {
  std::vector<Bytes> seeds = samples("fuzz/samples", "zookeeper-requests");
  for (const ZnodeRequest& request : {ZnodeRequest{ZnodeOperation::GetData, "/hbase/meta-region-server"},
                                      {ZnodeOperation::GetData, "/hbase/master"},
                                      {ZnodeOperation::GetChildren, "/hbase"}}) {
    seeds.push_back(encodeSessionRequest(1000) + encodeZnodeRequest(1, request));
  }
  return seeds;
}

std::vector<Bytes> jmxRequestSeeds() {
  return {"GET /jmx?qry=Hadoop%3Aservice=HBase,name=RegionServer,sub=Server* HTTP/1.1\r\nHost: x\r\n\r\n"};
}

template <Port kPort, std::vector<Bytes> (*kRequests)()>
std::vector<Bytes> answersTo() {
  std::vector<Bytes> answers;
  for (const Bytes& request : kRequests()) answers.push_back(converse(kPort, request).value_or(""));
  return answers;
}

std::vector<Bytes> rpcReplySeeds() {
  std::vector<Bytes> seeds = answersTo<Port::Rpc, rpcRequestSeeds>();
  const Bytes stock = samples("fuzz/samples", "rpc-replies").front();
  for (const BytesView reply : splitFrames(stock)) seeds.emplace_back(reply);
  return seeds;
}

std::vector<Bytes> zooKeeperReplySeeds() {
  std::vector<Bytes> seeds = answersTo<Port::ZooKeeper, zooKeeperRequestSeeds>();
  seeds.push_back(samples("fuzz/samples", "zookeeper-replies").front());
  return seeds;
}

Bytes damageRpcRequests(BytesView input, Damager& damager) {
  if (input.size() < kPreambleBytes) return damager.bytes(input);
  return Bytes(input.substr(0, kPreambleBytes)) +
         damager.frames(input.substr(kPreambleBytes), [&](size_t index, BytesView frame) {
           return index == 0 ? damager.message(frame) : damager.body(frame, 2);
         });
}

Bytes damageRpcReplies(BytesView input, Damager& damager) {
  return damager.frames(input, [&](size_t /*index*/, BytesView frame) { return damager.body(frame, 2); });
}

Bytes damageZooKeeperPackets(BytesView input, Damager& damager) {
  return damager.frames(input, [&](size_t /*index*/, BytesView frame) { return damager.bytes(frame); });
}

/// Hands out a few bytes at a time, as a network may.
class RecordedStream final : public Stream {
 public:
  explicit RecordedStream(BytesView bytes) : bytes_(bytes) {}

  Task<size_t> readSome(std::span<char> target, const api::Context& /*context*/) override {
    const size_t size = bytes_.copy(target.data(), std::min<size_t>(target.size(), 61));
    bytes_.remove_prefix(size);
    if (size == 0) co_return Error(ErrorCode::Failed, "the end");
    co_return size;
  }
  Task<void> write(std::span<const BytesView> /*parts*/, const api::Context& /*context*/) override {
    co_return {};
  }
  void close() override {}

 private:
  BytesView bytes_;
};

std::vector<Frame> framesOf(BytesView input) {
  RecordedStream stream(input);
  FrameReader reader(stream, "the server", 1 << 20);
  const api::Context context;
  std::vector<Frame> frames;
  for (bool more = true; more;) {
    spawn(reader.next(context), [&](const Outcome<Frame>& frame) {
      more = static_cast<bool>(frame);
      if (more) frames.push_back(*frame);
    });
  }
  return frames;
}

bool readRpcReplies(BytesView input) {
  bool understood = false;
  for (const Frame& frame : framesOf(input)) {
    const auto response = decodeResponse(frame);
    understood |= response.has_value();
    if (!response || !response->reply) continue;
#define ROWSCOPE_DECODE_AS(Request) (void)decodeReply<api::Request>(*response->reply);
    ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_DECODE_AS)
    ROWSCOPE_MASTER_CALLS(ROWSCOPE_DECODE_AS)
#undef ROWSCOPE_DECODE_AS
  }
  return understood;
}

bool readZooKeeperReplies(BytesView input) {
  const std::vector<Frame> frames = framesOf(input);
  for (const Frame& frame : frames) {
    const auto listing = decodeZnodeReply(ZnodeOperation::GetChildren, frame.bytes).value_or(ZnodeReply());
    for (const std::string& child : listing.children) (void)ServerName::parse(child);
    const auto reply = decodeZnodeReply(ZnodeOperation::GetData, frame.bytes);
    const auto message = reply ? znodeMessage(reply->data) : std::nullopt;
    if (const auto node = wire::parse<pb::MasterNode>(message.value_or(""))) wire::decode(node->master());
    if (const auto node = wire::parse<pb::MetaNode>(message.value_or(""))) wire::decode(node->server());
  }
  return frames.size() > 1 && isSessionGranted(frames.front().bytes);
}

}  // namespace

void closeFuzzedCluster() { currentCluster().reset(); }

std::vector<Target> protocolTargets() {
  return {{"rpc-server", rpcRequestSeedsOfKind<false>, askOn<Port::Rpc>, damageRpcRequests},
          {"rpc-admin", rpcRequestSeedsOfKind<true>, askOn<Port::Rpc>, damageRpcRequests},
          {"rpc-client", rpcReplySeeds, readRpcReplies, damageRpcReplies},
          {"zookeeper-server", zooKeeperRequestSeeds, askOn<Port::ZooKeeper>, damageZooKeeperPackets},
          {"zookeeper-client", zooKeeperReplySeeds, readZooKeeperReplies, damageZooKeeperPackets},
          {"jmx-server", jmxRequestSeeds, askOn<Port::Jmx>}};
}

}  // namespace rowscope::fuzz
