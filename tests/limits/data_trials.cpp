#include "api/internals.h"
#include "browse/changes.h"
#include "browse/row_query.h"
#include "filter/comparators.h"
#include "limits/trial.h"
#include "storage/hfile/compression.h"
#include "storage/hfile/hfile_reader.h"
#include "storage/hfile/hfile_writer.h"
#include "storage/hfile/stored_block.h"
#include "support/test.h"

// The limits of data, the sandbox, filters and the Tables page.

namespace rowscope::testing {
namespace {

/// Each argument is Ruby.
Result<void> writeAndReadBack(const std::string& table, const std::string& family, const std::string& row,
                              const std::string& value) {
  return runInShell(fmt::format("create {0}, {1}\nput {0}, {2}, {1} + ':q', {3}\nflush {0}\ncount {0}", table,
                                family, row, value),
                    "1 row(s)");
}

std::string letters(size_t count) { return fmt::format("'a' * {}", count); }

Result<void> addServersUpTo(size_t count, api::Role role, size_t atStart) {
  const auto client = temporarySandbox();
  for (size_t have = atStart; have < count; ++have) RS_TRY(client->call(api::AddServer{.role = role}));
  return {};
}

Result<void> createWithRegions(size_t count) {
  const auto client = temporarySandbox();
  api::CreateTable request{.schema = {.name = "t", .families = {{.name = "f"}}}};
  for (size_t i = 1; i < count; ++i) request.splits.push_back(fmt::format("{:06}", i));
  RS_TRY(client->call(request));
  RS_TRY(client->mutate("t", Mutation::put("last").add("f", "q", "v")));
  return {};
}

Result<void> storeInHFile(size_t valueBytes, size_t tagBytes) {
  const Bytes value(valueBytes, 'v');
  const Bytes tags(tagBytes, 't');
  storage::FileSystem& files = storage::localFileSystem();
  const std::string path = std::filesystem::absolute("hfile");
  RS_LET(const auto writer, storage::HFileWriter::create(files, path, {}));
  RS_TRY(writer->append({.row = "r", .family = "f", .qualifier = "q", .value = value, .tags = tags}));
  RS_TRY(writer->finish({}));
  RS_LET(const auto reader, storage::HFileReader::open(files, path));
  return reader->verify();
}

/// Our writer makes no such block, so this one is put together by hand, without checksums.
Result<void> unpackBlockOf(size_t bytes) {
  Bytes packed;
  RS_TRY(storage::appendCompressed(packed, Bytes(bytes, 'v'), Compression::Zstd, storage::ZstdForm::HBase));
  const auto covered = static_cast<uint32_t>(storage::kBlockHeaderBytes + packed.size());
  const Bytes checksum(sizeof(uint32_t), '\0');
  const Bytes header = Bytes(storage::kDataMagic) +
                       toBigEndian(static_cast<uint32_t>(packed.size() + checksum.size())) +
                       toBigEndian(static_cast<uint32_t>(bytes)) + toBigEndian(UINT64_MAX) + '\0' +
                       toBigEndian(covered) + toBigEndian(covered);
  RS_LET(const auto block,
         storage::unpackBlock(header + packed + checksum, storage::kDataMagic, Compression::Zstd));
  return block.bytes().size() == bytes ? Result<void>() : Error(ErrorCode::Failed, "The block was cut");
}

Result<void> scanWithFilter(const std::string& filter, const std::string& value = "'v'") {
  return runInShell(fmt::format("put 't', 'r', 'f:q', {}\nscan 't', FILTER => {}", value, filter),
                    "1 row(s)");
}

Result<void> compareDecimalOf(size_t bytes) {
  const auto client = sandboxWithTable();
  RS_TRY(client->mutate("t", Mutation::put("r").add("f", "q", padded(Bytes(4, '\0'), bytes, '\1'))));
  Scan scan;
  scan.filter = makeFilter(ValueFilter{{CompareOp::Greater, must(filter::bigDecimalComparator("0"))}});
  RS_LET(const auto rows, client->scanAll("t", scan));
  return rows.size() == 1 ? Result<void>() : Error(ErrorCode::Failed, "The row was not found");
}

Result<void> selectKeys(size_t count) {
  browse::RowQuery query{.by = browse::RowQuery::By::Keys};
  for (size_t i = 0; i < count; ++i) query.keys.push_back(std::to_string(i));
  RS_TRY(browse::select("t", query));
  return {};
}

Result<void> stageChanges(size_t count) {
  browse::ChangeSet staged;
  for (size_t i = 0; i < count; ++i)
    RS_TRY(staged.stage({browse::Change::put({std::to_string(i), browse::Column{"f", "q"}}, "v", nullptr)}));
  return {};
}

}  // namespace

Trials dataTrials() {
  // The cell's row, family and qualifier have a byte each.
  static constexpr size_t kCellFraming = 24 + 3;
  return {
      {"a row key",
       {"32767", [](size_t size) { return writeAndReadBack("'u'", "'f'", letters(size), "'v'"); }}},
      {"a family's name",
       {"127 bytes", [](size_t size) { return writeAndReadBack("'u'", letters(size), "'r'", "'v'"); }}},
      {"a cell, with its key and 24 bytes of framing",
       {"limit of 10485760",
        [](size_t size) { return writeAndReadBack("'u'", "'f'", "'r'", letters(size - kCellFraming)); }}},
      {"a table's name",
       {"32712 bytes", [](size_t size) { return writeAndReadBack(letters(size), "'f'", "'r'", "'v'"); }}},
      {"a split key with its table's name",
       {"32712",
        [](size_t size) {
          return runInShell(
              fmt::format("create 'u', 'f', SPLITS => [{}]\nput 'u', 'z', 'f:q', 'v'\ncount 'u'",
                          letters(size - 1)),
              "1 row(s)");
        }}},
      {"regions of a new table", {"100000 regions", createWithRegions}},
      {"region servers",
       {"20 region servers", [](size_t count) { return addServersUpTo(count, api::Role::RegionServer, 3); }}},
      {"masters", {"20 masters", [](size_t count) { return addServersUpTo(count, api::Role::Master, 2); }}},
      {"how far the clock is moved",
       {"100 years",
        [](size_t years) {
          const std::chrono::milliseconds span = std::chrono::years(years);
          return temporarySandbox()->call(api::MoveClock{.byMs = span.count()});
        }}},
      {"a cell's tags in an HFile", {"and 65535", [](size_t size) { return storeInHFile(0, size); }}},
      {"a cell in an HFile, with its key and 20 bytes of framing",
       {"are 268435456", [](size_t size) { return storeInHFile(size - kCellFraming + 4, 0); }}},
      {"a block of an HFile from elsewhere", {"the limit is 536870912", unpackBlockOf}},
      {"filters within filters",
       {"100 deep",
        [](size_t depth) {
          return scanWithFilter(fmt::format("'WHILE ' * {} + 'KeyOnlyFilter()'", depth - 1));
        }}},
      {"a regular expression",
       {"32000 bytes",
        [](size_t size) {
          return scanWithFilter(fmt::format("\"ValueFilter(=, 'regexstring:#{{{}}}')\"", letters(size)),
                                letters(size));
        }}},
      {"a value that meets `BigDecimalComparator`", {"1024 bytes", compareDecimalOf}},
      {"a decimal number in a filter",
       {"2048 characters",
        [](size_t size) -> Result<void> {
          RS_TRY(filter::bigDecimalComparator(std::string(size, '9')));
          return {};
        }}},
      {"keys in a query", {"10000 keys", selectKeys}},
      {"versions in a query",
       {"100 versions",
        [](size_t count) -> Result<void> {
          RS_TRY(browse::select("t", {.versions = static_cast<int>(count)}));
          return {};
        }}},
      {"staged changes", {"10000 changes", stageChanges}},
  };
}

}  // namespace rowscope::testing
