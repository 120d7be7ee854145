#include "browse/preview.h"

#include <algorithm>

namespace rowscope::browse {

CellPreview CellPreview::of(const Cell& cell, size_t limit) {
  return {{Bytes(cell.family), Bytes(cell.qualifier)},
          cell.timestamp,
          Bytes(cell.value.substr(0, limit)),
          cell.value.size(),
          cell.type,
          std::hash<BytesView>{}(cell.value)};
}

CellPreview CellPreview::ofLength(const Cell& cell) {
  const size_t size = cell.value.size() == 4 ? loadBigEndian<uint32_t>(cell.value.data()) : 0;
  return {{Bytes(cell.family), Bytes(cell.qualifier)}, cell.timestamp, {}, size, cell.type};
}

bool CellPreview::matches(const CellPreview& other) const {
  return timestamp == other.timestamp && size == other.size &&
         (!digest || !other.digest || digest == other.digest);
}

const CellPreview* RowPreview::find(const Column& column) const {
  const auto found = std::ranges::lower_bound(cells, column, {}, &CellPreview::column);
  return found != cells.end() && found->column == column ? &*found : nullptr;
}

}  // namespace rowscope::browse
