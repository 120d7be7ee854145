#pragma once

#include <fmt/format.h>

#include <set>

#include "model/translate.h"
#include "recipe/characters.h"
#include "script/script.h"

// Inside the library: what the writers of the three languages share.

namespace rowscope::script {

using recipe::isUtf8;

inline Error cannot(const char* reason) { return {ErrorCode::Unsupported, reason}; }

inline Error noCallForCliCommand() {
  return cannot(
      translate("Script", "This is a command of rowscope-cli. HBase's clients have no call for it."));
}

using Words = std::vector<std::string>;

inline std::string commaList(const Words& words) { return fmt::format("{}", fmt::join(words, ", ")); }

template <class Items, class Say>
Words sayEach(const Items& items, const Say& say) {
  Words words;
  for (const auto& item : items) words.push_back(say(item));
  return words;
}

/// The statements of a script, as they are written.
struct Draft {
  /// Notes the import of a Java class, and gives its short name. `~` stands for org.apache.hadoop.hbase.
  std::string use(std::string_view javaClass);

  /// Adds a comment, unless it was made before.
  void warn(std::string_view commentMark, const char* caveat);

  template <class... Arguments>
  void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    lines.push_back(fmt::format(format, std::forward<Arguments>(arguments)...));
  }

  Words lines;
  std::set<std::string> imports;
  Words caveats;
  int variables = 0;
};

/// An expression that builds the filter from HBase's classes, in Java or in the shell's Ruby. Statements that
/// must come before it are added to the draft.
Result<std::string> filterObject(const Filter& filter, Language language, Draft& draft);

/// As a constant of the Java enum CompareOperator.
std::string_view operatorName(CompareOp op);

/// The same rows, from an inclusive start to an exclusive stop that differs from it. The shell and the Thrift
/// gateway know no other bounds.
Result<Scan> withPlainBounds(Scan scan);

/// Refuses the parts of a request that only Java's client can say.
Result<void> checkWithoutJava(const Query& query);
Result<void> checkWithoutJava(const WriteRow& write, Draft& draft);

/// Each gets requests that are valid.
Result<Script> writeShell(const Requests& requests);
Result<Script> writeJava(const Requests& requests, const Target& target);
Result<Script> writePython(const Requests& requests, const Target& target);

}  // namespace rowscope::script
