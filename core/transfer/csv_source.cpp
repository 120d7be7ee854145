#include <algorithm>
#include <set>

#include "transfer/export_form.h"
#include "transfer/file_sources.h"

namespace rowscope::transfer {
namespace {

constexpr std::string_view kFamilyOfNewTable = "cf";

/// Where one column of the file goes.
struct TargetColumn {
  size_t field = 0;
  Bytes family;
  Bytes qualifier;
};

Result<Bytes> familyForPlainColumns(const Import& import, const TableSchema* table) {
  if (import.family) return *import.family;
  if (!table) return Bytes(kFamilyOfNewTable);
  if (table->families.size() == 1) return table->families.front().name;
  if (table->families.empty())
    return makeError(ErrorCode::AccessDenied,
                     "You may not list the families of {}. Say which to write to (--family)",
                     table->name.text());
  return makeError(ErrorCode::InvalidArgument, "{} has the families {}. Say which to write to (--family)",
                   table->name.text(), familyNames(*table));
}

/// `info:name` names a family, but a heading such as `Note: free text` or `Time (hh:mm)` does not.
bool namesFamily(std::string_view column) {
  const size_t colon = column.find(':');
  return colon != std::string_view::npos && column.substr(0, colon + 2).find(' ') == std::string_view::npos &&
         validateFamilyName(column.substr(0, colon));
}

Result<std::vector<TargetColumn>> mapColumns(const Import& import, const std::vector<std::string>& header,
                                             const TableSchema* table) {
  const bool exported = isExportHeader(header);
  const bool keyUsed = std::ranges::count(import.key.columns(), kKeyColumn) > 0;
  std::vector<TargetColumn> columns;
  std::set<std::pair<Bytes, Bytes>> taken;
  for (size_t field = 0; field < header.size(); ++field) {
    if (exported && keyUsed && header[field] == kKeyColumn) continue;
    const Bytes name = exported ? unescapeBytes(header[field]) : header[field];
    TargetColumn column{.field = field, .qualifier = name};
    if (exported ? name != kKeyColumn : namesFamily(name)) {
      column.family = name.substr(0, name.find(':'));
      column.qualifier = name.substr(column.family.size() + 1);
    } else {
      RS_LET(column.family, familyForPlainColumns(import, table));
    }
    RS_TRY(validateFamilyName(column.family));
    if (const auto known = table ? requireFamily(*table, column.family) : Result<void>(); !known)
      return known.error().during(fmt::format("The column '{}'", header[field]));
    if (!taken.emplace(column.family, column.qualifier).second) {
      return makeError(ErrorCode::InvalidArgument, "Two columns of the file would be written to {}:{}",
                       readableBytes(column.family), readableBytes(column.qualifier));
    }
    columns.push_back(std::move(column));
  }
  // In key order, which is the order that a MemStore takes fastest.
  std::ranges::sort(columns, {},
                    [](const TargetColumn& column) { return std::tie(column.family, column.qualifier); });
  return columns;
}

class CsvSource : public RowSource {
 public:
  CsvSource(CsvReader reader, recipe::KeyBuilder keys, const Import& import)
      : reader_(std::move(reader)),
        keys_(std::move(keys)),
        import_(import),
        exported_(isExportHeader(reader_.columns())) {}

  Result<Blueprint> aimAt(const TableSchema* table) override {
    RS_LET(columns_, mapColumns(import_, reader_.columns(), table));
    Blueprint blueprint;
    for (const TargetColumn& column : columns_) includeFamily(blueprint.schema, column.family);
    if (columns_.empty()) includeFamily(blueprint.schema, *familyForPlainColumns(import_, nullptr));
    return blueprint;
  }

  Result<std::optional<Item>> next() override {
    RS_LET(const auto* record, reader_.next());
    if (!record) return std::nullopt;
    return Item{record->line, putOf(*record, records_++)};
  }

  bool makesKeys() const override { return true; }
  uint64_t bytesRead() const override { return reader_.bytesRead(); }
  uint64_t headerLine() const override { return reader_.headerLine(); }

 private:
  Result<Mutation> putOf(const CsvReader::Record& record, uint64_t number) {
    if (!record.problem.empty()) return Error(ErrorCode::InvalidArgument, record.problem);
    const recipe::Fields values = exported_ ? unescaped(record.fields) : record.fields;
    Mutation put = Mutation::put({});
    RS_TRY(keys_.build(values, number, put.row));
    put.cells.reserve(lastSize_);
    for (const auto& column : columns_) {
      if (!record.fields[column.field].empty())
        put.add(column.family, column.qualifier, values[column.field]);
    }
    lastSize_ = std::min<size_t>(put.cells.bytes().size() + 64, 4096);
    if (put.cells.empty()) return Error(ErrorCode::InvalidArgument, "it has a key but no value to store");
    RS_TRY(validate(put));
    return put;
  }

  recipe::Fields unescaped(recipe::Fields fields) {
    bytes_.resize(fields.size());
    views_.assign(fields.begin(), fields.end());
    for (size_t i = 0; i < fields.size(); ++i) {
      if (fields[i].find('\\') != std::string_view::npos)
        views_[i] = bytes_[i] = bytesOfExportField(fields[i]);
    }
    return views_;
  }

  CsvReader reader_;
  const recipe::KeyBuilder keys_;
  const Import& import_;
  const bool exported_;
  std::vector<TargetColumn> columns_;
  std::vector<Bytes> bytes_;
  std::vector<std::string_view> views_;
  uint64_t records_ = 0;
  size_t lastSize_ = 0;
};

}  // namespace

CsvOptions csvOptionsOf(const Import& import) {
  CsvOptions options = import.csv;
  options.expectedColumns = import.key.columns();
  if (import.format == Format::Tsv && !options.separator) options.separator = '\t';
  return options;
}

Result<std::unique_ptr<RowSource>> openCsvSource(std::istream& input, const Import& import) {
  RS_LET(auto reader, CsvReader::open(input, csvOptionsOf(import)));
  RS_LET(auto keys, recipe::KeyBuilder::bind(import.key, reader.columns()));
  return std::make_unique<CsvSource>(std::move(reader), std::move(keys), import);
}

}  // namespace rowscope::transfer
