#pragma once

#include <CLI/CLI.hpp>
#include <optional>

// Options and checks that several commands share, so that they read and fail alike.

namespace rowscope::cli {

/// CLI::Range would let "nan" through, and names its bounds as 1000000000.000000.
CLI::Validator between(double lowest, double highest);

CLI::Validator isTableName();

inline CLI::Option* addJsonFlag(CLI::App& command, bool& json, const std::string& help = "Print JSON") {
  return command.add_flag("--json", json, help);
}

void addIntervalOption(CLI::App& command, std::optional<double>& seconds);

}  // namespace rowscope::cli
