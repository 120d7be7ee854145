#include "transfer/csv_spool.h"

#include <utility>

#include "transfer/export_form.h"
#include "transfer/scratch_file.h"

// A spooled row is its size, its key's field, then a column id and a field per cell. A field follows its
// size.

namespace rowscope::transfer {
namespace {

void spoolField(std::string& record, BytesView bytes) {
  const size_t sizeAt = record.size();
  appendBigEndian<uint32_t>(record, 0);
  appendExportField(record, bytes);
  storeBigEndian(record.data() + sizeAt, static_cast<uint32_t>(record.size() - sizeAt - 4));
}

uint32_t takeSpooledNumber(std::string_view& record) {
  const auto number = loadBigEndian<uint32_t>(record.data());
  record.remove_prefix(4);
  return number;
}

std::string_view takeSpooledField(std::string_view& record) {
  const uint32_t size = takeSpooledNumber(record);
  const std::string_view field = record.substr(0, size);
  record.remove_prefix(size);
  return field;
}

}  // namespace

Result<CsvSpool> CsvSpool::open() {
  RS_LET(std::fstream file, openScratchFile());
  return CsvSpool(std::move(file));
}

Result<void> CsvSpool::add(const Row& row) {
  if (row.key() != key_) {
    RS_TRY(finishRow());
    key_ = row.key();
    spoolField(record_, key_);
  }
  for (const Cell cell : row.cells) {
    RS_LET(const uint32_t id, idOf(cell));
    if (rowCells_ > 0 && rowIds_[rowCells_ - 1] == id) continue;
    if (rowCells_ == rowIds_.size()) rowIds_.emplace_back();
    rowIds_[rowCells_++] = id;
    appendBigEndian(record_, id);
    spoolField(record_, cell.value);
  }
  return {};
}

Result<uint32_t> CsvSpool::idOf(const Cell& cell) {
  if (rowCells_ < rowIds_.size()) {
    const auto& [family, qualifier] = *columnsById_[rowIds_[rowCells_]];
    if (qualifier == cell.qualifier && family == cell.family) return rowIds_[rowCells_];
  }
  const auto [entry, isNew] =
      columnIds_.try_emplace({Bytes(cell.family), Bytes(cell.qualifier)}, columnIds_.size());
  if (isNew) columnsById_.push_back(&entry->first);
  if (columnIds_.size() <= kMaxExportColumns) return entry->second;
  return makeError(ErrorCode::Unsupported,
                   "The table has more than {} different columns, too many for a spreadsheet. JSON Lines has "
                   "no such limit",
                   kMaxExportColumns);
}

Result<void> CsvSpool::finishRow() {
  if (record_.empty()) return {};
  if (!(file_ << toBigEndian<uint64_t>(record_.size()) << record_)) return scratchFileError();
  record_.clear();
  rowCells_ = 0;
  ++rows_;
  return {};
}

Result<void> CsvSpool::write(std::ostream& output, char separator, const api::Context& context) {
  constexpr size_t kChunk = 256 << 10;
  RS_TRY(finishRow());
  if (!file_.flush() || !file_.seekg(0)) return scratchFileError();
  std::string text(kKeyColumn);
  std::vector<size_t> placeById(columnIds_.size());
  size_t place = 0;
  for (const auto& [column, id] : columnIds_) {
    placeById[id] = place++;
    text += separator;
    appendExportHeading(text, column.first + ':' + column.second);
  }
  text += '\n';

  std::vector<std::string_view> fields(columnIds_.size());
  for (uint64_t row = 0; row < rows_ && output; ++row) {
    char size[sizeof(uint64_t)];
    if (!file_.read(size, sizeof size)) return scratchFileError();
    record_.resize(loadBigEndian<uint64_t>(size));
    if (!file_.read(record_.data(), std::ssize(record_))) return scratchFileError();
    std::string_view rest = record_;
    text += takeSpooledField(rest);
    while (!rest.empty()) {
      const uint32_t id = takeSpooledNumber(rest);
      fields[placeById[id]] = takeSpooledField(rest);
    }
    for (auto& field : fields) (text += separator) += std::exchange(field, {});
    text += '\n';
    if (text.size() >= kChunk) {
      RS_TRY(context.check());
      output << text;
      text.clear();
    }
  }
  output << text;
  return {};
}

}  // namespace rowscope::transfer
