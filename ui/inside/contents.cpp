#include "ui/inside/contents.h"

#include <algorithm>

#include "api/internals.h"
#include "ui/inside/inside_text.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

PartContents PartContents::of(const InsidePart& part, const api::ClusterOutline& cluster) {
  const PartPlace place(cluster, part);
  const bool isMeta = place.region && place.region->info.table.isMeta();
  PartContents contents{.read = [part, isMeta](client::Client& client, const Choice& choice,
                                               const api::Context& context) {
    using enum InsidePart::Kind;
    switch (part.kind) {
      case Client:
        return locations(client);
      case Coordinator:
        return znodes(client, context);
      case Wal:
        return wal(client, part, choice, context);
      case Cache:
        return cache(client, part, context);
      case MemStore:
        return memStore(client, part, choice, context);
      case Master:
      case Server:
      case Waiting:
        return regions(client, part, context);
      default:
        return isMeta ? metaRows(client, typedBytes(choice.from), context) : stores(client, part, context);
    }
  }};
  if (isMeta || part.kind == InsidePart::Kind::MemStore) contents.fromPrompt = tr("Start at row");
  if (part.kind == InsidePart::Kind::Wal && place.server && !place.server->wal.empty()) {
    contents.fromPrompt = tr("Start at cell number");
    for (const api::FileOutline& file : place.server->wal)
      contents.files.insert(contents.files.begin(), file.name);
  }
  return contents;
}

Sheet PartContents::sheetOf(const std::vector<CellCopy>& cells) {
  Sheet sheet{{{tr("Row"), 120},
               {tr("Column"), 120},
               {tr("Timestamp"), 125},
               {tr("Type"), 110},
               {tr("Value"), 130},
               {tr("Write"), 60}}};
  for (const CellCopy& cell : cells) {
    QString type = toQString(nameOf(cell.type));
    if (cell.ttlMs) type += QStringLiteral(", TTL %1").arg(InsideText::span(*cell.ttlMs));
    sheet.add(
        {showBytes(cell.row, CellCopy::kMostValueBytes), InsideText::column(cell),
         QString::number(cell.timestamp), type, InsideText::value(cell), QString::number(cell.sequence)},
        cell.type == CellType::Put ? Role::Text : Role::Danger);
  }
  return sheet;
}

Result<Sheet> PartContents::locations(client::Client& client) {
  Sheet sheet{{{tr("Region"), 300}, {tr("Remembered server"), 260}}};
  for (const RegionLocation& known : client.knownLocations())
    sheet.add({InsideText::region(known.region), toQString(known.server.text())});
  sheet.note = sheet.lines.empty() ? tr("The client has not looked any region up yet.")
                                   : tr("A stale location stays here until a request to it fails.");
  return sheet;
}

Result<Sheet> PartContents::znodes(client::Client& client, const api::Context& context) {
  RS_LET(const auto nodes, client.call(api::ListZnodes{}, context));
  Sheet sheet{{{tr("Znode"), 440}, {tr("Data"), 300}, {tr("Lifetime"), 100, false}}};
  for (const api::Znode& node : nodes) {
    sheet.add(
        {toQString(node.path), toQString(node.data), node.ephemeral ? tr("Ephemeral") : tr("Persistent")},
        node.ephemeral ? Role::Accent : Role::Text);
  }
  return sheet;
}

Result<Sheet> PartContents::metaRows(client::Client& client, const Bytes& from, const api::Context& context) {
  constexpr int64_t kMostRows = 200;
  Scan scan;
  scan.startRow = from;
  scan.limit = kMostRows;
  RS_LET(const auto rows, client.scanAll(TableName::meta(), scan, context));
  Sheet sheet{{{tr("Row"), 360}, {tr("Column"), 200}, {tr("Value"), 260}}};
  for (const Row& row : rows) {
    for (const Cell cell : row.cells)
      sheet.add({showBytes(cell.row), showBytes(cell.family) + ':' + showBytes(cell.qualifier),
                 showBytes(cell.value, CellCopy::kMostValueBytes)});
  }
  if (rows.empty()) sheet.note = tr("No region is listed from there on.");
  if (std::ssize(rows) == kMostRows) sheet.note = tr("Only %1 rows are shown.").arg(kMostRows);
  return sheet;
}

Result<Sheet> PartContents::regions(client::Client& client, const InsidePart& part,
                                    const api::Context& context) {
  RS_LET(const auto cluster, client.call(api::OutlineCluster{.mostRegions = api::kMostCellsShown}, context));
  Sheet sheet{{{tr("Region"), 300}, {tr("Server"), 150}, {"MemStore", 100}, {"HFile", 160, false}}};
  const api::MasterOutline* master = PartPlace(cluster, part).master;
  if (part.kind == InsidePart::Kind::Master && !(master && master->active)) {
    sheet.note =
        tr("Only the active master keeps the assignments. A backup waits for /hbase/master to vanish.");
    return sheet;
  }
  const auto add = [&](const api::RegionOutline& region, const api::ServerOutline* server) {
    if (!server || !server->alive)
      return sheet.add({InsideText::region(region.info), tr("offline"), dash(), dash()}, Role::Danger);
    uint64_t memory = 0;
    uint64_t files = 0;
    for (const api::StoreOutline& store : region.stores) {
      memory += store.memStoreBytes + store.flushingBytes;
      files += store.files.size();
    }
    sheet.add({InsideText::region(region.info), toQString(server->name.address()), InsideText::size(memory),
               InsideText::files(files)});
  };
  for (const api::ServerOutline& server : cluster.servers) {
    if (!master && server.name != part.server) continue;
    for (const api::RegionOutline& region : server.regions) add(region, &server);
    if (server.regionsLeftOut > 0)
      sheet.note = tr("Only %1 regions of a server are shown.").arg(api::kMostCellsShown);
  }
  for (const api::RegionOutline& region : cluster.unassigned) {
    if (part.kind != InsidePart::Kind::Server) add(region, nullptr);
  }
  if (sheet.lines.empty()) sheet.note = tr("No regions");
  return sheet;
}

Result<Sheet> PartContents::stores(client::Client& client, const InsidePart& part,
                                   const api::Context& context) {
  const auto name = parseRegionName(part.region);
  RS_LET(
      const auto cluster,
      client.call(api::OutlineCluster{.table = name ? std::optional(name->table) : std::nullopt}, context));
  Sheet sheet{{{tr("Family"), 100},
               {tr("Part"), 120},
               {tr("Size"), 90},
               {tr("Cells"), 90},
               {tr("Note"), 340, false}}};
  const api::RegionOutline* region = PartPlace(cluster, part).region;
  if (!region || region->stores.empty()) {
    sheet.note = tr("The region is not open now.");
    return sheet;
  }
  for (const api::StoreOutline& store : region->stores) {
    if (!part.family.empty() && part.family != store.family) continue;
    sheet.add({showBytes(store.family), "MemStore",
               InsideText::size(store.memStoreBytes + store.flushingBytes), dash(),
               tr("The region flushes at %1").arg(InsideText::size(region->flushBytes))});
    for (auto file = store.files.rbegin(); file != store.files.rend(); ++file) {
      QString note = file->major ? tr("Written by a major compaction") : QString();
      if (file->shared) note = tr("Shared since a split: the region sees a part of its cells");
      sheet.add({showBytes(store.family), InsideText::source(file->name), InsideText::size(file->bytes),
                 file->cells ? showCount(*file->cells) : dash(), note});
    }
  }
  sheet.note = tr("%1 has taken writes up to number %2.")
                   .arg(showBytes(region->name, 200), QString::number(region->readPoint));
  return sheet;
}

Result<Sheet> PartContents::memStore(client::Client& client, const InsidePart& part, const Choice& choice,
                                     const api::Context& context) {
  RS_LET(const auto found,
         client.call(api::ReadMemStore{{}, part.region, part.family, typedBytes(choice.from)}, context));
  Sheet sheet = sheetOf(found.cells);
  sheet.note =
      found.more
          ? tr("The first %1 cells. Type a row to go on from there.").arg(showCount(found.cells.size()))
          : InsideText::cells(found.cells.size());
  if (found.cells.empty())
    sheet.note =
        choice.from.isEmpty() ? tr("The MemStore is empty.") : tr("It has no cells from that row on.");
  return sheet;
}

Result<Sheet> PartContents::wal(client::Client& client, const InsidePart& part, const Choice& choice,
                                const api::Context& context) {
  Sheet sheet{{{"#", 50},
               {tr("Table"), 90},
               {tr("Write"), 55},
               {tr("Row"), 110},
               {tr("Cell"), 330},
               {tr("After a crash"), 130, false}}};
  api::ReadWal request{.server = part.server, .file = choice.file};
  if (request.file.empty()) {
    RS_LET(const auto cluster, client.call(api::OutlineCluster{.mostRegions = 0}, context));
    const api::ServerOutline* server = PartPlace(cluster, part).server;
    sheet.note = tr("This WAL has no writes.");
    if (!server || server->wal.empty()) return sheet;
    request.file = server->wal.back().name;
  }
  if (!choice.from.isEmpty()) {
    const uint64_t number = choice.from.toULongLong();
    if (number == 0) return inputError(tr("Cells are numbered from 1."));
    request.first = number - 1;
  }
  RS_LET(const auto found, client.call(request, context));
  for (const api::WalCell& each : found.cells) {
    sheet.add({QString::number(found.first + sheet.lines.size() + 1), toQString(each.table),
               QString::number(each.cell.sequence), showBytes(each.cell.row, CellCopy::kMostValueBytes),
               InsideText::cell(each.cell), each.needed ? tr("Replayed") : tr("Not needed")},
              each.needed ? Role::Text : Role::Dim);
  }
  sheet.note = tr("Shown: %1 of the file's %2. A write is not needed once it has been flushed.")
                   .arg(showCount(found.cells.size()), InsideText::cells(found.total));
  return sheet;
}

Result<Sheet> PartContents::cache(client::Client& client, const InsidePart& part,
                                  const api::Context& context) {
  RS_LET(const auto blocks, client.call(api::ListCachedBlocks{.server = part.server}, context));
  const QStringList priorities = {tr("Read once"), tr("Read again"), "IN_MEMORY"};
  Sheet sheet{{{"HFile", 120},
               {tr("Offset"), 100},
               {tr("Block"), 120, false},
               {tr("In memory"), 100},
               {tr("Priority"), 120, false}}};
  for (const api::CachedBlockOutline& block : blocks) {
    sheet.add({block.file.empty() ? dash() : InsideText::source(block.file), QString::number(block.offset),
               InsideText::name(block.part), InsideText::size(block.bytes),
               priorities[static_cast<int>(block.priority)]});
  }
  sheet.note = blocks.empty() ? tr("The cache is empty. A get that reads an HFile fills it.")
                              : tr("Blocks shown: %1, the last used first.").arg(showCount(blocks.size()));
  return sheet;
}

}  // namespace rowscope::ui
