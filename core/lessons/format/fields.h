#pragma once

#include <toml++/toml.h>

#include <set>

#include "lessons/format/check.h"

namespace rowscope::lessons {

/// Reads one table of a lesson file. The first mistake is kept with its line and later reads give defaults,
/// so a reader checks once, at the end.
class Fields {
 public:
  Fields(const toml::table& table, std::optional<Error>& mistake) : table_(table), mistake_(mistake) {}

  bool has(std::string_view key) { return take(key) != nullptr; }
  void require(std::initializer_list<std::string_view> keys);

  /// At the key's line, or at the table's if there is no such key.
  void refuse(std::string_view key, std::string_view why);

  /// Refuses any key that nothing has asked for, since it is likely a slip.
  void finish();

  std::string string(std::string_view key);
  std::vector<std::string> strings(std::string_view key);
  bool flag(std::string_view key, bool otherwise = false);
  int64_t integer(std::string_view key, int64_t otherwise, int64_t least, int64_t most);
  Bound bound(std::string_view key, Bound otherwise = {});
  Patterns patterns(std::string_view key);

  /// A string, or `en` and `zh`.
  Text text(std::string_view key);
  std::vector<Text> texts(std::string_view key);

  /// A table of strings, numbers and booleans, each as text.
  Attributes attributes(std::string_view key);

  /// A table, or each of an array of them.
  std::vector<Fields> tables(std::string_view key);

  template <class Value>
  std::optional<Value> oneOf(std::string_view key, const std::map<std::string, Value>& choices) {
    if (!has(key)) return std::nullopt;
    if (const auto found = choices.find(string(key)); found != choices.end()) return found->second;
    std::vector<std::string> names;
    for (const auto& [name, value] : choices) names.push_back(name);
    refuse(key, fmt::format("must be one of {}", fmt::join(names, ", ")));
    return std::nullopt;
  }

 private:
  const toml::node* take(std::string_view key);
  std::vector<const toml::node*> takeList(std::string_view key);
  Text textOf(std::string_view key, const toml::node& node);

  const toml::table& table_;
  std::optional<Error>& mistake_;
  std::set<std::string, std::less<>> known_;
};

Check readCheck(Fields& fields);

}  // namespace rowscope::lessons
