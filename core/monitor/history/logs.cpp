#include "monitor/history/logs.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <algorithm>

#include "monitor/inspection.h"

namespace rowscope::monitor {
namespace {

void bindBytes(SQLite::Statement& statement, int index, const Bytes& bytes) {
  statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
}

ServerName serverOfColumn(const SQLite::Column& column) {
  return ServerName::parse(column.getString()).value_or(ServerName());
}

std::optional<Event::Kind> eventKindNamed(std::string_view name) {
  for (int number = 0; number <= static_cast<int>(Event::Kind::Fault); ++number) {
    if (const auto kind = static_cast<Event::Kind>(number); nameOf(kind) == name) return kind;
  }
  return std::nullopt;
}

std::string searchableText(const Event& event) {
  return fmt::format("{} {} {} {} {} {}", nameOf(event.kind), event.server.empty() ? "" : event.server.text(),
                     event.server.empty() ? "" : event.server.address(), readableBytes(event.region),
                     event.what.text(), event.reason.text());
}

}  // namespace

void appendEvents(HistoryStore& store, const std::vector<Event>& events) {
  if (events.empty()) return;
  SQLite::Statement insert(store.database(),
                           "INSERT INTO events SELECT ?1, ?2, ?3, ?4, ?5, lower(?6) WHERE NOT EXISTS "
                           "(SELECT 1 FROM events WHERE time_ms = ?1 AND text = lower(?6))");
  for (const Event& event : events) {
    Archive words;
    words(Archive::forWriting(event.sequence), Archive::forWriting(event.what),
          Archive::forWriting(event.reason));
    insert.reset();
    insert.bind(1, event.timeMs);
    insert.bind(2, std::string(nameOf(event.kind)));
    insert.bind(3, event.server.empty() ? "" : event.server.text());
    bindBytes(insert, 4, event.region);
    bindBytes(insert, 5, words.written());
    insert.bind(6, searchableText(event));
    insert.exec();
  }
}

Result<std::vector<Event>> findEvents(HistoryStore& store, const EventQuery& query) {
  const std::vector<std::string> words =
      absl::StrSplit(absl::AsciiStrToLower(query.text), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
  SQLite::Statement rows(
      store.database(),
      "SELECT * FROM events WHERE time_ms BETWEEN ? AND ? ORDER BY time_ms DESC, rowid DESC");
  rows.bind(1, query.time.fromMs);
  rows.bind(2, query.time.toMs);
  std::vector<Event> events;
  while (events.size() < query.limit && rows.executeStep()) {
    const auto kind = eventKindNamed(rows.getColumn(1).getText());
    if (!kind || (!query.kinds.empty() && std::ranges::count(query.kinds, *kind) == 0)) continue;
    const std::string_view haystack = rows.getColumn(5).getText();
    if (std::ranges::any_of(
            words, [&](const std::string& word) { return haystack.find(word) == std::string_view::npos; }))
      continue;
    Event event{.timeMs = rows.getColumn(0).getInt64(),
                .kind = *kind,
                .server = serverOfColumn(rows.getColumn(2)),
                .region = rows.getColumn(3).getString()};
    const Bytes data = rows.getColumn(4).getString();
    Archive archive(data);
    archive(event.sequence, event.what, event.reason);
    if (!archive.isSound()) return store.damaged();
    events.push_back(std::move(event));
  }
  return events;
}

void appendSlowCalls(HistoryStore& store, const std::vector<SlowCall>& calls) {
  if (calls.empty()) return;
  SQLite::Statement insert(store.database(), "INSERT OR IGNORE INTO slow_calls VALUES (?, ?, ?, ?, ?, ?, ?)");
  for (const SlowCall& call : calls) {
    insert.reset();
    insert.bind(1, call.timeMs);
    insert.bind(2, call.server.text());
    insert.bind(3, call.durationMs);
    insert.bind(4, call.method);
    bindBytes(insert, 5, call.region);
    bindBytes(insert, 6, call.details);
    insert.bind(7, call.client);
    insert.exec();
  }
}

std::vector<SlowCall> findSlowCalls(HistoryStore& store, TimeSpan time, size_t limit) {
  SQLite::Statement rows(store.database(),
                         "SELECT * FROM slow_calls WHERE time_ms BETWEEN ? AND ? ORDER BY duration_ms DESC");
  rows.bind(1, time.fromMs);
  rows.bind(2, time.toMs);
  std::vector<SlowCall> calls;
  while (calls.size() < limit && rows.executeStep()) {
    calls.push_back({serverOfColumn(rows.getColumn(1)), rows.getColumn(0).getInt64(),
                     rows.getColumn(2).getDouble(), rows.getColumn(3).getString(),
                     rows.getColumn(4).getString(), rows.getColumn(5).getString(),
                     rows.getColumn(6).getString()});
  }
  return calls;
}

}  // namespace rowscope::monitor
