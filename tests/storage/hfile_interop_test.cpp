#include <QTemporaryDir>

#include <map>
#include <sstream>

#include "sample_cells.h"
#include "storage/io/stored_cell.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::storage {

using testing::must;

/// We and HBase's own classes (HFilePeer.java) each write a file for every case, and check the other's.
class HFileInteropTest : public QObject {
  Q_OBJECT

  struct Case {
    HFileWriteOptions options;
    std::string sample = "tagged";
    std::string variant = "usual";  ///< Something that only HBase's writer does.

    std::string name() const {
      return fmt::format("{}-{}-{}-{}-{}-{}", nameOf(options.family.encoding),
                         nameOf(options.family.compression), nameOf(options.family.bloom),
                         options.family.blockSize, sample, variant);
    }
  };

  static std::vector<Case> everyCase() {
    std::vector<Case> cases;
    for (const BlockEncoding encoding : kEveryEncoding) {
      for (const Compression codec : kEveryCodec) {
        for (const BloomType bloom : kEveryBloomType) cases.push_back({smallBlocks(encoding, codec, bloom)});
      }
      const HFileWriteOptions small = smallBlocks(encoding, Compression::None, BloomType::Row);
      cases.push_back({small, "bare"});
      cases.back().options.tags = false;
      cases.push_back({small, "unnumbered", "noSequences"});
      cases.push_back({{.family = {.encoding = encoding}}, "tagged", "compressedTags"});
    }
    for (const Compression codec : kEveryCodec) {
      cases.push_back({{.family = {.compression = codec}}, "large"});
      cases.push_back({{.family = {.compression = codec}}, "empty"});
    }
    for (const char* variant : {"crc32", "noChecksums", "prefixBloom"})
      cases.push_back({{}, "tagged", variant});
    return cases;
  }

  void makeSamples() {
    const size_t count = testing::longRun() ? 10'000 : 1000;
    samples_.try_emplace("tagged", 1, count);
    samples_.try_emplace("bare", 2, count, false);
    samples_.try_emplace("empty", 3, 0);
    for (Cell& cell : samples_.try_emplace("unnumbered", 4, count).first->second.cells) cell.sequence = 0;
    // More than a codec's buffer, once compressible and once not.
    SampleCells& large = samples_.try_emplace("large", 5, 20).first->second;
    Bytes noise(700'000, '\0');
    for (char& byte : noise) byte = static_cast<char>(large.random());
    large.cells[5].value = large.keep(noise);
    large.cells[15].value = large.keep(Bytes(700'000, 'x'));
  }

  static Bytes serialized(const std::vector<Cell>& cells) {
    Bytes bytes;
    for (const Cell& cell : cells) {
      for (const BytesView part : {cell.row, cell.family, cell.qualifier, cell.value, cell.tags}) {
        appendSized<uint32_t>(bytes, part);
      }
      appendBigEndian(bytes, cell.timestamp);
      appendBigEndian(bytes, static_cast<uint8_t>(cell.type));
      appendBigEndian(bytes, cell.sequence);
    }
    return bytes;
  }

  std::string pathOf(const std::string& name) const { return folder_.path().toStdString() + '/' + name; }

  std::shared_ptr<const HFileReader> openFile(const std::string& name) const {
    return must(HFileReader::open(localFileSystem(), pathOf(name)));
  }

  QTemporaryDir folder_;
  std::map<std::string, SampleCells> samples_;
  std::map<std::string, std::string> verdicts_;  ///< By file: "ok" and its middle row, or what was wrong.

 private slots:
  void initTestCase() {
    makeSamples();
    FileSystem& files = localFileSystem();
    for (const auto& [name, sample] : samples_)
      must(files.writeAtomically(pathOf(name), serialized(sample.cells)));
    std::vector<std::string> arguments = {"java", "--", testing::sourcePath("tests/storage/HFilePeer.java"),
                                          pathOf("")};
    for (const Case& each : everyCase()) {
      must(writeHFile(files, pathOf("ours-" + each.name()), samples_.at(each.sample).cells, each.options));
      arguments.push_back(each.name());
    }
    const auto peer = testing::devHBase(arguments);
    QVERIFY2(peer.exitCode == 0, peer.err.c_str());
    std::istringstream lines(peer.out);
    for (std::string file; lines >> file;) std::getline(lines, verdicts_[file]);
  }

  void hbaseReadsOurs() {
    for (const Case& each : everyCase()) {
      const std::string file = "ours-" + each.name();
      QCOMPARE(file + verdicts_[file], file + " ok " + toHex(must(openFile(file)->midRow())));
    }
  }

  void weReadHBases() {
    for (const Case& each : everyCase()) {
      const std::string file = "theirs-" + each.name();
      const auto reader = openFile(file);
      QCOMPARE(file + verdicts_[file], file + " ok " + toHex(must(reader->midRow())));
      BlockCache cache(1 << 20);
      const auto compared = compareWithSample(*reader, samples_.at(each.sample), 300, {.cache = &cache});
      QVERIFY2(compared.has_value(), compared ? "" : compared.error().during(file).message.c_str());
      VERIFY_OK(reader->verify());
      if (each.options.family.compression == Compression::None || each.sample == "large") {
        VERIFY_OK(inspectAgainstSample(localFileSystem(), pathOf(file), samples_.at(each.sample)));
      }
    }
  }

  void bothDescribeTheCellsAlike() {
    for (const Case& each : everyCase()) {
      if (each.variant != "usual" || each.sample == "empty") continue;
      const auto ours = openFile("ours-" + each.name());
      const auto theirs = openFile("theirs-" + each.name());
      for (const auto& [key, value] : ours->info().entries) {
        if (key == "hfile.CREATE_TIME_TS") continue;
        QVERIFY2(theirs->info().entries.contains(key), key.c_str());
        QCOMPARE(key + '=' + value, key + '=' + theirs->info().entries.at(key));
      }
      QVERIFY(theirs->info().bloom == each.options.family.bloom);
      QCOMPARE(ours->info().bloomKeys, theirs->info().bloomKeys);
      if (each.sample != "large") QVERIFY(ours->info().indexLevels >= 3 && theirs->info().indexLevels >= 3);
    }
  }
};

ROWSCOPE_TEST(HFileInteropTest)

}  // namespace rowscope::storage

#include "hfile_interop_test.moc"
