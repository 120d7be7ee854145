#pragma once

#include <QSet>
#include <QWidget>

#include "lessons/student/picture.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {

/// Draws where a lesson's cells are: a column for each server, and in it regions, MemStores and HFiles. What
/// the last change brought is highlighted.
class CellMap : public QWidget {
  Q_OBJECT

 public:
  CellMap();

  void setPictures(std::optional<lessons::Picture> own, std::optional<lessons::Picture> peer);

  void clearHighlight() { fresh_.clear(); }

  /// Where the highlighted cells are.
  QRect freshPart() const;

 signals:
  void cellsArrived();

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Panel {
    Role role = Role::Surface;
    std::optional<int> series;  ///< Tints it in that colour instead.
    QRect rect;
  };
  struct Line {
    QString inFull() const { return aside.isEmpty() ? text : QStringLiteral("%1 (%2)").arg(text, aside); }

    QRect rect;
    QString text;
    QString aside;  ///< At the right, where there is room.
    TextStyle style;
    Role role;
    QString key;  ///< Of a cell: the same for as long as it stays where it is.
    bool struck = false;
  };

  static Line lineOf(const CellCopy& cell, int64_t nowMs, bool expired);
  void arrange();

  /// Each adds its shapes from the top of `area`, and moves that top down past them.
  void addLine(QRect& area, Line line);
  void addCluster(QRect& area, const lessons::Picture& picture, bool isPeer);
  void addServer(QRect& area, const lessons::Picture& picture, const api::ServerOutline& server, bool isPeer);
  void addRegion(QRect& area, const lessons::Picture& picture, const api::RegionOutline& region);
  void addBox(QRect& area, const lessons::Picture& picture, const api::RegionOutline& region,
              const api::StoreOutline& store, const api::FileOutline* file);
  template <class Fill>
  void addPanel(QRect& area, Panel panel, Fill fill);

  std::optional<lessons::Picture> own_;
  std::optional<lessons::Picture> peer_;
  std::vector<Panel> panels_;
  std::vector<Line> lines_;
  QSet<QString> shown_;
  QSet<QString> fresh_;
};

}  // namespace rowscope::ui
