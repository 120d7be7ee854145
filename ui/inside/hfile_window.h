#pragma once

#include <QStackedWidget>

#include "model/hfile_layout.h"
#include "ui/inside/contents_window.h"
#include "ui/inside/hfile_strips.h"

namespace rowscope::ui {

/// The three questions that can be put to an HFile. They block, and capture values only (see Job).
struct HFileSource {
  static HFileSource inSandbox(const std::shared_ptr<client::Client>& client, const std::string& file);
  static HFileSource onDisk(const std::string& path);

  std::function<Result<HFileLayout>(uint64_t fromOffset, const api::Context&)> describe;
  std::function<Result<BlockContents>(uint64_t offset, const api::Context&)> read;
  std::function<Result<BloomProbe>(const Bytes& row, const Bytes& qualifier, const api::Context&)> probe;
};

/// An HFile's blocks, and what the chosen one holds.
class HFileWindow : public LookWindow {
  Q_OBJECT

 public:
  HFileWindow(QWidget* parent, const QString& name, HFileSource source);

 private:
  void list(uint64_t fromOffset);
  Sheet blockSheet() const;
  void showLayout();
  void goTo(uint64_t offset);
  void readBlock(int index);
  void showBlock(const HFileBlock& block, BlockContents contents);
  void probe();
  void showProbe(const BloomProbe& answer);

  HFileSource source_;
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
