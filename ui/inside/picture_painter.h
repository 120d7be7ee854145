#pragma once

#include <QPainter>

#include "ui/inside/picture_layout.h"

namespace rowscope::ui {

/// How a box looks at this moment, apart from what it is.
struct BoxLook {
  QRectF rect;
  double opacity = 1;
  double pulse = 0;  ///< From 0 to 1, just after it was busy.
  bool hovered = false;
  bool selected = false;
  std::optional<Role> lit;                         ///< The current step of a trace is here.
  std::optional<api::TraceStep::Outcome> outcome;  ///< What the trace has made of it so far.
};

Role toneOf(api::TraceStep::Outcome outcome);

void paintBox(QPainter& painter, const PictureBox& box, const BoxLook& look);

/// The client's calls to the servers, on the left, and the members' sessions with the coordinator.
void paintWires(QPainter& painter, const PictureLayout& layout);

/// The way of a call from the client to a server.
QPainterPath callWire(const QRectF& client, const QRectF& server);

void paintToken(QPainter& painter, QPointF at, Role tone, double radius);

/// A word on a pill, astride the top edge of `box`.
void paintTag(QPainter& painter, const QRectF& box, const QString& text, Role tone, double rightmost);

}  // namespace rowscope::ui
