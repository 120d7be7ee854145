#include "transfer/json_lines.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace rowscope::transfer {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kJsonFormatName = "rowscope-rows";
constexpr size_t kBytesPerJsonLine = 1 << 20;
constexpr int kMaxJsonDepth = 8;

/// readableBytes() leaves no control characters, so only two others need JSON's escapes.
void appendJsonBytes(std::string& text, BytesView bytes) {
  if (std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    text += bytes;
    return;
  }
  for (const char character : readableBytes(bytes)) {
    if (character == '"' || character == '\\') text += '\\';
    text += character;
  }
}

Json jsonOfAttributes(const Attributes& attributes) {
  Json object = Json::object();
  for (const auto& [key, value] : attributes) object[readableBytes(key)] = readableBytes(value);
  return object;
}

Attributes attributesOfJson(const Json& owner, const char* name) {
  Attributes attributes;
  for (const auto& [key, value] : owner.value(name, std::map<std::string, std::string>()))
    attributes[unescapeBytes(key)] = unescapeBytes(value);
  return attributes;
}

/// Builds a put as the parser goes, so a line costs no more memory than its cells. The parser calls each
/// method by its name, and stops at the first that returns false.
// NOLINTBEGIN(readability-identifier-naming)
class RowParser {
 public:
  bool start_object(size_t /*size*/) {
    if (place_ == Place::Cells) cell_ = {};
    if (place_ != Place::Outside && place_ != Place::Cells) return misplaced();
    place_ = place_ == Place::Outside ? Place::Row : Place::Cell;
    return true;
  }

  bool end_object() {
    if (place_ == Place::Row) return true;
    place_ = Place::Cells;
    if (!cell_.column || !cell_.value) return refuse(R"(a cell needs a "column" and a "value")");
    cells_.push_back(std::move(cell_));
    return true;
  }

  bool start_array(size_t /*size*/) {
    if (place_ != Place::Row || field_ != "cells") return misplaced();
    place_ = Place::Cells;
    hasCells_ = true;
    return true;
  }

  bool end_array() {
    place_ = Place::Row;
    return true;
  }

  bool key(std::string& name) {
    field_ = name;
    const bool inRow = place_ == Place::Row;
    if (inRow ? name != "key" && name != "cells"
              : name != "column" && name != "timestamp" && name != "value") {
      return refuse(fmt::format(
          R"(it has the field "{}". A row has "key" and "cells", and a cell "column", "timestamp" and "value")",
          readableBytes(name.substr(0, 40))));
    }
    const bool repeated = name == "cells"       ? hasCells_
                          : name == "timestamp" ? cell_.timestamp.has_value()
                                                : textField()->has_value();
    return !repeated || refuse(fmt::format(R"(it has "{}" twice)", name));
  }

  bool string(std::string& text) {
    if (!textField()) return misplaced();
    *textField() = unescapeBytes(text);
    return true;
  }

  bool number_unsigned(uint64_t number) {
    if (place_ != Place::Cell || field_ != "timestamp" || number >= kLatestTimestamp) return misplaced();
    cell_.timestamp = static_cast<int64_t>(number);
    return true;
  }

  bool number_integer(int64_t /*number*/) { return misplaced(); }
  bool number_float(double /*number*/, const std::string& /*text*/) { return misplaced(); }
  bool boolean(bool /*value*/) { return misplaced(); }
  bool null() { return misplaced(); }
  bool binary(Json::binary_t& /*bytes*/) { return misplaced(); }
  bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& /*failure*/) {
    return refuse(fmt::format("it is not one JSON object: see byte {}", position));
  }

  Result<Mutation> finish() const {
    if (!problem_.empty()) return Error(ErrorCode::InvalidArgument, problem_);
    if (!key_ || cells_.empty())
      return Error(ErrorCode::InvalidArgument, R"(it needs a "key" and at least one of "cells")");
    Mutation put = Mutation::put(*key_);
    for (const ParsedCell& cell : cells_) {
      const BytesView column = *cell.column;
      const size_t colon = column.find(':');
      if (colon == BytesView::npos)
        return makeError(ErrorCode::InvalidArgument, "the column '{}' is not family:qualifier",
                         readableBytes(column.substr(0, 40)));
      RS_TRY(validateFamilyName(column.substr(0, colon)));
      put.add(column.substr(0, colon), column.substr(colon + 1), *cell.value,
              cell.timestamp.value_or(kLatestTimestamp));
    }
    RS_TRY(validate(put));
    return put;
  }

 private:
  enum class Place : uint8_t { Outside, Row, Cells, Cell };

  struct ParsedCell {
    std::optional<Bytes> column;
    std::optional<int64_t> timestamp;
    std::optional<Bytes> value;
  };

  std::optional<Bytes>* textField() {
    if (place_ == Place::Row) return field_ == "key" ? &key_ : nullptr;
    if (place_ != Place::Cell || field_ == "timestamp") return nullptr;
    return field_ == "column" ? &cell_.column : &cell_.value;
  }

  bool misplaced() {
    if (place_ == Place::Outside) return refuse("it is not a JSON object. The file needs one on each line");
    if (place_ == Place::Cells || field_ == "cells") return refuse(R"("cells" must be a list of objects)");
    if (field_ == "timestamp") return refuse(R"("timestamp" must be a whole number of milliseconds, from 0)");
    return refuse(fmt::format(R"("{}" must be a string)", field_));
  }

  bool refuse(std::string problem) {
    problem_ = std::move(problem);
    return false;
  }

  Place place_ = Place::Outside;
  std::string field_;
  std::optional<Bytes> key_;
  bool hasCells_ = false;
  ParsedCell cell_;
  std::vector<ParsedCell> cells_;
  std::string problem_;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

void appendJsonHeader(std::string& text, const Blueprint& table) {
  nlohmann::ordered_json header{{"format", kJsonFormatName},
                                {"version", kJsonLinesVersion},
                                {"table", table.schema.name.text()},
                                {"attributes", jsonOfAttributes(table.schema.attributes)},
                                {"configuration", jsonOfAttributes(table.schema.configuration)},
                                {"families", Json::array()},
                                {"splits", Json::array()}};
  for (const FamilySchema& family : table.schema.families) {
    header["families"].push_back({{"name", readableBytes(family.name)},
                                  {"attributes", jsonOfAttributes(family.attributes)},
                                  {"configuration", jsonOfAttributes(family.configuration)}});
  }
  for (const Bytes& point : table.splits) header["splits"].push_back(readableBytes(point));
  (text += header.dump()) += '\n';
}

void appendJsonRow(std::string& text, const Row& row) {
  for (auto cell = row.cells.begin(); cell != row.cells.end();) {
    const size_t start = text.size();
    text += R"({"key":")";
    appendJsonBytes(text, row.key());
    text += R"(","cells":[)";
    do {
      const Cell each = *cell;
      text += R"({"column":")";
      appendJsonBytes(text, each.family);
      text += ':';
      appendJsonBytes(text, each.qualifier);
      fmt::format_to(std::back_inserter(text), R"(","timestamp":{},"value":")", each.timestamp);
      appendJsonBytes(text, each.value);
      text += R"("},)";
    } while (++cell != row.cells.end() && text.size() - start < kBytesPerJsonLine);
    text.back() = ']';
    text += "}\n";
  }
}

Result<std::optional<Blueprint>> parseJsonHeader(std::string_view line) {
  if (line.find(kJsonFormatName) == std::string_view::npos) return std::nullopt;
  const auto isShallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    return depth <= kMaxJsonDepth;
  };
  const Json header = Json::parse(line, isShallow, false);
  if (!header.is_object() || !header.contains("format") || header["format"] != kJsonFormatName)
    return std::nullopt;
  try {
    const auto version = header.at("version").get<int64_t>();
    if (version > kJsonLinesVersion) {
      return makeError(ErrorCode::NewerFormat,
                       "The file has version {}, from a newer Rowscope. This one reads version {}", version,
                       kJsonLinesVersion);
    }
    Blueprint table{.schema = {.attributes = attributesOfJson(header, "attributes"),
                               .configuration = attributesOfJson(header, "configuration")}};
    for (const Json& family : header.at("families")) {
      table.schema.families.push_back({unescapeBytes(family.at("name").get<std::string>()),
                                       attributesOfJson(family, "attributes"),
                                       attributesOfJson(family, "configuration")});
    }
    for (const std::string& point : header.value("splits", std::vector<std::string>()))
      table.splits.push_back(unescapeBytes(point));
    return table;
  } catch (const Json::exception& failure) {
    return makeError(ErrorCode::InvalidArgument, "The header is damaged: {}", failure.what());
  }
}

Result<Mutation> parseJsonRow(std::string_view line) {
  RowParser parser;
  Json::sax_parse(line, &parser);
  return parser.finish();
}

}  // namespace rowscope::transfer
