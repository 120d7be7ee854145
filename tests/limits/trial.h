#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "client/client.h"

namespace rowscope::testing {

/// Tries one row of docs/limits.md, in a process and a folder of its own.
struct Trial {
  /// Words of the refusal that name the limit.
  std::string refusal;

  /// Does the job at this size: in bytes, or as a count.
  Result<void> (*attempt)(size_t size);

  /// How far below the limit the job is tried, where framing blurs the edge.
  size_t slack = 0;
};

/// By the row's second column.
using Trials = std::map<std::string, Trial>;

Trials answerTrials();
Trials dataTrials();
Trials cutTrials();
Trials fileTrials();
Trials portTrials();
Trials toolTrials();

/// Fails with what `rowscope-cli` printed, unless it succeeds and prints `expected`. The cluster may be
/// empty.
Result<void> tryCli(std::vector<std::string> arguments, std::string_view expected,
                    const std::string& cluster = "temp:");

/// Likewise for a script of the shell, which starts with a table `t` that has the family `f`.
Result<void> runInShell(const std::string& script, std::string_view expected);

std::shared_ptr<client::Client> temporarySandbox();

/// With a table `t` that has the family `f`.
std::shared_ptr<client::Client> sandboxWithTable(Attributes family = {});

/// Makes its folder if need be, and returns its path.
std::string fileWith(const std::filesystem::path& path, std::string_view contents);

std::string repeated(std::string_view text, size_t count);

/// `text` and then as many of `filler` as make `size` bytes.
std::string padded(std::string text, size_t size, char filler = ' ');

}  // namespace rowscope::testing
