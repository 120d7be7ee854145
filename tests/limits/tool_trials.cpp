#include "limits/trial.h"
#include "script/script.h"
#include "tester/input/records.h"

// The limits of recipes, the shell, import and export, and the RowKey tester.

namespace rowscope::testing {
namespace {

Result<void> importCsv(const std::string& text, const std::string& recipe = "{id}",
                       const std::string& splits = "none") {
  return tryCli({"import", "t", fileWith("rows.csv", text), "--key", recipe, "--splits", splits},
                "Wrote 1 row");
}

Result<void> importWithRecipe(const std::string& recipe) { return importCsv("id,v\n1,2\n", recipe); }

/// No cell may be as large as the record, so it has several.
Result<void> importRecordOf(size_t bytes) {
  const std::string fields = "1" + repeated("," + std::string(8'000'000, 'x'), 8) + ",";
  return importCsv("id,a,b,c,d,e,f,g,h,i\n" + padded(fields, bytes - 1, 'x') + '\n');
}

Result<void> importJsonLineOf(size_t bytes) {
  std::string row = R"({"key":"r","cells":[)";
  for (int i = 0; i < 8; ++i)
    row += fmt::format(R"({{"column":"f:{}","value":"{}"}},)", i, std::string(8'000'000, 'x'));
  row.back() = ']';
  const std::string header =
      R"({"format":"rowscope-rows","version":1,"table":"t","families":[{"name":"f"}]})";
  return tryCli({"import", "t", fileWith("rows.jsonl", header + '\n' + padded(row, bytes - 1) + "}\n")},
                "Wrote 1 row");
}

std::string csvWithColumns(size_t count) {
  std::string header = "id";
  for (size_t i = 1; i < count; ++i) header += fmt::format(",c{}", i);
  return header + "\n1" + repeated(",v", count - 1) + '\n';
}

Result<void> exportColumns(size_t count) {
  RS_TRY(tryCli({"import", "t", fileWith("rows.csv", csvWithColumns(count)), "--key", "{id}"}, "Wrote",
                "sandbox:s"));
  return tryCli({"export", "t", "-"}, fmt::format("cf:c{}", count - 1), "sandbox:s");
}

/// With `option` given `count` times.
Result<void> testRowKey(const std::vector<std::string>& option, size_t count = 1,
                        const std::string& columns = "id = sequence(1)", size_t records = 100) {
  std::vector<std::string> arguments = {"rowkey", "--json", "--generate", columns,
                                        "--key",  "{id}",   "--records",  std::to_string(records)};
  for (size_t i = 0; i < count; ++i) arguments.insert(arguments.end(), option.begin(), option.end());
  return tryCli(arguments, "verdict");
}

Result<void> generateColumns(size_t count) {
  std::string columns = "id = sequence(1)";
  for (size_t i = 1; i < count; ++i) columns += fmt::format("; c{} = uuid()", i);
  return testRowKey({}, 0, columns);
}

Result<void> followRegionsInWindows(size_t product) {
  constexpr size_t kWindows = 10'000;
  return tryCli(
      {"rowkey", "--generate", "id = clock(2024-01-01, 1s)", "--key", "{id}", "--window", "1s", "--records",
       std::to_string(kWindows), "--splits", fmt::format("hex:{}", (product + kWindows - 1) / kWindows)},
      "Windows: 10,000");
}

Result<void> readUnderSalts(size_t count) {
  const std::vector<std::string> study = {
      "rowkey",    "--generate", "id = uuid()",
      "--records", "5000",       "--query",
      "record:id", "--key",      fmt::format("{{random({})}}{{id}}", count)};
  if (tryCli(study, "a full scan")) return Error(ErrorCode::Failed, "The reader scans");
  return tryCli(study, fmt::format("{} Gets", count));
}

Result<void> takeFields(size_t count) {
  constexpr size_t kColumns = 100;
  tester::RecordsBuilder builder(std::vector<std::string>(kColumns, "c"));
  const std::vector<std::string_view> fields(kColumns, "v");
  for (size_t done = 0; done < count; done += kColumns) RS_TRY(builder.add(fields));
  return {};
}

Result<void> takeDistinctText(size_t bytes) {
  constexpr size_t kFieldBytes = 1 << 20;
  tester::RecordsBuilder builder({"c"});
  for (size_t done = 0; done < bytes; done += kFieldBytes) {
    const std::string field = padded(std::to_string(done), std::min(kFieldBytes, bytes - done));
    RS_TRY(builder.add(std::array<std::string_view, 1>{field}));
  }
  return {};
}

}  // namespace

Trials toolTrials() {
  return {
      {"a recipe", {"4096 bytes", [](size_t size) { return importWithRecipe(padded("{id}", size, 'x')); }}},
      {"functions within functions",
       {"16 deep",
        [](size_t depth) {
          return importWithRecipe('{' + repeated("upper(", depth) + "id" + repeated(")", depth) + '}');
        }}},
      {"a width in a recipe",
       {"1024", [](size_t width) { return importWithRecipe(fmt::format("{{pad(id, {})}}", width)); }}},
      {"a duration",
       {"100 years",
        [](size_t days) {
          return testRowKey({"--window", fmt::format("{}d", days)}, 1, "id = clock(2024-01-01, 1s)");
        }}},
      {"regions of `--splits`, of `NUMREGIONS` or of the desktop's new table",
       {"10000", [](size_t count) { return importCsv("id\n1\n", "{id}", fmt::format("hex:{}", count)); }}},

      {"a statement",
       {"16 MB", [](size_t size) { return runInShell(padded("puts 6 * 7000", size), "42000"); }}},
      {"lines of a statement, without those that end in a comma",
       {"5000 lines",
        [](size_t count) {
          return runInShell("begin; n = 0\n" + repeated("n += 1\n", count - 2) + "end; puts \"sum #{n + 2}\"",
                            fmt::format("sum {}", count));
        }}},
      {"a string literal",
       {"65533 bytes",
        [](size_t size) {
          return runInShell(fmt::format("puts '{}'.size", std::string(size, 'a')), std::to_string(size));
        }}},
      {"a command's arguments",
       {"64 MB",
        [](size_t size) {
          return runInShell(fmt::format("get 't', 'r', 'f:' + 'a' * {}", size), "0 row(s)");
        },
        1024}},

      {"a record of a CSV or TSV", {"64 MB", importRecordOf}},
      {"fields of a record",
       {"1000000 fields",
        [](size_t count) { return importCsv("id\n1\n" + repeated(",", count - 1) + '\n'); }}},
      {"a line of JSON Lines", {"64 MB", importJsonLineOf}},
      {"columns of an exported CSV or TSV", {"16383", exportColumns}},

      {"records", {"20000000", [](size_t count) { return testRowKey({}, 0, "id = sequence(1)", count); }}},
      {"fields of all records", {"400,000,000 fields", takeFields}},
      {"distinct text in a column", {"more than 2.0 GB", takeDistinctText}},
      {"a generated number",
       {"1,000,000,000,000,000,000",
        [](size_t most) { return testRowKey({}, 0, fmt::format("id = uniform(0, {})", most)); }}},
      {"a generated clock's step",
       {"at most 1d",
        [](size_t seconds) {
          return testRowKey({}, 0, fmt::format("id = clock(2024-01-01, {}s)", seconds));
        }}},
      {"generated columns", {"20 columns", generateColumns}},
      {"a generator's entities",
       {"10,000,000", [](size_t count) { return testRowKey({}, 0, fmt::format("id = zipf({})", count)); }}},
      {"servers of a study",
       {"1000", [](size_t count) { return testRowKey({"--servers", std::to_string(count)}); }}},
      {"designs", {"12 designs", [](size_t count) { return testRowKey({"--key", "x{id}"}, count - 1); }}},
      {"queries", {"20 queries", [](size_t count) { return testRowKey({"--query", "record:id"}, count); }}},
      {"keys and values in an action's Java",
       {"fit in a Java method",
        [](size_t count) -> Result<void> {
          RS_TRY(script::write(script::Language::Java, {script::GetRows{"t", std::vector(count, Get("r"))}}));
          return {};
        }}},
      {"regions times windows", {"too many to follow", followRegionsInWindows}},
      {"requests for one read", {"The reader scans", readUnderSalts}},
      {"windows of time",
       {"10,000",
        [](size_t count) { return testRowKey({"--window", "1s"}, 1, "id = clock(2024-01-01, 1s)", count); }}},
  };
}

}  // namespace rowscope::testing
