#include "ui/inside/picture.h"

#include <QKeyEvent>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>
#include <utility>

#include "ui/inside/inside_text.h"
#include "ui/inside/picture_painter.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {
namespace {

QRectF rectBetween(const QRectF& from, const QRectF& to, double progress) {
  return {from.topLeft() + (to.topLeft() - from.topLeft()) * progress,
          from.size() + (to.size() - from.size()) * progress};
}

double progressOf(const QVariantAnimation& animation) {
  return animation.state() == QAbstractAnimation::Running ? animation.currentValue().toDouble() : 1;
}

/// A file of the same store that `in` has and `notIn` lacks: a compaction's output, or one of its inputs.
const PictureBox* counterpartOf(const InsidePart& file, const PictureLayout& in, const PictureLayout& notIn) {
  const auto found = std::ranges::find_if(in.boxes(), [&](const PictureBox& box) {
    return box.part.kind == InsidePart::Kind::File && box.part.region == file.region &&
           box.part.family == file.family && !notIn.find(box.part);
  });
  return found == in.boxes().end() ? nullptr : &*found;
}

/// Where a new file comes from: the parent's share of it, a compaction's input, or else the MemStore.
const PictureBox* originOf(const InsidePart& part, const PictureLayout& before, const PictureLayout& after) {
  if (part.kind != InsidePart::Kind::File) return nullptr;
  const auto same = std::ranges::find(
      before.boxes(), part.file, [](const PictureBox& box) -> const std::string& { return box.part.file; });
  if (same != before.boxes().end()) return &*same;
  if (const PictureBox* input = counterpartOf(part, before, after)) return input;
  return before.find({InsidePart::Kind::MemStore, {}, part.region, part.family});
}

}  // namespace

InsidePicture::InsidePicture() {
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_Hover);
  setMinimumWidth(PictureLayout::kLeastWidth);
  setAccessibleName(tr("The parts of the sandbox. The arrow keys choose one, and Enter opens it."));
  for (QVariantAnimation* animation : {&change_, &hop_}) {
    animation->setStartValue(0.0);
    animation->setEndValue(1.0);
    animation->setDuration(animation == &hop_ ? 350 : 450);
    animation->setEasingCurve(QEasingCurve::InOutCubic);
    connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(animation, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
  }
}

void InsidePicture::setOutline(api::ClusterOutline outline) {
  outline_ = std::move(outline);
  const PictureLayout before = std::move(layout_);
  arrange();
  if (!before.boxes().empty() && planMotions(before)) {
    change_.stop();
    change_.start();
  }
  if (selected_ && !layout_.find(*selected_)) select(std::nullopt);
}

void InsidePicture::arrange() {
  layout_ = outline_.servers.empty() ? PictureLayout()
                                     : PictureLayout(outline_, std::max(width(), PictureLayout::kLeastWidth));
  setMinimumHeight(static_cast<int>(layout_.height()));
  update();
}

/// False, and no change of plan, if nothing has changed.
bool InsidePicture::planMotions(const PictureLayout& before) {
  std::map<InsidePart, const PictureBox*> earlier;
  for (const PictureBox& box : before.boxes()) earlier[box.part] = &box;
  std::map<InsidePart, Motion> motions;
  for (const PictureBox& box : layout_.boxes()) {
    if (const auto old = earlier.extract(box.part)) {
      const bool busy = box.activity > old.mapped()->activity;
      if (busy || box.rect != old.mapped()->rect) motions[box.part] = {old.mapped()->rect, false, busy};
    } else {
      const PictureBox* origin = originOf(box.part, before, layout_);
      motions[box.part] = {origin ? origin->rect : box.rect, origin == nullptr};
    }
  }
  if (motions.empty() && earlier.empty()) return false;
  motions_ = std::move(motions);
  ghosts_.clear();
  for (const auto& [part, box] : earlier) {
    const PictureBox* heir =
        part.kind == InsidePart::Kind::File ? counterpartOf(part, layout_, before) : nullptr;
    ghosts_.push_back({*box, heir ? heir->rect : box->rect});
  }
  return true;
}

void InsidePicture::setLights(std::optional<TraceLights> lights) {
  litBefore_ = lights_ && lights ? std::optional(lights_->current) : std::nullopt;
  lights_ = std::move(lights);
  hop_.stop();
  update();
  if (!lights_) return;
  if (litBefore_ && litBefore_ != lights_->current) hop_.start();
  if (const PictureBox* box = layout_.find(lights_->current)) emit wantsInView(box->rect.toRect());
}

void InsidePicture::select(std::optional<InsidePart> part) {
  if (part == selected_) return;
  selected_ = std::move(part);
  const PictureBox* box = selected_ ? layout_.find(*selected_) : nullptr;
  setAccessibleDescription(box ? InsideText::name(box->part) + ", " + box->detail : QString());
  update();
  emit selectionChanged();
}

BoxLook InsidePicture::lookOf(const PictureBox& box) const {
  BoxLook look{.rect = box.rect, .hovered = box.part == hovered_, .selected = box.part == selected_};
  if (const auto motion = motions_.find(box.part); motion != motions_.end()) {
    const double progress = progressOf(change_);
    look.rect = rectBetween(motion->second.from, box.rect, progress);
    if (motion->second.isNew) look.opacity = progress;
    if (motion->second.busy) look.pulse = 1 - progress;
  }
  if (!lights_) return look;

  if (const auto visit = lights_->visited.find(box.part); visit != lights_->visited.end())
    look.outcome = visit->second;
  if (box.part == lights_->current) look.lit = toneOf(lights_->outcome);
  return look;
}

void InsidePicture::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  paintWires(painter, layout_);
  const double progress = progressOf(change_);
  const QRectF exposed = QRectF(event->rect()).adjusted(-8, -8, 8, 8);
  // Lanes go first, so that a region that travels between them is on top of both.
  for (const bool lanes : {true, false}) {
    for (const PictureBox& box : layout_.boxes()) {
      if ((box.part.kind == InsidePart::Kind::Server) != lanes) continue;
      const BoxLook look = lookOf(box);
      if (look.rect.intersects(exposed)) paintBox(painter, box, look);
      if (lanes && look.pulse > 0) {
        paintToken(painter, callWire(layout_.boxes().front().rect, look.rect).pointAtPercent(progress),
                   Role::Accent, 4);
      }
    }
  }
  for (const Ghost& ghost : ghosts_) {
    if (progress < 1)
      paintBox(painter, ghost.box, {rectBetween(ghost.box.rect, ghost.to, progress), 1 - progress});
  }
  paintTrace(painter);
}

void InsidePicture::paintTrace(QPainter& painter) const {
  const PictureBox* current = lights_ ? layout_.find(lights_->current) : nullptr;
  if (!current) return;
  const Role tone = toneOf(lights_->outcome);
  const double progress = progressOf(hop_);
  const PictureBox* before = litBefore_ ? layout_.find(*litBefore_) : nullptr;
  if (progress == 1 || !before) return paintTag(painter, current->rect, lights_->tag, tone, width() - 2);

  const auto top = [](const PictureBox& box) { return QPointF(box.rect.center().x(), box.rect.top()); };
  QPainterPath arc(top(*before));
  arc.quadTo((top(*before) + top(*current)) / 2 - QPointF(0, 36), top(*current));
  painter.strokePath(arc, QPen(color(tone), 1.5, Qt::DotLine));
  paintToken(painter, arc.pointAtPercent(progress), tone, 7);
}

std::optional<InsidePart> InsidePicture::partAt(QPointF position) const {
  const auto& boxes = layout_.boxes();
  const auto found = std::find_if(boxes.rbegin(), boxes.rend(),
                                  [&](const PictureBox& box) { return box.rect.contains(position); });
  return found == boxes.rend() ? std::nullopt : std::optional(found->part);
}

bool InsidePicture::event(QEvent* event) {
  if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
    const auto part = event->type() == QEvent::HoverLeave
                          ? std::nullopt
                          : partAt(static_cast<QHoverEvent*>(event)->position());
    if (std::exchange(hovered_, part) != part) update();
  } else if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto part = partAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        part ? plainToolTip(InsideText::name(*part) + '\n' + tr("Double-click to open it")) : QString(),
        this);
    return true;
  }
  return QWidget::event(event);
}

void InsidePicture::resizeEvent(QResizeEvent* event) {
  if (event->oldSize().width() != width()) arrange();
}

void InsidePicture::mousePressEvent(QMouseEvent* event) { select(partAt(event->position())); }

void InsidePicture::mouseDoubleClickEvent(QMouseEvent* event) {
  select(partAt(event->position()));
  if (selected_) emit opened(*selected_);
}

void InsidePicture::keyPressEvent(QKeyEvent* event) {
  const auto& boxes = layout_.boxes();
  const int key = event->key();
  if (selected_ && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
    emit opened(*selected_);
    return;
  }
  const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
  if (boxes.empty() || (!sideways && key != Qt::Key_Up && key != Qt::Key_Down))
    return QWidget::keyPressEvent(event);

  // Left and Right visit every box. Up and Down stop only at those that hold others.
  const auto isStop = [&](const PictureBox& box) {
    using enum InsidePart::Kind;
    return sideways || box.part.kind == Client || box.part.kind == Server || box.part.kind == Region;
  };
  const ptrdiff_t direction = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
  ptrdiff_t index = selected_ ? layout_.find(*selected_) - boxes.data() + direction : 0;
  while (index >= 0 && index < std::ssize(boxes) && !isStop(boxes[index])) index += direction;
  if (index < 0 || index >= std::ssize(boxes)) return;
  select(boxes[index].part);
  emit wantsInView(boxes[index].rect.toRect());
}

}  // namespace rowscope::ui
