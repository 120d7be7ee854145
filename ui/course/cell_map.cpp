#include "ui/course/cell_map.h"

#include <QDateTime>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <span>

#include "ui/theme/style.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr int kMapGap = 6;
constexpr size_t kMapKeyBytes = 40;

// The colours of the Inside page.
constexpr int kMapDiskSeries = 0;
constexpr int kMapMemorySeries = 1;

int widthOfText(const QString& text, TextStyle style) {
  return QFontMetrics(textFont(style)).horizontalAdvance(text);
}

/// Enough for a short cell.
int leastStoreWidth() { return widthOfText(QString(21, u'0'), TextStyle::Mono) + (2 * kMapGap); }

bool holdsUserRegions(const api::ServerOutline& server) {
  return std::ranges::any_of(server.regions, [](const auto& region) { return !region.info.table.isMeta(); });
}

QString stampText(int64_t timeMs, int64_t nowMs) {
  const QDateTime time = QDateTime::fromMSecsSinceEpoch(timeMs);
  const bool today = time.date() == QDateTime::fromMSecsSinceEpoch(nowMs).date();
  return time.toString(today ? u"HH:mm:ss" : u"yyyy-MM-dd");
}

QString contentOf(const CellCopy& cell) {
  if (cell.type != CellType::Put) return u'✕' + toQString(nameOf(cell.type));
  // As bytes, a counter would fill the line with \x00.
  if (cell.value.size() == sizeof(int64_t) && cell.value.front() == '\0')
    return CellMap::tr("%1 (8 bytes)").arg(loadBigEndian<int64_t>(cell.value.data()));
  return showBytes(cell.value, kMapKeyBytes);
}

}  // namespace

CellMap::CellMap() {
  setAccessibleName(tr("Where the cells are"));
  connect(&Theme::instance(), &Theme::changed, this, qOverload<>(&QWidget::update));
}

void CellMap::setPictures(std::optional<lessons::Picture> own, std::optional<lessons::Picture> peer) {
  const bool first = !own_;
  own_ = std::move(own);
  peer_ = std::move(peer);
  arrange();
  QSet<QString> keys;
  QStringList words;
  for (const Line& line : lines_) {
    if (!line.key.isEmpty()) keys += line.key;
    words += line.inFull();
  }
  if (keys != shown_ && !first) {
    fresh_ = keys - shown_;
    emit cellsArrived();
  }
  shown_ = std::move(keys);
  setAccessibleDescription(words.join(u'\n'));
}

QRect CellMap::freshPart() const {
  QRect part;
  for (const Line& line : lines_) {
    // With the heading of its box.
    if (fresh_.contains(line.key)) part |= line.rect.adjusted(0, -line.rect.height(), 0, kMapGap);
  }
  return part;
}

// A narrow column cuts its lines, and drops their timestamps.
bool CellMap::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto& help = *static_cast<QHelpEvent*>(event);
  const auto line =
      std::ranges::find_if(lines_, [&](const Line& each) { return each.rect.contains(help.pos()); });
  QToolTip::showText(help.globalPos(), line == lines_.end() ? QString() : plainToolTip(line->inFull()), this);
  return true;
}

void CellMap::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

void CellMap::arrange() {
  panels_.clear();
  lines_.clear();
  QRect area(10, 8, width() - 20, 0);
  QRect beside = area;
  if (peer_) {
    beside.setLeft(area.left() + (area.width() * 58 / 100));
    area.setRight(beside.left() - (2 * kMapGap));
    addCluster(beside, *peer_, true);
  }
  if (own_) {
    addCluster(area, *own_, false);
  } else {
    addLine(area, {.text = tr("The picture is unavailable."), .style = TextStyle::Body, .role = Role::Dim});
  }
  setMinimumHeight(std::max(area.top(), beside.top()) + 4);
  update();
}

void CellMap::addLine(QRect& area, Line line) {
  line.rect = {area.left(), area.top(), area.width(), QFontMetrics(textFont(line.style)).height() + 1};
  area.moveTop(line.rect.bottom() + 1);
  lines_.push_back(std::move(line));
}

template <class Fill>
void CellMap::addPanel(QRect& area, Panel panel, Fill fill) {
  const size_t index = panels_.size();
  panel.rect = area;
  panels_.push_back(panel);
  QRect inner(area.left() + kMapGap, area.top() + 3, area.width() - (2 * kMapGap), 0);
  fill(inner);
  panels_[index].rect.setBottom(inner.top() + 2);
  area.moveTop(inner.top() + 3 + 4);
}

void CellMap::addCluster(QRect& area, const lessons::Picture& picture, bool isPeer) {
  const api::ClusterOutline& outline = picture.outline;
  QStringList masters;
  for (const api::MasterOutline& master : outline.masters) {
    const QString state = !master.alive ? tr("dead") : master.active ? tr("active") : tr("backup");
    masters += tr("Master %1: %2").arg(master.name.port).arg(state);
  }
  if (outline.paused) masters += tr("background work is paused");
  const bool headless = std::ranges::none_of(outline.masters, &api::MasterOutline::active);
  if (isPeer) {
    addLine(area, {.text = tr("The peer cluster"), .style = TextStyle::Strong, .role = Role::Text});
  } else {
    addLine(
        area,
        {.text = masters.join(QStringLiteral("  ·  ")),
         .aside =
             tr("Clock: %1").arg(QDateTime::fromMSecsSinceEpoch(outline.nowMs).toString(u"yyyy-MM-dd HH:mm")),
         .style = TextStyle::Caption,
         .role = headless ? Role::Danger : Role::Dim});
  }
  area.translate(0, 4);

  // A server with nothing to show leaves its room to the others, and the more of it the less they have.
  const auto busy = static_cast<int>(std::ranges::count_if(outline.servers, holdsUserRegions));
  const int idle = static_cast<int>(outline.servers.size()) - busy;
  const int room = area.width() + kMapGap;
  const int named = widthOfText(QStringLiteral("localhost:00000"), TextStyle::Strong) + (3 * kMapGap) + 2;
  const bool roomy = room - (idle * named) >= busy * leastStoreWidth() * 3 / 2;
  const int idleStep = roomy && busy > 0 ? named : room / std::max((3 * busy) + idle, 1);
  int left = area.left();
  int bottom = area.top();
  for (const api::ServerOutline& server : outline.servers) {
    const int step = holdsUserRegions(server) ? (room - (idle * idleStep)) / std::max(busy, 1) : idleStep;
    QRect lane(left, area.top(), step - kMapGap, 0);
    addServer(lane, picture, server, isPeer);
    bottom = std::max(bottom, lane.top());
    left += step;
  }
  area.moveTop(bottom + 2);
}

void CellMap::addServer(QRect& area, const lessons::Picture& picture, const api::ServerOutline& server,
                        bool isPeer) {
  addPanel(area, {server.alive ? Role::Chrome : Role::Danger}, [&](QRect& inner) {
    const QString address = toQString(server.name.address());
    const int spare = inner.width() - widthOfText(address, TextStyle::Strong);
    const bool holdsMeta = !isPeer && std::ranges::any_of(server.regions, [](const auto& each) {
      return each.info.table.isMeta();
    });
    const QString meta = holdsMeta ? QStringLiteral("hbase:meta") : QString();
    const bool metaBeside = widthOfText(meta, TextStyle::Caption) + kMapGap <= spare;
    if (!isPeer) {
      addLine(inner, {.text = spare > 0 ? address : QString::number(server.name.port),
                      .aside = metaBeside ? meta : QString(),
                      .style = TextStyle::Strong,
                      .role = server.alive ? Role::Text : Role::Danger});
    }
    const auto note = [&](const QString& text) {
      addLine(inner,
              {.text = text, .style = TextStyle::Caption, .role = server.alive ? Role::Dim : Role::Danger});
    };
    if (!server.alive) note(tr("dead"));
    if (server.alive && server.regions.empty()) note(tr("no regions"));
    if (holdsMeta && !metaBeside) note(meta);
    inner.translate(0, 2);
    for (const api::RegionOutline& region : server.regions) {
      if (!region.info.table.isMeta()) addRegion(inner, picture, region);
    }
    if (server.regionsLeftOut > 0) note(tr("and %1 more regions").arg(server.regionsLeftOut));
  });
}

void CellMap::addRegion(QRect& area, const lessons::Picture& picture, const api::RegionOutline& region) {
  addPanel(area, {Role::Surface}, [&](QRect& inner) {
    const RegionInfo& info = region.info;
    const QString writes = tr("writes: %1").arg(showCount(region.writes));
    const bool whole = info.startKey.empty() && info.endKey.empty();
    const QString range =
        showKeyRange(showBytes(info.startKey, kMapKeyBytes), showBytes(info.endKey, kMapKeyBytes));
    addLine(inner, {.text = toQString(info.table.text()),
                    .aside = writes,
                    .style = TextStyle::Strong,
                    .role = Role::Text});
    if (!whole) addLine(inner, {.text = range, .style = TextStyle::Mono, .role = Role::Dim});
    inner.translate(0, 2);
    // Stores stand side by side if they all fit.
    const auto stores = static_cast<int>(region.stores.size());
    const int step = (inner.width() + kMapGap) / std::max(stores, 1);
    const bool abreast = step - kMapGap >= leastStoreWidth();
    QRect lane(inner.left(), inner.top(), abreast ? step - kMapGap : inner.width(), 0);
    const int top = inner.top();
    for (const api::StoreOutline& store : region.stores) {
      addBox(lane, picture, region, store, nullptr);
      for (auto file = store.files.rbegin(); file != store.files.rend(); ++file)
        addBox(lane, picture, region, store, &*file);
      inner.moveTop(std::max(inner.top(), lane.top()));
      if (abreast) lane.moveTo(lane.left() + step, top);
    }
  });
}

CellMap::Line CellMap::lineOf(const CellCopy& cell, int64_t nowMs, bool expired) {
  const QString stamp = stampText(cell.timestamp, nowMs);
  const Role plain = expired ? Role::Dim : Role::Text;
  return {.text = QStringLiteral("%1 %2:%3 %4")
                      .arg(showBytes(cell.row, kMapKeyBytes), showBytes(cell.family),
                           showBytes(cell.qualifier, kMapKeyBytes), contentOf(cell)),
          .aside = expired ? tr("%1, expired").arg(stamp) : stamp,
          .style = TextStyle::Mono,
          .role = cell.type == CellType::Put ? plain : Role::Danger,
          .struck = expired};
}

// Without a file, it is the store's MemStore.
void CellMap::addBox(QRect& area, const lessons::Picture& picture, const api::RegionOutline& region,
                     const api::StoreOutline& store, const api::FileOutline* file) {
  const std::string name = file ? file->name : std::string();
  const uint64_t bytes = file ? file->bytes : store.memStoreBytes;
  const auto sample = picture.samples.find({region.name, store.family, name});
  const auto expiry = picture.expiredBefore.find({region.info.table, store.family});
  addPanel(area, {.series = file ? kMapDiskSeries : kMapMemorySeries}, [&](QRect& inner) {
    const QString title = !file          ? tr("MemStore of %1")
                          : file->shared ? tr("Shared HFile of %1")
                                         : tr("HFile of %1");
    addLine(inner, {.text = title.arg(showBytes(store.family)),
                    .aside = bytes == 0 ? tr("empty") : showSize(static_cast<double>(bytes)),
                    .style = TextStyle::Caption,
                    .role = Role::Dim});
    if (sample == picture.samples.end()) return;
    // Of many cells, a few tell as much as a screenful.
    const auto& [cells, more] = sample->second;
    const size_t count = more ? std::min<size_t>(cells.size(), 2) : cells.size();
    const int64_t expiredBefore = expiry == picture.expiredBefore.end() ? 0 : expiry->second;
    for (const CellCopy& cell : std::span(cells).first(count)) {
      Line line = lineOf(cell, picture.outline.nowMs, cell.timestamp < expiredBefore);
      line.key = QStringLiteral("%1 %2 %3 %4")
                     .arg(own_ && &picture == &*own_)
                     .arg(cell.timestamp)
                     .arg(toQString(name), line.text);
      addLine(inner, std::move(line));
    }
    if (more) addLine(inner, {.text = tr("and more"), .style = TextStyle::Caption, .role = Role::Dim});
  });
}

void CellMap::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  for (const Panel& panel : panels_) {
    const QColor plain = panel.role == Role::Danger ? wash(color(panel.role)) : color(panel.role);
    paintPanel(painter, panel.rect, panel.series ? wash(seriesColor(*panel.series)) : plain,
               color(Role::Line), kRadius - 1);
  }
  const QFont small = textFont(TextStyle::Caption);
  for (const Line& line : lines_) {
    if (fresh_.contains(line.key)) painter.fillRect(line.rect.adjusted(-3, 0, 3, 0), color(Role::Surface));
    QFont font = textFont(line.style);
    font.setStrikeOut(line.struck);
    if (fresh_.contains(line.key)) font.setBold(true);
    painter.setFont(font);
    painter.setPen(color(line.role));
    const QString text = painter.fontMetrics().elidedText(line.text, Qt::ElideMiddle, line.rect.width());
    const int room = line.rect.width() - painter.fontMetrics().horizontalAdvance(text) - kMapGap;
    painter.drawText(line.rect, Qt::AlignVCenter | Qt::TextSingleLine, text);
    if (QFontMetrics(small).horizontalAdvance(line.aside) > room) continue;
    painter.setFont(small);
    painter.setPen(color(Role::Dim));
    painter.drawText(line.rect, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine, line.aside);
  }
}

}  // namespace rowscope::ui
