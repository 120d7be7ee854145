#include <algorithm>
#include <set>

#include "faults/fault_file_system.h"
#include "sample_cells.h"
#include "storage/hfile/hfile_inspector.h"
#include "support/test.h"

namespace rowscope::storage {
namespace {

Error wrongInspection(const std::string& path, std::string_view what) {
  return makeError(ErrorCode::Failed, "{}: {}", path, what);
}

Result<void> inspectBloomFilter(FileSystem& files, const std::string& path, SampleCells& sample,
                                bool byColumn) {
  for (int round = 0; round < 10; ++round) {
    const Cell key =
        round % 2 == 0 ? sample.cells[sample.random() % sample.cells.size()] : sample.randomKey();
    RS_LET(const BloomProbe probe, probeBloomFilter(files, path, key.row, key.qualifier));
    const bool present = std::ranges::any_of(sample.cells, [&](const Cell& cell) {
      return cell.row == key.row && (!byColumn || cell.qualifier == key.qualifier);
    });
    if (probe.present != present || (present && !probe.perhaps))
      return wrongInspection(path, "a probe is wrong");
    if (!probe.chunkOffset) continue;
    RS_LET(const BlockContents chunk, readHFileBlock(files, path, *probe.chunkOffset));
    const auto isSet = [&](uint32_t bit) {
      return (static_cast<uint8_t>(chunk.bits.at(bit / 8)) >> bit % 8 & 1U) != 0;
    };
    if (probe.bits.empty() || std::ranges::all_of(probe.bits, isSet) != probe.perhaps)
      return wrongInspection(path, "a probe's bits are wrong");
  }
  return {};
}

}  // namespace

Result<void> inspectAgainstSample(FileSystem& files, const std::string& path, SampleCells& sample) {
  RS_LET(HFileLayout layout, describeHFile(files, path));
  while (layout.nextOffset) {
    std::erase_if(layout.blocks, [&](const HFileBlock& block) { return block.offset >= layout.nextOffset; });
    RS_LET(const HFileLayout more, describeHFile(files, path, *layout.nextOffset));
    layout.blocks.insert(layout.blocks.end(), more.blocks.begin(), more.blocks.end());
    layout.nextOffset = more.nextOffset;
  }
  uint64_t end = 0;
  size_t next = 0;
  std::set<uint64_t> below;
  std::set<uint64_t> pointedAt;
  for (const HFileBlock& block : layout.blocks) {
    if (std::exchange(end, block.offset + block.bytes) != block.offset)
      return wrongInspection(path, "the blocks leave a gap");
    RS_LET(const BlockContents contents, readHFileBlock(files, path, block.offset));
    if (block.part == HFilePart::Data || block.part == HFilePart::Index) below.insert(block.offset);
    for (const HFilePointer& pointer : contents.pointers) {
      if (block.part != HFilePart::BloomMeta) pointedAt.insert(pointer.offset);
    }
    for (const CellCopy& copy : contents.cells) {
      const Cell& cell = sample.cells.at(next++);
      if (compareKeys(cell, {copy.row, copy.family, copy.qualifier, copy.timestamp, copy.type}) != 0 ||
          !cell.value.starts_with(copy.value) || cell.value.size() != copy.valueBytes) {
        return wrongInspection(path, "a cell differs");
      }
    }
  }
  if (end != layout.bytes || next != sample.cells.size() || layout.cells != next)
    return wrongInspection(path, "something is missing");
  if (below != pointedAt) return wrongInspection(path, "the index does not lead to just the blocks");
  return layout.bloomKeys == 0 ? Result<void>()
                               : inspectBloomFilter(files, path, sample, layout.bloom == "ROWCOL");
}

class HFileInspectorTest : public QObject {
  Q_OBJECT

 private slots:
  void showsWhatWasWritten() {
    testing::FaultFileSystem files;
    for (const BloomType bloom : kEveryBloomType) {
      SampleCells sample(1, bloom == BloomType::None ? 0 : 1000);
      VERIFY_OK(writeHFile(files, "/file", sample.cells,
                           smallBlocks(BlockEncoding::FastDiff, Compression::Lz4, bloom)));
      VERIFY_OK(inspectAgainstSample(files, "/file", sample));
    }
  }

  void aLongFileIsListedInPages() {
    testing::FaultFileSystem files;
    SampleCells sample(2, 2500);
    VERIFY_OK(writeHFile(files, "/file", sample.cells, {.family = {.blockSize = 1}, .tags = true}));
    const HFileLayout layout = testing::must(describeHFile(files, "/file"));
    QVERIFY(layout.nextOffset && layout.blocks.back().part == HFilePart::Trailer);
    VERIFY_OK(inspectAgainstSample(files, "/file", sample));
  }

  void damageIsAnErrorThatNamesTheFile() {
    testing::FaultFileSystem files;
    const SampleCells sample(3, 50);
    VERIFY_OK(writeHFile(files, "/file", sample.cells,
                         smallBlocks(BlockEncoding::None, Compression::None, BloomType::None)));
    VERIFY_FAILS(probeBloomFilter(files, "/file", "r", ""), ErrorCode::Unsupported);
    VERIFY_FAILS(readHFileBlock(files, "/file", UINT64_MAX), ErrorCode::Corrupt);
    VERIFY_OK(testing::must(files.open("/file", OpenMode::OpenOrCreate))->write(8, "\xFF"));
    VERIFY_CONTAINS(describeHFile(files, "/file").error().message, "/file at offset 0");
    VERIFY_OK(files.writeAtomically("/text", "not an HFile"));
    VERIFY_FAILS(describeHFile(files, "/text"), ErrorCode::Corrupt);
  }
};

ROWSCOPE_TEST(HFileInspectorTest)

}  // namespace rowscope::storage

#include "hfile_inspector_test.moc"
