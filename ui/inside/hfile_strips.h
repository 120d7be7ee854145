#pragma once

#include <QWidget>

#include "model/hfile_layout.h"

namespace rowscope::ui {

/// A file's blocks from left to right. Small ones are drawn larger than they are, so that they can be seen.
class BlockStrip : public QWidget {
  Q_OBJECT

 public:
  BlockStrip();
  void setBlocks(std::vector<HFileBlock> blocks);
  void setCurrent(int index);

 signals:
  void clicked(int index);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  std::vector<HFileBlock> blocks_;
  std::vector<double> edges_;  ///< From 0 to 1, one more than the blocks.
  int current_ = -1;
};

/// The bits of one chunk of a Bloom filter, with those of a key marked.
class BloomBits : public QWidget {
  Q_OBJECT

 public:
  BloomBits();
  void setBits(Bytes bits, std::vector<uint32_t> marked);
  const std::vector<uint32_t>& marked() const { return marked_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  bool isSet(size_t bit) const { return (static_cast<uint8_t>(bits_[bit / 8]) >> bit % 8 & 1U) != 0; }

  Bytes bits_;
  std::vector<uint32_t> marked_;
};

}  // namespace rowscope::ui
