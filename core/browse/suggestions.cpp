#include "browse/suggestions.h"

namespace rowscope::browse {

Suggestions Suggestions::from(const std::vector<RowPreview>& rows) {
  constexpr size_t kFewestKeys = 3;
  constexpr size_t kMostColumns = 500;
  std::vector<recipe::ValueSample> keys;
  std::map<Column, std::vector<recipe::ValueSample>> values;
  for (const RowPreview& row : rows) {
    keys.push_back({row.key});
    for (const CellPreview& cell : row.cells) {
      if (!cell.start.empty()) values[cell.column].push_back({cell.start, cell.isWhole()});
      if (values.size() > kMostColumns) values.erase(std::prev(values.end()));
    }
  }
  Suggestions suggestions;
  if (keys.size() >= kFewestKeys) suggestions.key = recipe::suggestKeyDecoder(keys);
  for (const auto& [column, samples] : values) suggestions.columns[column] = recipe::suggestDecoder(samples);
  return suggestions;
}

}  // namespace rowscope::browse
