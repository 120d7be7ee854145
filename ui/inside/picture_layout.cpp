#include "ui/inside/picture_layout.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "ui/inside/inside_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

using PartKind = InsidePart::Kind;

constexpr double kPictureMargin = 10;
constexpr double kPictureGap = 8;
constexpr double kTopBoxHeight = 44;
constexpr double kLaneHeading = 28;
constexpr double kLaneSideWidth = 138;
constexpr double kLeafHeight = 40;
constexpr double kRegionHeading = 24;

double shareOf(uint64_t part, uint64_t whole) {
  return whole == 0 ? 0 : std::min(1.0, static_cast<double>(part) / static_cast<double>(whole));
}

}  // namespace

PictureLayout::PictureLayout(const api::ClusterOutline& cluster, double width) : width_(width) {
  constexpr size_t kMostRoomyStores = 5;
  size_t stores = 0;
  for (const api::ServerOutline& server : cluster.servers) {
    for (const api::RegionOutline& region : server.regions) stores += region.stores.size();
  }
  dense_ = stores > kMostRoomyStores;

  double bottom = addTopRow(cluster, kPictureMargin) + kPictureGap;
  if (!cluster.unassigned.empty()) bottom = addWaiting(cluster.unassigned, bottom + kPictureGap);
  for (const api::ServerOutline& server : cluster.servers) bottom = addLane(server, bottom + kPictureGap);
  height_ = bottom + kPictureMargin;
}

const PictureBox* PictureLayout::find(const InsidePart& part) const {
  const auto found = std::ranges::find(boxes_, part, &PictureBox::part);
  return found == boxes_.end() ? nullptr : &*found;
}

double PictureLayout::addTopRow(const api::ClusterOutline& cluster, double top) {
  constexpr double kEndWidth = 124;
  constexpr double kMasterWidth = 110;
  boxes_.push_back({{PartKind::Client},
                    {kPictureMargin, top, kEndWidth - 24, kTopBoxHeight},
                    tr("Client"),
                    tr("this window")});

  const double right = width_ - kPictureMargin - kEndWidth;
  const auto perRow =
      static_cast<size_t>(std::max(1.0, (right - kEndWidth - kPictureGap) / (kMasterWidth + kPictureGap)));
  double bottom = top + kTopBoxHeight;
  for (size_t index = 0; index < cluster.masters.size(); ++index) {
    const api::MasterOutline& master = cluster.masters[index];
    const size_t line = index / perRow;
    const size_t fromRight = std::min(perRow, cluster.masters.size()) - index % perRow;
    const QRectF rect(right - 2 * kPictureGap - static_cast<double>(fromRight) * (kMasterWidth + kPictureGap),
                      top + static_cast<double>(line) * (kTopBoxHeight + kPictureGap), kMasterWidth,
                      kTopBoxHeight);
    PictureBox box{
        {PartKind::Master, master.name}, rect, tr("Master :%1").arg(master.name.port), tr("backup")};
    if (master.active) std::tie(box.detail, box.tone) = std::pair(tr("active"), Role::Good);
    if (!master.alive) std::tie(box.detail, box.tone) = std::pair(tr("dead"), Role::Danger);
    box.dead = !master.alive;
    boxes_.push_back(std::move(box));
    bottom = rect.bottom();
  }
  const auto sessions = std::ranges::count(cluster.masters, true, &api::MasterOutline::alive) +
                        std::ranges::count(cluster.servers, true, &api::ServerOutline::alive);
  boxes_.push_back({{PartKind::Coordinator},
                    {right, top, kEndWidth, kTopBoxHeight},
                    tr("Coordinator"),
                    tr("live sessions: %1").arg(sessions)});
  return bottom;
}

double PictureLayout::addLane(const api::ServerOutline& server, double top) {
  const QRectF lane(kGutter, top, width_ - 2 * kGutter, 0);
  const size_t laneIndex = boxes_.size();
  PictureBox box{{PartKind::Server, server.name}, lane, tr("Region server :%1").arg(server.name.port)};
  box.dead = !server.alive;
  if (server.regionsLeftOut > 0) box.detail = tr("regions not shown: %1").arg(server.regionsLeftOut);
  if (!server.alive) std::tie(box.detail, box.tone) = std::pair(tr("dead: its memory is gone"), Role::Danger);
  for (const api::RegionOutline& region : server.regions) box.activity += region.reads + region.writes;
  boxes_.push_back(std::move(box));

  // The WAL and the cache stand beside the regions, or beside each other if there are no regions.
  QRectF side(lane.left() + kPictureGap, top + kLaneHeading, kLaneSideWidth, kLeafHeight);
  uint64_t walBytes = 0;
  for (const api::FileOutline& file : server.wal) walBytes += file.bytes;
  boxes_.push_back({.part = {PartKind::Wal, server.name},
                    .rect = side,
                    .title = QStringLiteral("WAL"),
                    .detail = server.wal.empty()
                                  ? tr("empty")
                                  : InsideText::files(server.wal.size()) + " · " + InsideText::size(walBytes),
                    .activity = walBytes});
  const QRectF rest(side.right() + kPictureGap, side.top(), lane.right() - side.right() - 2 * kPictureGap, 0);
  side.translate(server.regions.empty() ? QPointF(kLaneSideWidth + kPictureGap, 0)
                                        : QPointF(0, kLeafHeight + 4));
  const uint64_t lookups = server.cacheHits + server.cacheMisses;
  PictureBox cache{{PartKind::Cache, server.name},
                   side,
                   tr("Block cache"),
                   server.alive ? InsideText::size(server.cacheBytes) : tr("lost")};
  if (lookups > 0)
    cache.detail += " · " + tr("%1% hits").arg(std::lround(100 * shareOf(server.cacheHits, lookups)));
  cache.fill = shareOf(server.cacheBytes, server.cacheCapacityBytes);
  cache.dead = !server.alive;
  cache.activity = lookups;
  boxes_.push_back(std::move(cache));

  const double bottom = std::max(side.bottom(), addRegions(server.regions, server.alive, rest)) + kPictureGap;
  boxes_[laneIndex].rect.setBottom(bottom);
  return bottom;
}

double PictureLayout::addWaiting(const std::vector<api::RegionOutline>& regions, double top) {
  const size_t laneIndex = boxes_.size();
  const QRectF lane(kGutter, top, width_ - 2 * kGutter, 0);
  boxes_.push_back({.part = {PartKind::Waiting},
                    .rect = lane,
                    .title = InsideText::name(InsidePart{PartKind::Waiting}),
                    .dead = true});
  const double bottom =
      addRegions(regions, false, lane.adjusted(kPictureGap, kLaneHeading, -kPictureGap, 0)) + kPictureGap;
  boxes_[laneIndex].rect.setBottom(bottom);
  return bottom;
}

double PictureLayout::addRegions(const std::vector<api::RegionOutline>& regions, bool served, QRectF at) {
  double bottom = at.top();
  for (const api::RegionOutline& region : regions) {
    const size_t index = boxes_.size();
    PictureBox box{{PartKind::Region, {}, region.name}, at, InsideText::region(region.info)};
    box.detail = region.info.table.isMeta() ? tr("where each region is")
                                            : tr("read %1 · written %2")
                                                  .arg(showCompact(static_cast<double>(region.reads)),
                                                       showCompact(static_cast<double>(region.writes)));
    if (!served) std::tie(box.detail, box.tone) = std::pair(tr("offline"), Role::Danger);
    box.dead = !served;
    boxes_.push_back(std::move(box));
    bottom = at.top() + kRegionHeading;
    const size_t perLine = dense_ && region.stores.size() > 1 && at.width() > 420 ? 2 : 1;
    QRectF place(0, 0, (at.width() - 6) / static_cast<double>(perLine), 0);
    for (size_t store = 0; store < region.stores.size(); ++store) {
      place.moveTopLeft(store % perLine == 0 ? QPointF(at.left() + 3, bottom) : place.topRight());
      bottom = std::max(bottom, addStore(region, region.stores[store], place) + 3);
    }
    boxes_[index].rect.setBottom(bottom);
    at.moveTop(bottom + 4);
  }
  return bottom;
}

double PictureLayout::addStore(const api::RegionOutline& region, const api::StoreOutline& store, QRectF at) {
  constexpr double kFileGap = 4;
  const double height = dense_ ? 24 : kLeafHeight;
  const double fileWidth = dense_ ? 58 : 66;
  const size_t index = boxes_.size();
  boxes_.push_back({{PartKind::Store, {}, region.name, store.family}, at, showBytes(store.family)});

  QRectF leaf(at.left() + kFamilyWidth, at.top() + 2, dense_ ? 70 : 82, height);
  const uint64_t bytes = store.memStoreBytes + store.flushingBytes;
  PictureBox memStore{{PartKind::MemStore, {}, region.name, store.family},
                      leaf,
                      QStringLiteral("MemStore"),
                      InsideText::size(bytes)};
  if (bytes == 0) memStore.detail = dense_ ? QString() : tr("empty");
  if (store.flushingBytes > 0)
    std::tie(memStore.detail, memStore.tone) = std::pair(tr("flushing"), Role::Warning);
  memStore.fill = shareOf(bytes, region.flushBytes);
  memStore.activity = bytes;
  boxes_.push_back(std::move(memStore));

  // The newest file stands next to the MemStore, so that a read goes from left to right.
  const double left = leaf.right() + 2 * kFileGap;
  const double room = at.right() - left;
  const double pitch = std::clamp(room / static_cast<double>(std::max<size_t>(store.files.size(), 1)), 30.0,
                                  fileWidth + kFileGap);
  leaf = {left, leaf.top(), pitch - kFileGap, height};
  for (auto file = store.files.rbegin(); file != store.files.rend(); ++file) {
    if (leaf.right() > at.right() + 1) leaf.moveTo(left, leaf.bottom() + kFileGap);
    const QString name = InsideText::source(file->name);
    const bool roomy = pitch > 54;
    boxes_.push_back({.part = {PartKind::File, {}, region.name, store.family, file->name},
                      .rect = leaf,
                      .title = roomy ? name : name.section(' ', -1),
                      .detail = roomy && !dense_ ? InsideText::size(file->bytes) : QString(),
                      .shared = file->shared});
    leaf.translate(pitch, 0);
  }
  boxes_[index].rect.setBottom(leaf.bottom() + 2);
  return leaf.bottom() + 2;
}

}  // namespace rowscope::ui
