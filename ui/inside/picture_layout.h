#pragma once

#include <QCoreApplication>
#include <QRectF>
#include <QString>

#include <vector>

#include "ui/inside/part.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {

struct PictureBox {
  InsidePart part;
  QRectF rect;
  QString title;
  QString detail;
  Role tone = Role::Dim;       ///< Of the detail.
  std::optional<double> fill;  ///< How full it is, from 0 to 1.
  bool dead = false;
  bool shared = false;    ///< A file of which the region sees a part.
  uint64_t activity = 0;  ///< A counter: the box is busy while it moves.
};

/// Places the parts of a sandbox: the client, the masters and the coordinator above, and a lane for each
/// server.
class PictureLayout {
  Q_DECLARE_TR_FUNCTIONS(PictureLayout)

 public:
  static constexpr int kLeastWidth = 520;
  static constexpr double kGutter = 28;  ///< On each side of the lanes, for the wires.

  static constexpr double kFamilyWidth = 58;  ///< For a store's name, before its MemStore.

  PictureLayout() = default;
  PictureLayout(const api::ClusterOutline& cluster, double width);

  /// Each comes after the box that it is in.
  const std::vector<PictureBox>& boxes() const { return boxes_; }
  const PictureBox* find(const InsidePart& part) const;
  double height() const { return height_; }

 private:
  double addTopRow(const api::ClusterOutline& cluster, double top);
  double addLane(const api::ServerOutline& server, double top);
  double addWaiting(const std::vector<api::RegionOutline>& regions, double top);

  /// Each of these takes the room from `at`'s top left corner to its right edge, and answers with its bottom.
  double addRegions(const std::vector<api::RegionOutline>& regions, bool served, QRectF at);
  double addStore(const api::RegionOutline& region, const api::StoreOutline& store, QRectF at);

  bool dense_ = false;  ///< With many stores, their parts take one line, and two stores stand side by side.
  double width_ = 0;
  double height_ = 0;
  std::vector<PictureBox> boxes_;
};

}  // namespace rowscope::ui
