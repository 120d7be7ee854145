// The checks that look at what the student's requests gave and cost.

#include <algorithm>
#include <set>

#include "lessons/checks/rules.h"
#include "lessons/lab/activity.h"

namespace rowscope::lessons {
namespace {

Text pluralOf(Event::Kind kind) {
  switch (kind) {
    case Event::Kind::Flush:
      return {"Flushes", "刷写次数"};
    case Event::Kind::Compaction:
      return {"Compactions", "Compaction 次数"};
    case Event::Kind::Split:
      return {"Splits", "Region 分裂次数"};
    case Event::Kind::Merge:
      return {"Merges", "Region 合并次数"};
    case Event::Kind::Move:
      return {"Regions moved", "Region 迁移次数"};
    case Event::Kind::Election:
      return {"Elections of a master", "Master 选举次数"};
    case Event::Kind::ServerDied:
      return {"Servers that died", "宕机次数"};
    case Event::Kind::Recovery:
      return {"Regions recovered after a crash", "宕机后恢复的 Region 数"};
    default:
      return {"Snapshots taken, cloned or restored", "快照的创建、克隆或恢复次数"};
  }
}

Text noSuchTotal() { return {"The servers have not worked this out yet.", "服务器还没有算出这个结果。"}; }

Text tooMuchRead() {
  return {"Your read returned too much to compare: ask for fewer rows or columns.",
          "你的读取返回的内容太多，无法比较，请减少行或列。"};
}

bool comparesCells(const ReadCheck& check) { return check.expected.exactly || check.expected.has.size() > 0; }

/// One read, or several in a row, taken together.
class ReadRun {
 public:
  explicit ReadRun(const ReadCheck& check) : check_(check), comparison_(check.expected) {}

  void add(const SeenRead& read) {
    comparison_.add(read.cells);
    sum_.tooLarge |= read.tooLarge;
    sum_.returned += read.returned;
    sum_.scanned += read.scanned;
    sum_.bytes += read.bytes;
    sum_.cacheHits += read.cacheHits;
    sum_.cacheMisses += read.cacheMisses;
    total_ += static_cast<uint64_t>(read.aggregate.value_or(0));
  }

  Fault faultOfResult() const {
    if (check_.total && static_cast<int64_t>(total_) != *check_.total) return noSuchTotal();
    if (sum_.tooLarge && comparesCells(check_)) return tooMuchRead();
    if (Fault fault = comparison_.fault({"Your nearest read", "你最接近的一次读取"})) return fault;
    return faultAmong(
        {{check_.returned, sum_.returned, {"Rows that your read returned", "你的读取返回的行数"}}});
  }

  Fault faultOfCost() const {
    const auto cost = [](const char* en, const char* zh) {
      return Text{std::string("The result is right. ") + en, std::string("结果正确。") + zh};
    };
    return faultAmong(
        {{check_.scanned, sum_.scanned, cost("Rows that the servers read for it", "服务器为此读过的行数")},
         {check_.bytes, sum_.bytes, cost("Bytes sent to the client", "传给客户端的字节数")},
         {check_.cacheMisses, sum_.cacheMisses, cost("Blocks read from the disk", "从磁盘读取的块数")},
         {check_.cacheHits, sum_.cacheHits, cost("Blocks found in the cache", "缓存命中的块数")}});
  }

  double likeness() const { return comparison_.likeness(); }

 private:
  const ReadCheck& check_;
  Comparison comparison_;
  SeenRead sum_;
  uint64_t total_ = 0;
};

std::vector<const SeenRead*> readsConcerning(const ReadCheck& check, const Activity& activity) {
  const auto& events = activity.events();
  const size_t eventsNeeded =
      check.after ? std::ranges::find(events, *check.after, &Event::kind) - events.begin() + 1 : 0;
  std::vector<const SeenRead*> reads;
  for (const SeenRead& read : activity.reads()) {
    if ((check.table ? read.table == *check.table : !read.table.isSystem()) &&
        read.eventsBefore >= eventsNeeded && read.aggregate.has_value() == check.total.has_value())
      reads.push_back(&read);
  }
  return reads;
}

/// The largest share that one server had of any `window` writes in a row.
uint64_t busiestPercentOf(const std::vector<SeenWrite>& writes, uint64_t window) {
  window = std::min<uint64_t>(window, writes.size());
  std::map<int, uint64_t> taken;
  uint64_t most = 0;
  for (size_t i = 0; i < writes.size(); ++i) {
    if (i >= window) --taken[writes[i - window].serverPort];
    most = std::max(most, ++taken[writes[i].serverPort]);
  }
  return window == 0 ? 0 : 100 * most / window;
}

Fault faultOfWrites(const WritesCheck& check, const std::string& table, std::vector<SeenWrite> writes) {
  static const std::map<WriteKind, Text> kNames = {
      {WriteKind::Put, {"Puts", "put"}},
      {WriteKind::Delete, {"Deletes", "删除"}},
      {WriteKind::Increment, {"Increments", "自增"}},
      {WriteKind::Append, {"Appends", "追加"}},
      {WriteKind::Conditional, {"Conditional writes", "条件写入"}}};
  std::erase_if(writes, [&](const SeenWrite& write) { return check.kind && write.kind != *check.kind; });
  const uint64_t refused = std::erase_if(writes, [](const SeenWrite& write) { return !write.applied; });
  std::set<uint64_t> calls;
  for (const SeenWrite& write : writes) calls.insert(write.call);
  const uint64_t lookups = writes.empty() ? 0 : writes.back().lookupsBefore - writes.front().lookupsBefore;
  const Text kind = check.kind ? kNames.at(*check.kind) : Text{"Writes", "写入"};
  const bool judgesCost = check.calls.given() || check.lookups.given() || check.busiestPercent.given();
  if (writes.empty() && judgesCost)
    return say("You have not written to {} yet.", "你还没有向表 {} 写入数据。", table);
  return faultAmong(
      {{check.rows, writes.size(), say("{} applied to {}", "表 {1} 上生效的{0}次数", kind, table)},
       {check.refused, refused,
        say("Writes to {} refused by their condition", "表 {} 上因条件不成立而被拒绝的写入次数", table)},
       {check.calls, calls.size(),
        say("Calls that carried the writes to {}", "写入表 {} 所用的 RPC 次数", table)},
       {check.lookups,
        lookups,
        {"Lookups in hbase:meta between the writes", "写入期间查询 hbase:meta 的次数"}},
       {check.busiestPercent, busiestPercentOf(writes, check.window),
        say("The largest percentage of {} successive writes to {} that one server took",
            "对表 {1} 的连续 {0} 次写入中，单台服务器承担的最高百分比", check.window, table)}});
}

}  // namespace

Result<Fault> faultOf(const ReadCheck& check, const Scene& scene) {
  const auto reads = readsConcerning(check, scene.activity);
  if (reads.empty()) {
    const auto& events = scene.activity.events();
    if (check.after && std::ranges::count(events, *check.after, &Event::kind) == 0) {
      return Fault(say("The read counts only after that has happened, and it has not yet.",
                       "这一步还没有发生，在它之后的读取才算数。"));
    }
    if (check.total) return Fault(noSuchTotal());
    return Fault(say("You have not made this read yet.", "你还没有做这次读取。"));
  }
  // What is said concerns the latest read with the right result or, failing that, the latest of the nearest.
  Fault tooCostly;
  Fault nearest;
  double nearestLikeness = -1;
  for (size_t first = 0; first < reads.size(); ++first) {
    ReadRun run(check);
    for (size_t next = first; next < reads.size() && next - first < check.requests; ++next) {
      run.add(*reads[next]);
      Fault fault = run.faultOfResult();
      if (!fault && !(tooCostly = run.faultOfCost())) return Fault();
      if (fault && run.likeness() >= nearestLikeness && (next == first || run.likeness() > nearestLikeness)) {
        nearestLikeness = run.likeness();
        nearest = std::move(fault);
      }
    }
  }
  if (!tooCostly && nearestLikeness == 0 && comparesCells(check)) {
    if (reads.back()->tooLarge) return Fault(tooMuchRead());
    return Fault(say("None of your reads has returned this yet.", "你的读取还没有返回过这些内容。"));
  }
  return tooCostly ? tooCostly : nearest;
}

Result<Fault> faultOf(const WritesCheck& check, const Scene& scene) {
  const auto& written = scene.activity.writes();
  if (check.table) {
    const auto found = written.find(*check.table);
    return faultOfWrites(check, check.table->text(),
                         found == written.end() ? std::vector<SeenWrite>() : found->second);
  }
  if (written.empty()) return Fault(say("You have not written anything yet.", "你还没有写入任何数据。"));
  for (const auto& [table, writes] : written) {
    if (Fault fault = faultOfWrites(check, table.text(), writes)) return fault;
  }
  return Fault();
}

Result<Fault> faultOf(const EventCheck& check, const Scene& scene) {
  const auto count = std::ranges::count_if(scene.activity.events(), [&](const Event& event) {
    return event.kind == check.kind && (!check.table || tableOfRegion(event.region) == *check.table);
  });
  const Text what = check.table
                        ? say("{} (table {})", "{}（表 {}）", pluralOf(check.kind), check.table->text())
                        : pluralOf(check.kind);
  return faultAmong({{check.count, static_cast<uint64_t>(count), what}});
}

}  // namespace rowscope::lessons
