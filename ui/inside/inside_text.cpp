#include "ui/inside/inside_text.h"

#include <QStringList>
#include <algorithm>

#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

QString InsideText::name(const InsidePart& part) {
  using enum InsidePart::Kind;
  const QString server = toQString(part.server.address());
  switch (part.kind) {
    case Client:
      return tr("Client");
    case Coordinator:
      return tr("Coordinator (ZooKeeper)");
    case Master:
      return tr("Master %1").arg(server);
    case Server:
      return tr("Region server %1").arg(server);
    case Wal:
      return tr("WAL of %1").arg(server);
    case Cache:
      return tr("Block cache of %1").arg(server);
    case Waiting:
      return tr("Waiting for a server");
    case Region:
      return tr("Region %1").arg(region(part.region));
    case Store:
      return tr("Store %1 of %2").arg(showBytes(part.family), region(part.region));
    case MemStore:
      return tr("MemStore %1 of %2").arg(showBytes(part.family), region(part.region));
    case File:
      break;
  }
  return QStringLiteral("%1 (%2)").arg(source(part.file), toQString(part.file));
}

QString InsideText::purpose(InsidePart::Kind kind) {
  using enum InsidePart::Kind;
  switch (kind) {
    case Client:
      return tr(
          "Looks a row's region up in hbase:meta, remembers where it is, and then talks to that server "
          "directly.");
    case Coordinator:
      return tr(
          "Keeps small znodes. An ephemeral one vanishes with its owner, which is how the cluster learns of "
          "a death.");
    case Master:
      return tr("Assigns, splits and recovers regions. Reads and writes do not pass through it.");
    case Server:
      return tr("Serves regions, which share its one WAL and its one block cache.");
    case Wal:
      return tr(
          "The write-ahead log has every write in the order it came, so that a lost MemStore can be "
          "rebuilt.");
    case Cache:
      return tr("Keeps blocks of HFiles in memory. Those read more than once are the last to go.");
    case Waiting:
      return tr("These regions are open nowhere. They need an active master and a running server.");
    case Region:
      return tr("A range of a table's rows, with a store for each column family.");
    case Store:
      return tr("One column family of one region: a MemStore and its HFiles, which a read merges.");
    case MemStore:
      return tr("The latest writes, sorted, in memory. A flush turns it into an HFile.");
    case File:
      break;
  }
  return tr(
      "Sorted cells in blocks, with an index and a Bloom filter. It never changes: a compaction replaces "
      "it.");
}

QString InsideText::name(HFilePart part) {
  switch (part) {
    case HFilePart::Data:
      return tr("Data");
    case HFilePart::Index:
      return tr("Index");
    case HFilePart::BloomChunk:
      return tr("Bloom filter");
    case HFilePart::RootIndex:
      return tr("Root index");
    case HFilePart::MetaIndex:
      return tr("Meta index");
    case HFilePart::FileInfo:
      return tr("File info");
    case HFilePart::BloomMeta:
      return tr("Bloom index");
    case HFilePart::Trailer:
      return tr("Trailer");
    case HFilePart::Other:
      break;
  }
  return tr("Other");
}

QString InsideText::purpose(HFilePart part) {
  switch (part) {
    case HFilePart::Data:
      return tr("Cells in key order. A read loads and caches the whole block, even for one cell.");
    case HFilePart::Index:
    case HFilePart::RootIndex:
      return tr(
          "Each entry has the least key that its block may hold, often shortened. Press Enter on one to go "
          "there.");
    case HFilePart::BloomChunk:
      return tr(
          "Each key sets a few bits. If one of a key's bits is clear, the key is certainly not in the file.");
    case HFilePart::MetaIndex:
      return tr("The index of extra blocks, which HBase's store files do not use.");
    case HFilePart::FileInfo:
      return tr("What a read needs to know to skip the file: its last key and its range of timestamps.");
    case HFilePart::BloomMeta:
      return tr("The Bloom filter is cut into chunks by key, so that a get loads only one.");
    case HFilePart::Trailer:
      return tr("It has a fixed size and is read first. It says where the root index is.");
    case HFilePart::Other:
      break;
  }
  return tr("A block that Rowscope does not read, such as HBase's Bloom filter of family deletes.");
}

QString InsideText::name(Event::Kind kind) {
  using enum Event::Kind;
  switch (kind) {
    case Flush:
      return tr("Flush");
    case Compaction:
      return tr("Compaction");
    case WalRoll:
      return tr("WAL roll");
    case Split:
      return tr("Split");
    case Merge:
      return tr("Merge");
    case Move:
      return tr("Move");
    case Election:
      return tr("Election");
    case ServerStarted:
      return tr("Start");
    case ServerDied:
      return tr("Death");
    case Recovery:
      return tr("Recovery");
    case Snapshot:
      return tr("Snapshot");
    case Replication:
      return tr("Replication");
    case Setting:
      return tr("Setting");
    case Clock:
      return tr("Clock");
    case Fault:
      break;
  }
  return tr("Fault");
}

QString InsideText::task(const api::BackgroundTask& task) {
  using enum api::BackgroundTask::Kind;
  switch (task.kind) {
    case Flush:
      return task.region.empty() ? tr("a flush on %1").arg(toQString(task.server.address()))
                                 : tr("a flush of %1").arg(region(task.region));
    case Compaction:
      return tr("a compaction of %1").arg(region(task.region));
    case Split:
      return tr("a split of %1").arg(region(task.region));
    case Recovery:
      break;
  }
  return tr("the recovery of a dead server's regions");
}

QString InsideText::region(const RegionInfo& info) {
  if (info.table.isMeta()) return toQString(info.table.text());
  return QStringLiteral("%1 [%2, %3)")
      .arg(toQString(info.table.text()),
           info.startKey.empty() ? QStringLiteral("-∞") : showBytes(info.startKey, 24),
           info.endKey.empty() ? QStringLiteral("+∞") : showBytes(info.endKey, 24));
}

QString InsideText::region(BytesView name) {
  const auto parts = parseRegionName(name);
  if (!parts) return showBytes(name, 60);
  const QString table = toQString(parts->table.text());
  return parts->startKey.empty() ? table
                                 : QStringLiteral("%1 [%2, …)").arg(table, showBytes(parts->startKey, 24));
}

QString InsideText::column(const CellCopy& cell) {
  return showBytes(cell.family) + ':' + showBytes(cell.qualifier, 100);
}

QString InsideText::value(const CellCopy& cell) {
  return showBytes(cell.value) + (cell.valueBytes > cell.value.size()
                                      ? QStringLiteral("… (%1)").arg(size(cell.valueBytes))
                                      : QString());
}

QString InsideText::cell(const CellCopy& cell) {
  const QString key = QStringLiteral("%1 @%2").arg(column(cell), QString::number(cell.timestamp));
  return cell.type == CellType::Put ? key + " = " + showBytes(cell.value, 40)
                                    : key + ' ' + toQString(nameOf(cell.type));
}

QString InsideText::source(const std::string& file) {
  if (file.empty()) return QStringLiteral("MemStore");
  const QString name = toQString(file);
  return file.ends_with(".hfile") ? QStringLiteral("HFile %1").arg(name.section('.', 0, 0).toULongLong())
                                  : name;
}

QString InsideText::step(const api::TraceStep& step) {
  Phrase what = step.what;
  if (!step.file.empty()) std::ranges::replace(what.arguments, step.file, source(step.file).toStdString());
  return showPhrase(what);
}

QString InsideText::event(const Event& event, QChar between) {
  QString what = showPhrase(event.what);
  if (!event.what.pattern.starts_with('{')) what = what.left(1).toUpper() + what.mid(1);
  return tr("%1.").arg(what) + between + tr("Reason: %1.").arg(showPhrase(event.reason));
}

QString InsideText::cells(uint64_t count) {
  return count == 1 ? tr("1 cell") : tr("%1 cells").arg(showCount(count));
}

QString InsideText::files(uint64_t count) {
  return count == 1 ? tr("1 file") : tr("%1 files").arg(showCount(count));
}

QString InsideText::size(uint64_t bytes) { return showSize(static_cast<double>(bytes)); }

QString InsideText::span(int64_t ms) { return showPhrase(Phrase::span(ms)); }

}  // namespace rowscope::ui
