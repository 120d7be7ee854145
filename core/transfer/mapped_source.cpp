#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "model/numbers.h"
#include "model/translate.h"
#include "transfer/file_sources.h"
#include "transfer/line_reader.h"

// Reads what HBase's ImportTsv reads, and makes the same cells of it.

namespace rowscope::transfer {
namespace {

struct Mapping {
  struct Column {
    size_t field;
    Bytes family;
    Bytes qualifier;
  };

  size_t fields = 0;
  std::optional<size_t> key;
  std::optional<size_t> timestamp;
  std::optional<size_t> ttl;
  std::vector<Column> columns;
};

Result<Mapping> parseMapping(std::string_view text) {
  Mapping mapping;
  std::set<std::string> seen;
  for (const auto piece : absl::StrSplit(absl::string_view(text.data(), text.size()), ',')) {
    const std::string name(absl::StripAsciiWhitespace(piece));
    const size_t field = mapping.fields++;
    if (!seen.insert(name).second)
      return makeError(ErrorCode::InvalidArgument, "--columns names '{}' twice", name);
    if (name == "HBASE_ROW_KEY") {
      mapping.key = field;
    } else if (name == "HBASE_TS_KEY") {
      mapping.timestamp = field;
    } else if (name == "HBASE_CELL_TTL") {
      mapping.ttl = field;
    } else if (name == "HBASE_ATTRIBUTES_KEY" || name == "HBASE_CELL_VISIBILITY") {
      return makeError(ErrorCode::Unsupported, "{} is not supported in --columns", name);
    } else {
      const size_t colon = name.find(':');
      mapping.columns.push_back(
          {field, name.substr(0, colon), colon == std::string::npos ? "" : name.substr(colon + 1)});
      RS_TRY(validateFamilyName(mapping.columns.back().family));
    }
  }
  if (mapping.key && !mapping.columns.empty()) return mapping;
  return Error(ErrorCode::InvalidArgument,
               "--columns needs HBASE_ROW_KEY and at least one column, as in HBASE_ROW_KEY,info:name");
}

class MappedSource : public RowSource {
 public:
  MappedSource(Utf8Source text, Mapping mapping, const Import& import)
      : lines_(std::move(text)),
        mapping_(std::move(mapping)),
        separator_(import.csv.separator.value_or('\t')),
        skipEmpty_(import.skipEmpty) {}

  Result<Blueprint> aimAt(const TableSchema* table) override {
    Blueprint blueprint;
    for (const Mapping::Column& column : mapping_.columns) {
      if (table) RS_TRY(requireFamily(*table, column.family));
      includeFamily(blueprint.schema, column.family);
    }
    return blueprint;
  }

  Result<std::optional<Item>> next() override {
    RS_LET(const auto text, lines_.next());
    if (!text) return std::nullopt;
    fields_.clear();
    for (const auto field : absl::StrSplit(absl::string_view(text->data(), text->size()), separator_)) {
      fields_.emplace_back(field.data(), field.size());
      if (fields_.size() > mapping_.fields) break;
    }
    return Item{lines_.line(), putOfFields()};
  }

  uint64_t bytesRead() const override { return lines_.bytesRead(); }

 private:
  Result<int64_t> numberAt(size_t field, std::string_view name) const {
    const std::string_view text = field < fields_.size() ? fields_[field] : "";
    if (const auto number = parseInteger<int64_t>(text); number >= 0) return *number;
    return makeError(ErrorCode::InvalidArgument, "its {}, '{}', is not a number of milliseconds", name,
                     readableBytes(text.substr(0, 40)));
  }

  /// In any order, since a file whose columns have moved is the one that must not pass in silence.
  bool isHeader() const {
    return std::ranges::all_of(mapping_.columns, [&](const Mapping::Column& column) {
      return std::ranges::any_of(fields_, [&](std::string_view field) {
        return !field.empty() &&
               (field == column.qualifier || field == column.family + ':' + column.qualifier);
      });
    });
  }

  bool hasValue() const {
    return std::ranges::any_of(mapping_.columns, [&](const Mapping::Column& column) {
      return column.field < fields_.size() && !fields_[column.field].empty();
    });
  }

  Result<Mutation> putOfFields() {
    const auto refuse = [](const char* reason) { return Error(ErrorCode::InvalidArgument, reason); };
    if (fields_.size() == 1) return refuse("it has no separator. The default is a tab (--separator)");
    if (fields_.size() > mapping_.fields) return refuse("it has more fields than --columns names");
    if (*mapping_.key >= fields_.size() || fields_[*mapping_.key].empty()) return refuse("it has no row key");
    // ImportTsv would make a row of a title.
    if (!hasValue()) return refuse("it has a key but no value to store");
    if (std::exchange(first_, false) && isHeader()) return refuse("it is a header");

    Mutation put = Mutation::put(Bytes(fields_[*mapping_.key]));
    int64_t timestamp = kLatestTimestamp;
    if (mapping_.timestamp) {
      RS_LET(timestamp, numberAt(*mapping_.timestamp, "HBASE_TS_KEY"));
    }
    if (mapping_.ttl) {
      RS_LET(const int64_t ttl, numberAt(*mapping_.ttl, "HBASE_CELL_TTL"));
      if (ttl > 0) put.ttlMs = ttl;
    }
    for (const auto& [field, family, qualifier] : mapping_.columns) {
      if (field < fields_.size() && !(skipEmpty_ && fields_[field].empty()))
        put.add(family, qualifier, fields_[field], timestamp);
    }
    if (std::ranges::any_of(fields_, [](std::string_view field) { return field.starts_with('"'); }))
      note(translate("Transfer",
                     "Some fields start with a quote. ImportTsv knows no quoting, so the quotes are stored "
                     "too. A file with a header may use them."));
    RS_TRY(validate(put));
    return put;
  }

  LineReader lines_;
  const Mapping mapping_;
  const char separator_;
  const bool skipEmpty_;
  std::vector<std::string_view> fields_;
  bool first_ = true;
};

}  // namespace

Result<void> validateMapping(std::string_view columns) {
  RS_TRY(parseMapping(columns));
  return {};
}

Result<std::unique_ptr<RowSource>> openMappedSource(std::istream& input, const Import& import) {
  RS_LET(Mapping mapping, parseMapping(import.columns));
  RS_LET(Utf8Source text, Utf8Source::open(input, import.csv.encoding));
  return std::make_unique<MappedSource>(std::move(text), std::move(mapping), import);
}

}  // namespace rowscope::transfer
