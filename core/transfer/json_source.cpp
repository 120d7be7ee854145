#include "transfer/file_sources.h"
#include "transfer/json_lines.h"
#include "transfer/line_reader.h"

namespace rowscope::transfer {
namespace {

class JsonSource : public RowSource {
 public:
  explicit JsonSource(Utf8Source text) : lines_(std::move(text)) {}

  /// Reads the header. A file without one gets the families of its first row.
  Result<void> start() {
    RS_LET(const auto text, lines_.next());
    if (!text) return Error(ErrorCode::InvalidArgument, "The file is empty");
    RS_LET(auto header, parseJsonHeader(*text));
    if (header) {
      blueprint_ = *std::move(header);
      return {};
    }
    first_ = Item{lines_.line(), parseJsonRow(*text)};
    if (first_->put) {
      for (const Cell cell : first_->put->cells) includeFamily(blueprint_.schema, cell.family);
    }
    return {};
  }

  Result<Blueprint> aimAt(const TableSchema* table) override {
    if (!table && first_ && !first_->put)
      return first_->put.error().during(fmt::format("Line {}", first_->line));
    table_ = table ? *table : blueprint_.schema;
    if (!table) table_.name = "The new table";
    return blueprint_;
  }

  Result<std::optional<Item>> next() override {
    if (first_) return checked(*std::exchange(first_, std::nullopt));
    while (true) {
      RS_LET(const auto text, lines_.next());
      if (!text) return std::nullopt;
      Result<Mutation> put = parseJsonRow(*text);
      // Exports that were joined have a header each.
      RS_LET(const auto header, put ? std::nullopt : parseJsonHeader(*text));
      if (!header) return checked({lines_.line(), std::move(put)});
    }
  }

  uint64_t bytesRead() const override { return lines_.bytesRead(); }

 private:
  Item checked(Item item) const {
    if (!item.put) return item;
    for (const Cell cell : item.put->cells) {
      if (const auto known = requireFamily(table_, cell.family); !known) return {item.line, known.error()};
    }
    return item;
  }

  LineReader lines_;
  Blueprint blueprint_;
  TableSchema table_;
  std::optional<Item> first_;
};

}  // namespace

Result<std::unique_ptr<RowSource>> openJsonSource(std::istream& input, const Import& import) {
  RS_LET(Utf8Source text, Utf8Source::open(input, import.csv.encoding));
  auto source = std::make_unique<JsonSource>(std::move(text));
  RS_TRY(source->start());
  return source;
}

}  // namespace rowscope::transfer
