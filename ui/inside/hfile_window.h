#pragma once

#include <QStackedWidget>

#include "inside/hfile_source.h"
#include "ui/inside/contents_window.h"
#include "ui/inside/hfile_strips.h"

namespace rowscope::ui {

/// An HFile's blocks, and what the chosen one holds.
class HFileWindow : public LookWindow {
  Q_OBJECT

 public:
  HFileWindow(QWidget* parent, const QString& name, inside::HFileSource source);

 private:
  void list(uint64_t fromOffset);
  Sheet blockSheet() const;
  void showLayout();
  void goTo(uint64_t offset);
  void readBlock(int index);
  void showBlock(const HFileBlock& block, BlockContents contents);
  void probe();
  void showProbe(const BloomProbe& answer);

  inside::HFileSource source_;
  HFileLayout layout_;
  std::vector<HFilePointer> pointers_;
  BloomProbe probe_;

  Label* facts_;
  BlockStrip* strip_;
  SheetView* blocks_;
  QPushButton* first_;
  QPushButton* later_;
  Label* purpose_;
  SheetView* contents_;
  BloomBits* bits_;
  QStackedWidget* stack_;
  StateView* blockState_;
  QLineEdit* row_;
  QLineEdit* qualifier_;
  Label* verdict_;
  QWidget* probeBar_ = nullptr;
  StateView* state_ = nullptr;
  Job listJob_;
  Job readJob_;
  Job probeJob_;
};

}  // namespace rowscope::ui
