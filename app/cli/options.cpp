#include "cli/options.h"

#include "model/table_name.h"

namespace rowscope::cli {

CLI::Validator between(double lowest, double highest) {
  constexpr double kWorthShowing = 1e6;
  const auto check = [=](const std::string& text) {
    double number = 0;
    const bool fits = CLI::detail::lexical_cast(text, number) && number >= lowest && number <= highest;
    return fits ? "" : fmt::format("'{}' is not a number from {} to {:.0f}", text, lowest, highest);
  };
  return {check, highest < kWorthShowing ? fmt::format("{}-{}", lowest, highest) : ""};
}

CLI::Validator isTableName() {
  const auto check = [](const std::string& text) {
    const Result<void> valid = validate(TableName(text));
    return valid ? "" : valid.error().message;
  };
  return {check, ""};
}

void addIntervalOption(CLI::App& command, std::optional<double>& seconds) {
  command
      .add_option("--interval", seconds,
                  "Seconds between samples. Default: 1 on the sandbox, 3 on Apache HBase")
      ->check(between(0.1, 3600));
}

}  // namespace rowscope::cli
