#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <map>

#include "ui/inside/picture_layout.h"

namespace rowscope::ui {

struct BoxLook;

/// What the steps of a trace, up to the current one, light up.
struct TraceLights {
  std::map<InsidePart, api::TraceStep::Outcome> visited;
  InsidePart current;
  api::TraceStep::Outcome outcome = api::TraceStep::Outcome::Plain;
  QString tag;
};

/// Draws an outline, and shows a change by moving its boxes: a flush's file comes out of the MemStore, a
/// compaction's files run together, and a region travels to its new server.
class InsidePicture : public QWidget {
  Q_OBJECT

 public:
  InsidePicture();

  void setOutline(api::ClusterOutline outline);
  const api::ClusterOutline& outline() const { return outline_; }
  const PictureLayout& boxes() const { return layout_; }

  void setLights(std::optional<TraceLights> lights);
  const std::optional<TraceLights>& lights() const { return lights_; }

  const std::optional<InsidePart>& selected() const { return selected_; }
  void select(std::optional<InsidePart> part);

 signals:
  void selectionChanged();
  void opened(const rowscope::ui::InsidePart& part);
  void wantsInView(const QRect& area);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Motion {
    QRectF from;
    bool isNew = false;
    bool busy = false;
  };

  struct Ghost {
    PictureBox box;
    QRectF to;
  };

  void arrange();
  bool planMotions(const PictureLayout& before);
  BoxLook lookOf(const PictureBox& box) const;
  void paintTrace(QPainter& painter) const;
  std::optional<InsidePart> partAt(QPointF position) const;

  api::ClusterOutline outline_;
  PictureLayout layout_;
  std::map<InsidePart, Motion> motions_;
  std::vector<Ghost> ghosts_;
  QVariantAnimation change_;
  std::optional<TraceLights> lights_;
  std::optional<InsidePart> litBefore_;
  QVariantAnimation hop_;
  std::optional<InsidePart> selected_;
  std::optional<InsidePart> hovered_;
};

}  // namespace rowscope::ui
