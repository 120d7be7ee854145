#pragma once

#include <QComboBox>

#include "ui/tables/open_table.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Leads to a key or to a region, and tells which region is in view.
class JumpBar : public QWidget {
  Q_OBJECT

 public:
  explicit JumpBar(OpenTable& table);

  void showRegionOf(Bytes key);
  void clearKey() { key_->clear(); }

 signals:
  void jumpWanted(const rowscope::Bytes& key);
  void refused(const rowscope::Error& error);

 private:
  class RegionList;

  void jumpToTyped();

  OpenTable& table_;
  QLineEdit* key_;
  QComboBox* region_;
  Bytes keyInView_;
};

}  // namespace rowscope::ui
