#include "browse/schema_edit.h"
#include "connect/profile.h"
#include "hbase/security/tls_context.h"
#include "lessons/student/hand_in.h"
#include "limits/trial.h"
#include "monitor/history/store.h"
#include "remote/pass.h"
#include "remote/target.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/test.h"

// The limits of the files that users bring. Most are sound files, padded with what their format ignores.

namespace rowscope::testing {
namespace {

std::string sampleText(const std::string& name) {
  return fileContents(sourcePath("tests/formats/samples/" + name));
}

Result<void> importManifestOf(size_t bytes) {
  std::filesystem::copy(sourcePath("tests/formats/samples/snapshot-1"), "backup");
  fileWith("backup/manifest.json", padded(sampleText("snapshot-1/manifest.json"), bytes));
  return tryCli({"snapshot", "import", "backup"}, "monday");
}

Result<void> openDesignOf(size_t bytes) {
  fileWith("visits.csv", "user,time\nann,2024-01-01\nbob,2024-01-02\n");
  return tryCli(
      {"rowkey", "--json", "--design", fileWith("design.json", padded(sampleText("design-1.json"), bytes))},
      "verdict");
}

Result<void> readSiteOf(size_t bytes, size_t includes) {
  const std::string property =
      "<property><name>hbase.zookeeper.quorum</name><value>zk.example</value></property>";
  fileWith("part.xml", "<configuration/>");
  const std::string body = "<configuration>" + repeated("<xi:include href='part.xml'/>", includes) +
                           repeated(property, std::max<size_t>(bytes / property.size(), 2) - 1) +
                           "</configuration>";
  RS_TRY(connect::readSiteFile(fileWith("hbase-site.xml", padded(body, std::max(bytes, body.size())))));
  return {};
}

/// Saving a profile contacts nobody.
Result<void> saveProfileFor(const std::string& address) {
  return tryCli({"profile", "add", "p", address}, "Saved");
}

Result<void> trustAuthoritiesOf(size_t bytes) {
  const std::string certificate = must(remote::Keys::loadOrMake("keys")).certificate;
  RS_TRY(hbase::TlsContext::load(
      {.authorities = fileWith("authorities.pem", padded(certificate, bytes, '\n'))}));
  return {};
}

std::string lessonWith(size_t checks) {
  return "format = 1\ntitle = 'T'\ntask = 'Answer'\nsolution = 'list'\n" +
         repeated("[[check]]\nkind = 'question'\ngoal = 'Which?'\nchoices = ['a', 'b']\nanswer = 2\n",
                  checks) +
         '#';
}

Result<void> copyCourseOf(const std::string& lesson, size_t count = 1) {
  for (size_t i = 0; i < count; ++i) fileWith(fmt::format("course/{}.toml", i), lesson);
  return tryCli({"course", "copy", "copied", "--course", "course"}, "", "");
}

Result<void> expectRowsLike(const std::string& pattern) {
  return copyCourseOf(lessonWith(1) + "\n[[check]]\nkind = 'read'\ngoal = 'Read'\ntable = 't'\n" +
                      fmt::format("has = ['{}']\n", pattern));
}

Result<void> readBackPartOf(size_t bytes) {
  RS_LET(const auto store, monitor::HistoryStore::open("history", monitor::History::kMaxBytes));
  return store->transact([&]() -> Result<void> {
    const monitor::Frame frame{.time = {0, 1}};
    store->writePart(frame, monitor::part::kKeys, Bytes(bytes, 'k'));
    RS_TRY(store->readPart(frame, monitor::part::kKeys));
    return {};
  });
}

Result<void> handIn(std::string student, size_t journalBytes) {
  const lessons::HandIn written{std::move(student), {{.lesson = "one", .journal = Bytes(journalBytes, 'j')}}};
  RS_LET(const Bytes file, written.encode());
  RS_LET(const auto read, lessons::HandIn::decode(file));
  return read == written ? Result<void>() : Error(ErrorCode::Corrupt, "The hand-in changed");
}

}  // namespace

Trials fileTrials() {
  return {
      {"an exported snapshot's manifest", {"256 MB", importManifestOf}},
      {"a `SPLITS_FILE`",
       {"larger than 16",
        [](size_t size) {
          fileWith("splits", padded(std::string(30'000, 'm'), size, '\n'));
          return runInShell("create 'u', 'f', SPLITS_FILE => 'splits'", "Created table u");
        }}},
      {"a file of split points",
       {"larger than 1",
        [](size_t size) -> Result<void> {
          RS_TRY(browse::readSplitFile(fileWith("splits", padded("m", size, '\n'))));
          return {};
        }}},
      {"a design file", {"larger than 16", openDesignOf}},
      {"a part of one sample, unpacked", {"damaged", readBackPartOf}},

      {"an `hbase-site.xml`", {"larger than 16", [](size_t size) { return readSiteOf(size, 0); }}},
      {"files that it includes", {"16 includes", [](size_t count) { return readSiteOf(0, count); }}},
      {"a profile's name",
       {"200 bytes",
        [](size_t size) { return tryCli({"profile", "add", std::string(size, 'p'), "temp:"}, "Saved"); }}},
      {"a host's name",
       {"does not start with a host name",
        [](size_t size) { return saveProfileFor("hbase://" + std::string(size, 'h')); }}},
      {"the path of a gRPC socket",
       {"107 bytes",
        [](size_t size) -> Result<void> {
          RS_TRY(remote::Target::parse("unix:" + padded("/", size, 's')));
          return {};
        }}},
      {"a pass",
       {"larger than 64",
        [](size_t size) -> Result<void> {
          RS_TRY(remote::Pass::read(fileWith("a.pass", padded(sampleText("passes-1/read-only.pass"), size))));
          return {};
        }}},
      {"a file of certificates", {"larger than 4", trustAuthoritiesOf}},

      {"a lesson's file",
       {"larger than 256", [](size_t size) { return copyCourseOf(padded(lessonWith(1), size)); }}},
      {"dots in a lesson's file",
       {"4000 dots", [](size_t count) { return copyCourseOf(lessonWith(1) + repeated(".", count)); }}},
      {"checks of a lesson", {"50 times", [](size_t count) { return copyCourseOf(lessonWith(count)); }}},
      {"lessons of a course",
       {"200 lessons", [](size_t count) { return copyCourseOf(lessonWith(1), count); }}},
      {"a pattern in a check",
       {"500 bytes", [](size_t size) { return expectRowsLike(padded("r f:q=", size, 'v')); }}},
      {"patterns of a list, with their braces opened",
       {"10000 patterns",
        [](size_t count) { return expectRowsLike(fmt::format("{{1..{}}} f:q=v", count)); }}},
      {"a student's name", {"200 bytes", [](size_t size) { return handIn(std::string(size, 's'), 0); }}},
      {"a hand-in", {"at most 64", [](size_t size) { return handIn("Ana", size); }, 1024}},
  };
}

}  // namespace rowscope::testing
