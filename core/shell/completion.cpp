#include "shell/completion.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "shell/commands/command.h"
#include "shell/commands/lookup.h"
#include "shell/constants.h"

namespace rowscope::shell {
namespace {

/// Tab must not hang on a cluster that is down.
constexpr auto kCompletionPatience = std::chrono::seconds(2);

std::vector<std::string> namesInQuotes(client::Client& client, std::string_view command,
                                       const std::vector<std::string>& earlier, const api::Context& context) {
  if (command == "help") return commandNames();
  std::vector<std::string> names;
  if (!earlier.empty()) {
    if (const auto table = client.call(api::DescribeTable{.table = earlier.front()}, context))
      names = familyNames(*table);
  } else if (command.find("namespace") != std::string_view::npos) {
    for (const auto& space : client.call(api::ListNamespaces{}, context).value_or(std::vector<Namespace>()))
      names.push_back(space.name);
  } else if (command.ends_with("_snapshot")) {
    for (const auto& snapshot :
         client.call(api::ListSnapshots{}, context).value_or(std::vector<api::Snapshot>()))
      names.push_back(snapshot.name);
  } else {
    for (const auto& table : client.call(api::ListTables{}, context).value_or(std::vector<TableSchema>()))
      names.push_back(table.name.text());
  }
  return names;
}

}  // namespace

Completion complete(client::Client& client, std::string_view line, const api::Context& context) {
  std::vector<std::string> strings;
  std::string_view command;
  Completion completion;
  char quote = 0;
  for (size_t i = 0; i < line.size(); ++i) {
    const std::string_view word = line.substr(completion.start, i - completion.start);
    if (quote ? line[i] != quote : absl::ascii_isalnum(line[i]) || line[i] == '_') continue;
    if (quote) {
      strings.emplace_back(word);
    } else if (isCommandName(word)) {
      command = word;
      strings.clear();
    }
    quote = !quote && (line[i] == '\'' || line[i] == '"') ? line[i] : '\0';
    completion.start = i + 1;
  }

  const std::string_view typed = line.substr(completion.start);
  if (quote) {
    completion.choices = namesInQuotes(client, command, strings, context.within(kCompletionPatience));
  } else {
    completion.choices = command.empty() ? commandNames() : constantNames();
  }
  std::erase_if(completion.choices, [&](const std::string& choice) { return !choice.starts_with(typed); });
  std::ranges::sort(completion.choices);
  return completion;
}

bool isCommandName(std::string_view word) { return word == "help" || findCommand(word) != nullptr; }

}  // namespace rowscope::shell
