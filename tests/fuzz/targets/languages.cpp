#include "filter/evaluator.h"
#include "filter/language.h"
#include "fuzz/targets/targets.h"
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

bool readFilter(BytesView input) {
  const auto parsed = filter::parseFilter(input);
  if (!parsed) return false;
  if (const auto printed = filter::printFilter(**parsed)) {
    const auto again = filter::parseFilter(*printed);
    insist(again && filter::printFilter(**again) == printed, "a printed filter reads back as another");
  }
  const auto evaluator = filter::makeEvaluator(**parsed, false);
  if (!evaluator) return false;
  const Cell cell{"abx", "f", "q", 1, CellType::Put, "value"};
  if (!(*evaluator)->filterRowKey(cell.row) && (*evaluator)->filterCell(cell) == filter::Verdict::SeekToHint)
    (*evaluator)->nextCellHint(cell);
  return true;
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
  return builder->build(fields, 7, key).has_value();
}

std::vector<Bytes> splitSeeds() {
  return {"hex:16", "decimal:3", "uniform:4", "range:a,z\\xFF,5", "keys:a,b\\x2C"};
}

bool readSplits(BytesView input) {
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
          {"splits", splitSeeds, readSplits}};
}

}  // namespace rowscope::fuzz
