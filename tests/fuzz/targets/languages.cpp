#include "filter/evaluator.h"
#include "filter/language.h"
#include "fuzz/targets/targets.h"
#include "recipe/decoder.h"
#include "recipe/recipe.h"
#include "recipe/splits.h"

namespace rowscope::fuzz {
namespace {

std::vector<Bytes> filterSeeds() {
  return {"PrefixFilter('a''b') AND (KeyOnlyFilter() OR SKIP ValueFilter(!=, 'substring:x'))",
          "WHILE RowFilter(=, 'regexstring:^(a|\\p{Alpha}[b-d])+\\Qx\\E$') OR PageFilter(10)",
          "SingleColumnValueFilter('f', 'q', >=, 'binaryprefix:v', true, false) AND TimestampsFilter(1, 2)",
          "ColumnRangeFilter('a', true, 'z', false) OR MultipleColumnPrefixFilter('a', 'q')",
          "ColumnPaginationFilter(1, 2)",
          "DependentColumnFilter('f', 'q', true, <, 'binary:v') AND InclusiveStopFilter('z')",
          "ColumnCountGetFilter(2)"};
}

void filterRow(filter::Evaluator& evaluator, BytesView row) {
  evaluator.reset();
  if (evaluator.filterRowKey(row)) return;
  std::vector<Cell> cells = {{row, "f", "", 2, CellType::Put, ""},
                             {row, "f", "q", 2, CellType::Put, "value"},
                             {row, "f", "q", 1, CellType::Put, "京\xFF"},
                             {row, "g", "a", 1, CellType::Put, "12345678"}};
  for (Cell cell : cells) {
    const filter::Verdict verdict = evaluator.filterCell(cell);
    if (verdict == filter::Verdict::SeekToHint) evaluator.nextCellHint(cell);
    if (verdict == filter::Verdict::Include) evaluator.transformCell(cell);
  }
  evaluator.filterRowCells(cells);
  evaluator.filterRow();
}

bool readFilter(BytesView input) {
  const auto parsed = filter::parseFilter(input);
  if (!parsed) return false;
  if (const auto printed = filter::printFilter(**parsed)) {
    const auto again = filter::parseFilter(*printed);
    insist(again && filter::printFilter(**again) == printed, "a printed filter reads back as another");
  }
  const auto evaluator = filter::makeEvaluator(**parsed, false);
  if (!evaluator) return false;
  for (const BytesView row : {"a", "abx", "z\xFF"}) filterRow(**evaluator, row);
  return true;
}

void insistOnRoundTrip(const recipe::Decoder& decoder, BytesView bytes) {
  const auto again = decoder.read(decoder.show(bytes));
  insist(again && *again == bytes, "shown bytes read back as others");
}

std::vector<Bytes> recipeSeeds() {
  return {"{md5(id, 4)}_{reverse(pad(n, 8, 'x'))}\\x00{long(Long.MAX_VALUE - millis(time))}",
          "{mod(murmur3(id), 16)}{random(4)}{date(time, 'yyyyMMddHH')}{bucket(time, '1h')}",
          "{unhex(sha256(concat(upper(left(id, 1)), \"a b\"), 2))}{int(abs(div(n, 7)))}{hex(sequence())}"};
}

bool readRecipe(BytesView input) {
  const auto parsed = recipe::Recipe::parse(input);
  if (!parsed) return false;
  const std::vector<std::string> header = {"id", "n", "time", "a b"};
  const std::array<std::string_view, 4> fields = {"京A1", "42", "2024-01-02 03:04:05", "-1.5"};
  const auto builder = recipe::KeyBuilder::bind(*parsed, header);
  if (!builder) return false;
  for (size_t part = 0; part < parsed->parts().size(); ++part) builder->possibleValues(part, 256);
  Bytes key;
  const std::array<std::string_view, 4> edges = {"", "-9223372036854775808", "9223372036854775807", "\xFF"};
  (void)builder->build(edges, UINT64_MAX, key);
  if (!builder->build(fields, 7, key)) return false;
  if (const auto decoder = recipe::Decoder::ofRecipe(input)) insistOnRoundTrip(*decoder, key);
  return true;
}

std::vector<Bytes> valueSeeds() {
  return {toBigEndian<int64_t>(1'700'000'000'000),
          toBigEndian<int32_t>(2) + "\x04\xD2",
          "1700000000",
          "-1.5e3",
          "2024-01-02 03:04:05.678",
          R"({"a": [1, "\u4eac", null]})"};
}

/// As a cell's bytes, and as what somebody typed.
bool readValue(BytesView input) {
  using Kind = recipe::Decoder::Kind;
  bool fits = false;
  for (uint8_t kind = 0; kind < static_cast<uint8_t>(Kind::Recipe); ++kind) {
    const recipe::Decoder decoder(static_cast<Kind>(kind));
    insistOnRoundTrip(decoder, input);
    const bool read = decoder.read(input).has_value();
    if (!decoder.worksOnPieces()) fits |= read || decoder.fits(input);
  }
  return fits;
}

std::vector<Bytes> splitSeeds() {
  return {"hex:16", "decimal:3", "uniform:4", "range:a,z\\xFF,5", "keys:a,b\\x2C"};
}

bool readSplits(BytesView input) {
  (void)recipe::parseKeyLines(input);
  const auto points = recipe::parseSplits(input);
  if (points)
    insist(recipe::parseSplits(recipe::formatSplits(*points)).value_or(std::vector<Bytes>{""}) == *points,
           "printed splits read back as others");
  return points.has_value();
}

}  // namespace

std::vector<Target> languageTargets() {
  return {{"filter", filterSeeds, readFilter},
          {"recipe", recipeSeeds, readRecipe},
          {"value", valueSeeds, readValue},
          {"splits", splitSeeds, readSplits}};
}

}  // namespace rowscope::fuzz
