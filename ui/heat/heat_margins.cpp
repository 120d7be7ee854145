#include "ui/heat/heat_margins.h"

#include <QPainter>

#include <algorithm>
#include <set>

#include "ui/monitor/key_text.h"
#include "ui/monitor/monitor_text.h"
#include "ui/monitor/server_colors.h"
#include "ui/theme/icons.h"
#include "ui/theme/style.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr size_t kMostMarks = 120;

/// What tells a server from the others: its host's first name, or its port where they share a host.
QString shortServerName(const monitor::Snapshot& snapshot, const ServerName& server) {
  const bool shared = std::ranges::any_of(snapshot.servers, [&](const monitor::ServerSample& other) {
    return other.name.host == server.host && other.name.port != server.port;
  });
  if (shared) return QStringLiteral(":%1").arg(server.port);
  const QString host = toQString(server.host);
  return host.front().isDigit() ? host : host.section('.', 0, 0);
}

}  // namespace

void HeatMargins::paintKeys(QPainter& painter, const KeyText& keys) const {
  enum class Rank : uint8_t { Table, Region, Piece };
  const QRect& area = frame_.area;
  const int height = QFontMetrics(textFont(TextStyle::Mono)).height();
  const int width = area.left() - kOwnerWidth - 10;
  std::set<int> taken;
  for (const Rank rank : {Rank::Table, Rank::Region, Rank::Piece}) {
    painter.setFont(textFont(rank == Rank::Table ? TextStyle::Strong : TextStyle::Mono));
    painter.setPen(color(rank == Rank::Piece ? Role::Dim : Role::Text));
    const monitor::HeatRow* before = nullptr;
    for (const monitor::HeatRow& row : map_.rows) {
      if (row.bottom <= frame_.top || row.top >= frame_.bottom) continue;
      const monitor::HeatRow* last = std::exchange(before, &row);
      if (rank == Rank::Table && last && last->table == row.table) continue;
      if (rank == Rank::Region && last && last->region == row.region) continue;
      // The first table's name stands above the keys, and leaves its row's place to them.
      const int y = rank == Rank::Table && !last ? area.top() - height - 2
                                                 : std::max(qRound(frame_.yOf(row.top)), area.top());
      const int room = rank == Rank::Piece ? 2 * height : height;
      const auto next = taken.upper_bound(y - room);
      if (y + height > area.bottom() + 4 || (next != taken.end() && *next < y + room)) continue;
      taken.insert(y);
      const QString text =
          rank == Rank::Table ? toQString(row.table.text()) : keys.start(row.table, row.startKey);
      painter.drawText(QRect(0, y - 1, width, height), Qt::AlignRight | Qt::TextSingleLine | Qt::TextDontClip,
                       painter.fontMetrics().elidedText(text, Qt::ElideMiddle, width));
      if (y >= area.top()) painter.fillRect(width + 2, y, 5, 1, color(Role::Outline));
    }
  }
}

void HeatMargins::paintOwners(QPainter& painter, const monitor::Snapshot& snapshot) const {
  const QRect& area = frame_.area;
  QColor boundary = color(Role::Text);
  boundary.setAlpha(28);
  painter.setFont(textFont(TextStyle::Caption));
  for (auto first = map_.rows.begin(); first != map_.rows.end();) {
    const auto end = std::find_if(first, map_.rows.end(),
                                  [&](const monitor::HeatRow& row) { return row.region != first->region; });
    const int top = qRound(frame_.yOf(std::clamp(first->top, frame_.top, frame_.bottom)));
    const int bottom = qRound(frame_.yOf(std::clamp(std::prev(end)->bottom, frame_.top, frame_.bottom)));
    const ServerName& server = std::exchange(first, end)->server;
    if (bottom <= top) continue;
    const bool roomy = bottom - top >= 8;
    if (roomy && top > area.top()) painter.fillRect(area.left(), top, area.width(), 1, boundary);
    if (server.empty()) continue;
    const QColor owner = serverColor(snapshot, server);
    const QRect band(area.left() - kOwnerWidth - 2, top, kOwnerWidth, bottom - top - (roomy ? 1 : 0));
    painter.fillRect(band, mixed(color(Role::Surface), owner, 0.16));
    painter.fillRect(band.adjusted(kOwnerWidth - 4, 0, 0, 0), owner);
    if (band.height() < painter.fontMetrics().ascent()) continue;
    painter.setPen(color(Role::Text));
    painter.drawText(
        band.adjusted(0, -4, -4, 4), Qt::AlignCenter,
        painter.fontMetrics().elidedText(shortServerName(snapshot, server), Qt::ElideLeft, kOwnerWidth - 5));
  }
}

std::vector<HeatMargins::PlacedMark> HeatMargins::placeMarks() const {
  std::vector<PlacedMark> placed;
  const auto rankOf = [](Event::Kind kind) {
    return eventRole(kind) == Role::Danger ? 0 : (kind == Event::Kind::Compaction ? 2 : 1);
  };
  for (const int rank : {0, 1, 2}) {
    for (const monitor::HeatMark& mark : map_.marks) {
      if (placed.size() == kMostMarks) return placed;
      if (rankOf(mark.event.kind) != rank || !frame_.time.contains(mark.event.timeMs)) continue;
      int y = frame_.area.top() - kMarkSide / 2 - 2;
      if (mark.row) {
        const monitor::HeatRow& row = map_.rows[*mark.row];
        if (row.bottom <= frame_.top || row.top >= frame_.bottom) continue;
        y = qRound(frame_.yOf((std::max(row.top, frame_.top) + std::min(row.bottom, frame_.bottom)) / 2));
      }
      const QRect area(qRound(frame_.timeAxis().xOf(mark.event.timeMs)) - kMarkSide / 2, y - kMarkSide / 2,
                       kMarkSide, kMarkSide);
      if (std::ranges::none_of(placed, [&](const PlacedMark& other) { return other.area.intersects(area); }))
        placed.push_back({&mark.event, area});
    }
  }
  return placed;
}

void HeatMargins::paintMarks(QPainter& painter) const {
  for (const auto& [event, area] : placeMarks()) {
    if (eventRole(event->kind) == Role::Danger) {
      painter.setPen(QPen(color(Role::Danger), 1, Qt::DashLine));
      painter.drawLine(area.center().x() + 1, frame_.area.top(), area.center().x() + 1, frame_.area.bottom());
    }
    paintMark(painter, area, event->kind);
  }
}

void HeatMargins::paintMark(QPainter& painter, const QRect& area, Event::Kind kind) {
  const Role role = eventRole(kind);
  paintPanel(painter, area, color(Role::Surface), color(role == Role::Danger ? role : Role::Dim),
             kMarkSide / 2.0);
  icon(eventIcon(kind), role).paint(&painter, area.adjusted(3, 3, -3, -3));
}

}  // namespace rowscope::ui
