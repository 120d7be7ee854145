#include "script/script.h"

#include <algorithm>

#include "filter/evaluator.h"
#include "hbase/rpc/endpoint.h"
#include "hbase/stubs/prefix_filter_bug.h"
#include "script/quote.h"
#include "script/writing.h"

namespace rowscope::script {
namespace {

/// Checks a request, and rewrites what would meet a bug of HBase's that our own client steers around.
struct Preparer {
  Result<void> operator()(const auto& /*request*/) const { return {}; }

  Result<void> operator()(GetRows& read) const {
    for (Get& get : read.gets) {
      RS_TRY(validate(get));
      RS_TRY(checkFilter(get));
      if (get.existenceOnly)
        return cannot(translate("Script", "A read that returns no cells is not written as code."));
      if (auto safe = hbase::avoidPrefixFilterBug(api::GetRow{.get = get})) get = std::move(safe->get);
    }
    return {};
  }

  Result<void> operator()(ScanRows& read) const { return prepare(read.scan); }
  Result<void> operator()(CountRows& count) const { return prepare(count.scan); }

  Result<void> operator()(WriteRow& write) const {
    if (write.mutations.empty()) return Error(ErrorCode::InvalidArgument, "There is nothing to write");
    for (const Mutation& mutation : write.mutations) {
      RS_TRY(validate(mutation, SIZE_MAX));
      const auto isNoLong = [](const Cell& cell) { return cell.value.size() != sizeof(int64_t); };
      if (mutation.kind == Mutation::Kind::Increment &&
          std::any_of(mutation.cells.begin(), mutation.cells.end(), isNoLong))
        return Error(ErrorCode::InvalidArgument, "The amount of an increment must have 8 bytes");
      const auto isDated = [](const Cell& cell) { return cell.timestamp != kLatestTimestamp; };
      if (mutation.readsRow() && std::any_of(mutation.cells.begin(), mutation.cells.end(), isDated))
        return cannot(
            translate("Script", "An increment or an append with a timestamp is not written as code."));
    }
    if (write.condition && write.condition->filter)
      RS_TRY(filter::makeEvaluator(*write.condition->filter, false));
    return {};
  }

  Result<void> operator()(api::Balance& r) const { return refuseIf(r.force); }
  Result<void> operator()(api::TakeSnapshot& r) const {
    return refuseIf(r.ttlSeconds != 0 || r.maxFileSize != 0);
  }
  Result<void> operator()(api::CloneSnapshot& r) const { return refuseIf(r.restoreAcl); }
  Result<void> operator()(api::RestoreSnapshot& r) const { return refuseIf(r.restoreAcl); }
  Result<void> operator()(api::AddPeer& r) const {
    const api::Peer& peer = r.peer;
    return refuseIf(peer !=
                    api::Peer{peer.id, peer.clusterKey, peer.enabled, peer.replicateAll, peer.included});
  }

  static Result<void> refuseIf(bool hasRareOption) {
    if (!hasRareOption) return {};
    return cannot(
        translate("Script", "It has an option that only the shell offers, so it is not written as code."));
  }

  static Result<void> checkFilter(const Query& query) {
    if (query.filter) RS_TRY(filter::makeEvaluator(*query.filter, false));
    return {};
  }

  static Result<void> prepare(Scan& scan) {
    RS_TRY(validate(scan));
    RS_TRY(checkFilter(scan));
    if (auto safe = hbase::avoidPrefixFilterBug(api::OpenScanner{.scan = scan})) scan = std::move(safe->scan);
    return {};
  }
};

struct Scales {
  static constexpr size_t kPerItem = 64;

  size_t operator()(const auto& /*request*/) const { return kPerItem; }
  size_t operator()(const GetRows& read) const {
    size_t bytes = kPerItem;
    for (const Get& get : read.gets) bytes += kPerItem + get.row.size();
    return bytes;
  }
  size_t operator()(const WriteRow& write) const {
    size_t bytes = kPerItem + (write.condition ? write.condition->value.size() : 0);
    for (const Mutation& mutation : write.mutations)
      bytes += mutation.row.size() + mutation.cells.bytes().size();
    return bytes;
  }
  size_t operator()(const api::CreateTable& create) const {
    size_t bytes = kPerItem;
    for (const Bytes& point : create.splits) bytes += point.size();
    return bytes;
  }
};

}  // namespace

Target targetOf(std::string_view address) {
  if (!address.starts_with("hbase://")) return {};
  const auto cluster = hbase::ClusterAddress::parse(address);
  if (!cluster) return {};
  const Words seeds = sayEach(cluster->seeds, [](const hbase::Endpoint& seed) { return seed.text(); });
  return {.quorum = fmt::format("{}", fmt::join(seeds, ",")),
          .znode = cluster->znode == hbase::kDefaultZnode ? "" : cluster->znode,
          .thriftHost = cluster->seeds.front().host};
}

Result<Script> write(Language language, const Requests& requests, const Target& target) {
  Requests prepared = requests;
  for (Request& request : prepared) RS_TRY(std::visit(Preparer{}, request));
  if (language == Language::Shell) return writeShell(prepared);
  return language == Language::Java ? writeJava(prepared, target) : writePython(prepared, target);
}

std::string commandLine(const CliCommand& command) {
  return fmt::format("rowscope-cli {}", fmt::join(sayEach(command.arguments, posixWord), " "));
}

size_t weightOf(const Requests& requests) {
  size_t bytes = 0;
  for (const Request& request : requests) bytes += std::visit(Scales{}, request);
  return bytes;
}

}  // namespace rowscope::script
