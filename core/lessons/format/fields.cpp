#include "lessons/format/fields.h"

namespace rowscope::lessons {
namespace {

std::optional<std::string> scalarText(const toml::node& node) {
  if (node.is_string()) return node.as_string()->get();
  if (node.is_integer()) return std::to_string(node.as_integer()->get());
  if (node.is_floating_point()) return fmt::format("{}", node.as_floating_point()->get());
  if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
  return std::nullopt;
}

}  // namespace

void Fields::refuse(std::string_view key, std::string_view why) {
  if (mistake_) return;
  const toml::node* node = table_.get(key);
  mistake_ = makeError(ErrorCode::InvalidArgument, "line {}: {} {}",
                       (node ? node->source() : table_.source()).begin.line, key, why);
}

void Fields::require(std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (!has(key)) refuse(key, "is missing");
  }
}

void Fields::finish() {
  static const std::set<std::string_view> kLessonsOwnKeys = {
      "format", "chapter", "title", "explain", "task", "hint", "setup", "peer_setup", "solution"};
  for (const auto& [key, node] : table_) {
    if (known_.contains(key.str())) continue;
    // TOML gives a key to the heading above it, however many empty lines come between.
    refuse(key.str(), kLessonsOwnKeys.contains(key.str())
                          ? "must stand above the first [heading]"
                          : fmt::format("means nothing here. The keys are {}", fmt::join(known_, ", ")));
  }
}

const toml::node* Fields::take(std::string_view key) {
  known_.emplace(key);
  return table_.get(key);
}

std::vector<const toml::node*> Fields::takeList(std::string_view key) {
  const toml::node* node = take(key);
  if (!node) return {};
  if (!node->is_array()) return {node};
  std::vector<const toml::node*> items;
  for (const toml::node& item : *node->as_array()) items.push_back(&item);
  return items;
}

std::string Fields::string(std::string_view key) {
  const toml::node* node = take(key);
  if (node && !node->is_string()) refuse(key, "must be text in quotes");
  return node ? node->value_or(std::string()) : "";
}

std::vector<std::string> Fields::strings(std::string_view key) {
  std::vector<std::string> list;
  for (const toml::node* item : takeList(key)) {
    if (!item->is_string()) refuse(key, "must be a list of texts in quotes");
    list.push_back(item->value_or(std::string()));
  }
  return list;
}

bool Fields::flag(std::string_view key, bool otherwise) {
  const toml::node* node = take(key);
  if (node && !node->is_boolean()) refuse(key, "must be true or false");
  return node ? node->value_or(otherwise) : otherwise;
}

int64_t Fields::integer(std::string_view key, int64_t otherwise, int64_t least, int64_t most) {
  const toml::node* node = take(key);
  if (!node) return otherwise;
  const auto number = node->value_exact<int64_t>();
  if (number && *number >= least && *number <= most) return *number;
  refuse(key, fmt::format("must be a whole number from {} to {}", least, most));
  return otherwise;
}

Bound Fields::bound(std::string_view key, Bound otherwise) {
  const toml::node* node = take(key);
  if (!node) return otherwise;
  const auto parsed = Bound::parse(scalarText(*node).value_or(""));
  if (!parsed) refuse(key, "must be a count, or a range such as '4..', '..8' or '4..8'");
  return parsed.value_or(otherwise);
}

Patterns Fields::patterns(std::string_view key) {
  auto parsed = Patterns::parse(strings(key));
  if (!parsed) refuse(key, "cannot be used: " + parsed.error().message);
  return std::move(parsed).value_or(Patterns());
}

Text Fields::textOf(std::string_view key, const toml::node& node) {
  Text text{scalarText(node).value_or("")};
  if (node.is_table()) {
    Fields languages(*node.as_table(), mistake_);
    text = {languages.string("en"), languages.string("zh")};
    languages.finish();
  }
  if (text.empty()) refuse(key, "must be text in quotes, or have texts named en and zh");
  return text;
}

Text Fields::text(std::string_view key) {
  const toml::node* node = take(key);
  return node ? textOf(key, *node) : Text();
}

std::vector<Text> Fields::texts(std::string_view key) {
  std::vector<Text> list;
  for (const toml::node* item : takeList(key)) list.push_back(textOf(key, *item));
  return list;
}

Attributes Fields::attributes(std::string_view key) {
  Attributes found;
  for (Fields& table : tables(key)) {
    for (const auto& [name, node] : table.table_) {
      const auto value = scalarText(node);
      if (!value) refuse(key, "must hold plain values. Put a name with dots in quotes");
      found.emplace(name.str(), value.value_or(""));
    }
  }
  return found;
}

std::vector<Fields> Fields::tables(std::string_view key) {
  std::vector<Fields> list;
  for (const toml::node* item : takeList(key)) {
    if (item->is_table()) {
      list.emplace_back(*item->as_table(), mistake_);
    } else {
      refuse(key, "must be a table");
    }
  }
  return list;
}

}  // namespace rowscope::lessons
