#include "ui/inside/hfile_window.h"

#include <algorithm>
#include <bit>

#include "ui/inside/inside_text.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

HFileWindow::HFileWindow(QWidget* parent, const QString& name, inside::HFileSource source)
    : LookWindow(parent, name, InsideText::purpose(InsidePart::Kind::File)),
      source_(std::move(source)),
      facts_(named("facts", new Label)),
      strip_(new BlockStrip),
      blocks_(named("blocks", new SheetView)),
      first_(button(tr("First blocks"))),
      later_(named("later", button(tr("Later blocks")))),
      purpose_(named("purpose", hint({}))),
      contents_(named("contents", new SheetView)),
      bits_(new BloomBits),
      stack_(new QStackedWidget),
      blockState_(new StateView(stack_)),
      row_(named("probeRow", monoEdit(tr("Row key")))),
      qualifier_(named("probeQualifier", monoEdit(tr("Qualifier")))),
      verdict_(named("verdict", new ElidedLabel)) {
  facts_->setWordWrap(true);
  blocks_->setAccessibleName(tr("Blocks"));
  contents_->setAccessibleName(tr("The block's contents"));
  row_->setAccessibleName(row_->placeholderText());
  qualifier_->setAccessibleName(qualifier_->placeholderText());
  stack_->addWidget(new Card(column({contents_}), 0));
  stack_->addWidget(new Card(column({bits_}), 12));
  auto* side = new Card(column({blocks_}), 0);
  side->setFixedWidth(290);
  probeBar_ = boxed(row(
      {new Label(tr("Ask the Bloom filter"), TextStyle::Strong), {row_, 2}, {qualifier_, 1}, {verdict_, 5}}));
  state_ = new StateView(boxed(column(
      {facts_,
       strip_,
       {row({column({{side, 1}, row({first_, later_})}), {column({purpose_, {blockState_, 1}}), 1}}, 12), 1},
       probeBar_})));
  setBody(state_);

  connect(strip_, &BlockStrip::clicked, blocks_, &QTableView::selectRow);
  connect(first_, &QPushButton::clicked, this, [this] { list(0); });
  connect(later_, &QPushButton::clicked, this, [this] { list(layout_.nextOffset.value_or(0)); });
  connect(contents_, &QTableView::activated, this, [this](const QModelIndex& index) {
    if (index.row() < std::ssize(pointers_)) goTo(pointers_[index.row()].offset);
  });
  connect(row_, &QLineEdit::textChanged, this, &HFileWindow::probe);
  connect(qualifier_, &QLineEdit::textChanged, this, &HFileWindow::probe);
  blocks_->setSheet(blockSheet());
  connect(blocks_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& index) { readBlock(index.row()); });
  state_->showLoading(tr("Reading…"));
  list(0);
}

void HFileWindow::list(uint64_t fromOffset) {
  listJob_.run([describe = source_.describe,
                fromOffset](const api::Context& context) { return describe(fromOffset, context); },
               [this](Result<HFileLayout> layout) {
                 if (!layout) return state_->showError(layout.error(), [this] { list(0); });
                 blocks_->setCurrentIndex({});
                 layout_ = *std::move(layout);
                 showLayout();
               });
}

Sheet HFileWindow::blockSheet() const {
  Sheet sheet{{{tr("Block"), 100, false}, {tr("Offset"), 90}, {tr("Size"), 75}}};
  for (const HFileBlock& block : layout_.blocks)
    sheet.add({InsideText::name(block.part), QString::number(block.offset), InsideText::size(block.bytes)});
  return sheet;
}

void HFileWindow::showLayout() {
  QStringList facts = {InsideText::cells(layout_.cells), InsideText::size(layout_.bytes)};
  if (layout_.cells > 0)
    facts << tr("rows from %1 to %2").arg(showBytes(layout_.firstRow, 40), showBytes(layout_.lastRow, 40));
  facts << tr("compression %1").arg(toQString(layout_.compression))
        << tr("encoding %1").arg(toQString(layout_.encoding))
        << tr("index levels: %1").arg(layout_.indexLevels)
        << tr("Bloom filter %1").arg(toQString(layout_.bloom));
  facts_->setText(facts.join(" · "));
  blocks_->setSheet(blockSheet());
  strip_->setBlocks(layout_.blocks);
  first_->setVisible(layout_.blocks.front().offset > 0);
  later_->setVisible(layout_.nextOffset.has_value());
  probeBar_->setVisible(layout_.bloomKeys > 0);
  qualifier_->setVisible(layout_.bloom == nameOf(BloomType::RowCol));
  state_->showContent();
  blocks_->selectRow(0);
}

void HFileWindow::goTo(uint64_t offset) {
  const auto found = std::ranges::find(layout_.blocks, offset, &HFileBlock::offset);
  if (found == layout_.blocks.end()) return list(offset);
  const auto index = static_cast<int>(found - layout_.blocks.begin());
  if (index == blocks_->currentIndex().row()) readBlock(index);
  blocks_->selectRow(index);
}

void HFileWindow::readBlock(int index) {
  if (index < 0) return;
  strip_->setCurrent(index);
  const HFileBlock block = layout_.blocks[index];
  readJob_.run(
      [read = source_.read, block](const api::Context& context) { return read(block.offset, context); },
      [this, block, index](Result<BlockContents> contents) {
        purpose_->setText(InsideText::purpose(block.part));
        if (!contents) return blockState_->showError(contents.error(), [this, index] { readBlock(index); });
        showBlock(block, *std::move(contents));
      });
}

void HFileWindow::showBlock(const HFileBlock& block, BlockContents contents) {
  QStringList notes = {InsideText::purpose(block.part)};
  if (block.payloadBytes > block.bytes)
    notes << tr("Uncompressed it has %1.").arg(InsideText::size(block.payloadBytes));
  if (contents.entries > BlockContents::kMostEntries)
    notes << tr("Shown: %1 of %2 entries.")
                 .arg(showCount(BlockContents::kMostEntries), showCount(contents.entries));
  pointers_ = std::move(contents.pointers);
  Sheet sheet = PartContents::sheetOf(contents.cells);
  if (!contents.properties.empty()) {
    sheet = {{{tr("Name"), 240}, {tr("Value"), 360}}};
    for (const HFileProperty& property : contents.properties)
      sheet.add({toQString(property.name), toQString(property.value)});
  } else if (block.part != HFilePart::Data) {
    sheet = {{{tr("From row"), 220}, {tr("Column"), 160}, {tr("Block's offset"), 110}, {tr("Size"), 90}}};
    for (const HFilePointer& pointer : pointers_) {
      const bool hasColumn = !pointer.key.family.empty() || !pointer.key.qualifier.empty();
      sheet.add({showBytes(pointer.key.row, CellCopy::kMostValueBytes),
                 hasColumn ? InsideText::column(pointer.key) : QString(), QString::number(pointer.offset),
                 InsideText::size(pointer.bytes)});
    }
  }
  if (block.part == HFilePart::BloomChunk) {
    uint64_t set = 0;
    for (const char byte : contents.bits) set += std::popcount(static_cast<uint8_t>(byte));
    notes << tr("Set: %1 of %2 bits.").arg(showCount(set), showCount(contents.bits.size() * 8));
    bits_->setBits(std::move(contents.bits),
                   probe_.chunkOffset == block.offset ? probe_.bits : std::vector<uint32_t>());
  }
  contents_->setSheet(std::move(sheet));
  stack_->setCurrentIndex(block.part == HFilePart::BloomChunk ? 1 : 0);
  purpose_->setText(notes.join(' '));
  blockState_->showContent();
}

void HFileWindow::probe() {
  probeJob_.run(
      [ask = source_.probe, row = typedBytes(row_->text()), qualifier = typedBytes(qualifier_->text())](
          const api::Context& context) { return ask(row, qualifier, context); },
      [this](const Result<BloomProbe>& answer) {
        if (answer) return showProbe(*answer);
        verdict_->setText(ErrorText(answer.error()).detail);
        verdict_->setRole(Role::Danger);
      });
}

void HFileWindow::showProbe(const BloomProbe& answer) {
  probe_ = answer;
  QString text = row_->text().isEmpty() ? QString()
                                        : tr("Outside the file's range of keys, so the filter is not asked.");
  if (answer.chunkOffset) {
    text = tr("Certainly not here: not all of its %1 bits (the dots) are set.").arg(answer.bits.size());
    if (answer.perhaps)
      text = answer.present ? tr("Perhaps here: all its bits are set. And it is.")
                            : tr("Perhaps here: all its bits are set. But it is not: a false positive.");
    goTo(*answer.chunkOffset);
  } else {
    readBlock(blocks_->currentIndex().row());
  }
  verdict_->setText(text);
  verdict_->setRole(answer.present ? Role::Good : Role::Text);
}

}  // namespace rowscope::ui
