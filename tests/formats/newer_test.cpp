#include <fstream>
#include <map>

#include "browse/notebook.h"
#include "connect/connect.h"
#include "formats/sample_copy.h"
#include "lessons/files.h"
#include "lessons/student/sitting.h"
#include "remote/pass.h"
#include "sandbox/catalog/catalog_vfs.h"
#include "storage/io/checksum.h"
#include "storage/wal/wal_format.h"
#include "support/cli.h"
#include "support/files.h"
#include "tester/output/study_file.h"

namespace rowscope::testing {

/// Each sample is given the next version. Its readers and writers must refuse it, and change no byte.
class NewerFormatsTest : public QObject {
  Q_OBJECT

  using Path = std::filesystem::path;
  using Contents = std::map<Path, Bytes>;

  static constexpr size_t kSqliteVersionOffset = 60;
  static constexpr size_t kHandInVersionOffset = std::string_view("Rowscope hand-in\n").size();

  static void overwrite(const Path& file, size_t offset, BytesView bytes) {
    std::fstream(file).seekp(static_cast<std::streamoff>(offset)) << bytes;
  }

  static void raiseNumber(const Path& file, size_t offset) {
    overwrite(file, offset, toBigEndian(loadBigEndian<uint32_t>(&fileContents(file)[offset]) + 1));
  }

  static void raiseDigitAfter(const Path& file, std::string_view text) {
    overwrite(file, fileContents(file).find(std::string(text) + '1') + text.size(), "2");
  }

  /// Without the locks, which hold none of the user's data.
  static Contents contentsOf(const SampleCopy& sample) {
    Contents contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sample.folder())) {
      if (entry.is_regular_file() && !entry.path().string().ends_with("lock"))
        contents[entry] = fileContents(entry);
    }
    return contents;
  }

  static void verifyCommandRefuses(const std::vector<std::string>& arguments) {
    const auto output = runCli(arguments);
    QCOMPARE(output.exitCode, 1);
    QVERIFY2(output.err.find("reads up to 1") != std::string::npos ||
                 output.err.find("newer") != std::string::npos,
             output.err.c_str());
  }

  static void verifySandboxIsRefused(const SampleCopy& sample) {
    const Contents before = contentsOf(sample);
    VERIFY_FAILS(connect::open("sandbox:" + sample.path().string()), ErrorCode::NewerFormat);
    verifyCommandRefuses({"salvage", sample.path()});
    QVERIFY(contentsOf(sample) == before);
  }

 private slots:
  void catalog() {
    const SampleCopy sample("formats/samples/sandbox-1");
    const Path file = sample.path() / "catalog.db";
    raiseNumber(file, kSqliteVersionOffset);
    constexpr size_t kChecked = sandbox::CatalogVfs::kPageBytes - sandbox::CatalogVfs::kChecksumBytes;
    overwrite(file, kChecked,
              toBigEndian(storage::crc32c(Bytes(8, '\0') + fileContents(file).substr(0, kChecked))));
    verifySandboxIsRefused(sample);
  }

  void wal() {
    const SampleCopy sample("formats/samples/sandbox-1");
    overwrite(sample.path() / "wal/localhost,16021,1799094891563/0000000001.wal", 0,
              storage::encodeWalHeader({.version = storage::kWalVersion + 1}));
    verifySandboxIsRefused(sample);
  }

  void exportedSnapshot() {
    const SampleCopy sample("formats/samples/snapshot-1");
    raiseDigitAfter(sample.path() / "manifest.json", "\"format\": ");
    const Contents before = contentsOf(sample);
    verifyCommandRefuses({"--cluster", "temp:", "snapshot", "import", sample.path()});
    QVERIFY(contentsOf(sample) == before);
  }

  void recording() {
    const SampleCopy sample("monitor/format1.rowscope");
    raiseNumber(sample.path(), kSqliteVersionOffset);
    const Contents before = contentsOf(sample);
    verifyCommandRefuses({"--cluster", "temp:", "status", "--recording", sample.path()});
    verifyCommandRefuses({"--cluster", "temp:", "record", sample.path(), "--seconds", "1"});
    QVERIFY(contentsOf(sample) == before);
  }

  void progress() {
    const SampleCopy sample("formats/samples/progress-1");
    raiseNumber(must(lessons::filesIn(sample.path() / "samples", ".work")).at(0), kHandInVersionOffset);
    const Contents before = contentsOf(sample);
    const lessons::Course course = sampleCourse();
    const lessons::Progress kept(sample.path(), course);
    for (const bool afresh : {false, true})
      VERIFY_FAILS(lessons::Sitting::open(course.lessons.at(0), kept, afresh), ErrorCode::NewerFormat);
    VERIFY_FAILS(kept.handIn(course, "Ana"), ErrorCode::NewerFormat);
    QVERIFY(contentsOf(sample) == before);
  }

  void handInAndLesson() {
    const SampleCopy sample("lessons/samples");
    const std::vector<std::string> grade = {"course", "grade", sample.path(), "--course", sample.path()};
    raiseNumber(sample.path() / "sample.handin", kHandInVersionOffset);
    Contents before = contentsOf(sample);
    VERIFY_CONTAINS(runCli(grade).out, "hand-in format 2");
    QVERIFY(contentsOf(sample) == before);

    raiseDigitAfter(sample.path() / "sample.toml", "format = ");
    before = contentsOf(sample);
    verifyCommandRefuses(grade);
    QVERIFY(contentsOf(sample) == before);
  }

  void design() {
    const SampleCopy sample("formats/samples/design-1.json");
    const tester::Study study = must(tester::loadStudy(sample.path()));
    raiseDigitAfter(sample.path(), "\"version\": ");
    const Contents before = contentsOf(sample);
    VERIFY_FAILS(tester::loadStudy(sample.path()), ErrorCode::NewerFormat);
    VERIFY_FAILS(tester::saveStudy(sample.path(), study), ErrorCode::NewerFormat);
    QVERIFY(contentsOf(sample) == before);
  }

  void exportedRows() {
    const SampleCopy sample("transfer/rows-v1.jsonl");
    raiseDigitAfter(sample.path(), "\"version\":");
    const Contents before = contentsOf(sample);
    verifyCommandRefuses({"--cluster", "temp:", "import", "t", sample.path()});
    QVERIFY(contentsOf(sample) == before);
  }

  void keysAndPass() {
    const SampleCopy sample("formats/samples/passes-1");
    std::filesystem::permissions(sample.path(), std::filesystem::perms::owner_all);
    for (const char* name : {"keys.json", "read-only.pass"})
      raiseDigitAfter(sample.path() / name, "\"version\": ");
    const Contents before = contentsOf(sample);
    VERIFY_FAILS(remote::Keys::loadOrMake(sample.path()), ErrorCode::NewerFormat);
    VERIFY_FAILS(remote::Pass::read(sample.path() / "read-only.pass"), ErrorCode::NewerFormat);
    QVERIFY(contentsOf(sample) == before);
  }

  void profiles() {
    const SampleCopy sample("formats/samples/profiles-2.db");
    raiseNumber(sample.path(), kSqliteVersionOffset);
    const Contents before = contentsOf(sample);
    const connect::ProfileStore store(sample.path());
    VERIFY_FAILS(store.list(), ErrorCode::NewerFormat);
    VERIFY_FAILS(store.update("scratch", connect::newProfile("other", "temp:")), ErrorCode::NewerFormat);
    QVERIFY(contentsOf(sample) == before);
  }

  void notesOnTables() {
    const SampleCopy sample("browse/tables-1.db");
    raiseNumber(sample.path(), kSqliteVersionOffset);
    const Contents before = contentsOf(sample);
    const browse::Notebook notebook(sample.path(), "temp:");
    VERIFY_FAILS(notebook.read(), ErrorCode::NewerFormat);
    VERIFY_FAILS(notebook.write({{{"t", "history", "x"}, "1"}}), ErrorCode::NewerFormat);
    QVERIFY(contentsOf(sample) == before);
  }
};

ROWSCOPE_TEST(NewerFormatsTest)

}  // namespace rowscope::testing

#include "newer_test.moc"
