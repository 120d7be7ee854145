#include "model/mutation.h"

namespace rowscope {

Mutation& Mutation::addCell(BytesView family, BytesView qualifier, int64_t at, CellType type,
                            BytesView value) {
  if (family.size() > kMaxFamilyLength) {
    hasOversizedFamily = true;
  } else if (row.size() <= kMaxRowLength) {
    cells.append(Cell{row, family, qualifier, at, type, value});
  }
  return *this;
}

Result<void> validate(const Mutation& mutation, size_t maxCellSize) {
  const auto negative = [](int64_t timestamp) {
    return makeError(ErrorCode::InvalidArgument, "Timestamp cannot be negative. ts={}", timestamp);
  };
  RS_TRY(validateRowKey(mutation.row));
  if (mutation.hasOversizedFamily) {
    return makeError(ErrorCode::InvalidArgument, "Family length is > {}", kMaxFamilyLength);
  }
  if (mutation.cells.empty() && mutation.kind != Mutation::Kind::Delete) {
    return Error(ErrorCode::InvalidArgument, "No columns to insert");
  }
  if (mutation.timestamp < 0) return negative(mutation.timestamp);
  for (const Cell cell : mutation.cells) {
    if (cell.timestamp < 0) return negative(cell.timestamp);
    if (keyValueSize(cell) > maxCellSize) {
      return makeError(ErrorCode::InvalidArgument, "KeyValue size too large: {} bytes, over the limit of {}",
                       keyValueSize(cell), maxCellSize);
    }
  }
  return {};
}

}  // namespace rowscope
