#pragma once

#include "monitor/snapshot.h"
#include "ui/widgets/banner.h"

class QMenu;

namespace rowscope::ui {

class KeyText;
class Session;

/// The buttons that act on the selected regions.
class RegionActions : public QWidget {
  Q_OBJECT

 public:
  RegionActions(Session& session, const KeyText& keys, Banner& banner);

  void setSelection(std::vector<monitor::RegionSample> regions);
  void askToBalance();

  /// A slip of the hand can make a drag, so on Apache HBase it asks first.
  void moveDragged(const RegionInfo& region, const ServerName& target);

 private:
  void offer();
  std::vector<RegionInfo> regions() const;
  void flush();
  void move(const std::vector<RegionInfo>& regions, const ServerName& target);
  void compact(bool major);
  void listServers(QMenu& menu);
  void askToSplit();
  void askToMerge();

  Session& session_;
  const KeyText& keys_;
  Banner& banner_;
  std::vector<monitor::RegionSample> selected_;
  QPushButton* flush_;
  QPushButton* compact_;
  QPushButton* split_;
  QPushButton* merge_;
  QPushButton* move_;
};

}  // namespace rowscope::ui
