#include "replay.h"

#include <QDateTime>
#include <QRegularExpression>

#include "script/run.h"
#include "support/drop_table.h"
#include "support/test.h"

namespace rowscope::script {
namespace {

using testing::must;

/// The scenarios' own timestamps are tiny, and the clock's differ from run to run.
QString reading(const QString& column, int64_t timestamp, const QString& content) {
  return QString("%1 @%2 %3")
      .arg(column, timestamp > 1000 ? "now" : QString::number(timestamp), content)
      .trimmed();
}

void addReadings(const Row& row, QStringList& lines, const std::string& prefix = {}) {
  for (const Cell cell : row.cells) {
    const std::string column = prefix + escapeBytes(cell.family) + ':' + escapeBytes(cell.qualifier);
    const std::string content =
        cell.isDelete() ? "type=" + std::string(nameOf(cell.type)) : "value=" + escapeBytes(cell.value);
    lines += reading(column.c_str(), cell.timestamp, content.c_str());
  }
}

void addAttributes(const std::string& owner, Attributes attributes, QStringList& lines) {
  // What Apache HBase adds by itself.
  for (const char* key : {"IS_META", "hbase.store.file-tracker.impl", "INDEX_BLOCK_ENCODING"})
    attributes.erase(key);
  for (const auto& [key, value] : attributes)
    lines += QString::fromStdString(fmt::format("{} {}={}", owner, key, value));
}

void addTable(client::Client& client, const TableSchema& schema, QStringList& lines) {
  addAttributes(schema.name.text(), schema.attributes, lines);
  for (FamilySchema family : schema.families) {
    family.attributes.insert(defaultFamilyAttributes().begin(), defaultFamilyAttributes().end());
    addAttributes(schema.name.text() + '/' + family.name, family.attributes, lines);
  }
  for (const RegionLocation& location : must(client.regions(schema.name)))
    lines += ("region " + escapeBytes(location.region.startKey)).c_str();
  Scan everything;
  everything.raw = true;
  everything.maxVersions = kAllVersions;
  for (const Row& row : must(client.scanAll(schema.name, everything)))
    addReadings(row, lines, escapeBytes(row.key()) + ' ');
}

}  // namespace

Requests sayableIn(Language language, const Requests& requests) {
  Requests sayable;
  for (const Request& request : requests) {
    const auto written = write(language, {request});
    if (written) sayable.push_back(request);
    if (!written && written.error().code != ErrorCode::Unsupported) testing::failSetUp(written.error());
  }
  return sayable;
}

QStringList replay(client::Client& client, const Requests& requests) {
  QStringList lines;
  QStringList counts;
  for (const Request& request : requests) {
    if (const auto* read = std::get_if<GetRows>(&request)) {
      for (const Get& get : read->gets) addReadings(must(client.get(read->table, get)), lines);
    } else if (const auto* scan = std::get_if<ScanRows>(&request)) {
      for (const Row& row : must(client.scanAll(scan->table, scan->scan))) addReadings(row, lines);
    } else if (const auto* count = std::get_if<CountRows>(&request)) {
      const auto rows = must(client.scanAll(count->table, count->scan));
      counts += QString::number(rows.size());
    } else {
      must(run(client, request));
    }
  }
  return lines + counts;
}

QStringList readingsIn(const std::string& output, int counts) {
  static const QRegularExpression kCell(
      R"((?:column=|^ )([fg]:.*?),? timestamp=([-\dT:.]+), ((?:value|type)=.*)$)");
  static const QRegularExpression kCount(R"(^(\d+) row\(s\))");
  QStringList lines;
  QStringList numbers;
  qsizetype beforeLastScan = 0;
  for (const QString& line : QString::fromStdString(output).split('\n')) {
    if (line.startsWith("ROW ")) beforeLastScan = lines.size();
    if (const auto count = kCount.match(line); count.hasMatch()) numbers += count.captured(1);
    const auto cell = kCell.match(line);
    if (!cell.hasMatch()) continue;
    const QString time = cell.captured(2);
    lines += reading(cell.captured(1),
                     time.contains('T') ? QDateTime::fromString(time, Qt::ISODateWithMs).toMSecsSinceEpoch()
                                        : time.toLongLong(),
                     cell.captured(3));
  }
  // The shell counts under a filter by scanning.
  if (beforeLastScan > 0) lines.resize(beforeLastScan);
  return lines + numbers.mid(std::max<qsizetype>(numbers.size() - counts, 0));
}

QStringList stateOf(client::Client& client, const std::string& stem) {
  QStringList lines;
  for (const TableSchema& schema : must(client.call(api::ListTables{}))) {
    if (schema.name.text().starts_with(stem)) addTable(client, schema, lines);
  }
  for (Namespace space : must(client.call(api::ListNamespaces{}))) {
    space.configuration["exists"] = "yes";
    if (space.name.starts_with(stem)) addAttributes(space.name, space.configuration, lines);
  }
  for (const api::Snapshot& snapshot : must(client.call(api::ListSnapshots{}))) {
    if (snapshot.name.starts_with(stem)) lines += (snapshot.name + " of " + snapshot.table.text()).c_str();
  }
  for (const api::Peer& peer : must(client.call(api::ListPeers{}))) {
    if (peer.id.starts_with(stem))
      lines += must(write(Language::Shell, {api::AddPeer{.peer = peer}})).code.c_str();
  }
  return lines;
}

void removeAll(client::Client& client, const std::string& stem) {
  for (const api::Peer& peer : must(client.call(api::ListPeers{}))) {
    if (peer.id.starts_with(stem)) must(client.call(api::RemovePeer{.id = peer.id}));
  }
  for (const api::Snapshot& snapshot : must(client.call(api::ListSnapshots{}))) {
    if (snapshot.name.starts_with(stem)) must(client.call(api::DeleteSnapshot{.name = snapshot.name}));
  }
  for (const TableSchema& schema : must(client.call(api::ListTables{}))) {
    if (schema.name.text().starts_with(stem)) must(testing::dropTable(client, schema.name));
  }
  for (const Namespace& space : must(client.call(api::ListNamespaces{}))) {
    if (space.name.starts_with(stem)) must(client.call(api::DeleteNamespace{.name = space.name}));
  }
}

}  // namespace rowscope::script
