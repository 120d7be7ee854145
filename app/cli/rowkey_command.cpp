#include <CLI/CLI.hpp>

#include <algorithm>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "model/units.h"
#include "recipe/times.h"
#include "tester/analysis/suggest.h"
#include "tester/input/presets.h"
#include "tester/input/sources.h"
#include "tester/output/code.h"
#include "tester/output/report.h"
#include "tester/output/study_file.h"

namespace rowscope::cli {
namespace {

using tester::Source;

struct RowKeyArguments {
  std::optional<Source> source;
  std::string preset;
  std::string designFile;
  std::optional<uint64_t> records;
  std::optional<std::string> encoding;
  std::vector<std::string> recipes;
  std::vector<std::string> splits;
  std::vector<std::string> queries;
  std::optional<int> servers;
  std::optional<uint64_t> splitAt;
  std::optional<std::string> timeColumn;
  std::optional<std::string> window;
  bool suggest = false;
  bool prove = false;
  bool json = false;
  std::string failOn;
  std::string emit;
  std::string tableName = "my_table";
  std::string family = "f";
  std::string saveAs;
};

Result<void> overrideDesigns(const RowKeyArguments& arguments, tester::Study& study) {
  auto& designs = study.designs;
  if (!arguments.recipes.empty()) designs.clear();
  for (const std::string& recipe : arguments.recipes) designs.push_back({recipe});
  const bool hasKeys = study.source.kind == Source::Kind::Keys || study.source.kind == Source::Kind::Table;
  if (designs.empty() && hasKeys) designs.push_back({fmt::format("{{{}}}", tester::kKeyColumn)});
  if (designs.empty() && !arguments.suggest)
    return Error(ErrorCode::InvalidArgument, "give --key RECIPE, or --suggest");

  const auto& splits = arguments.splits;
  if (designs.size() == 1 && !splits.empty()) designs.resize(splits.size(), designs.front());
  if (splits.size() > designs.size() || (splits.size() > 1 && splits.size() < designs.size())) {
    return Error(ErrorCode::InvalidArgument, "give --splits once, or once for each --key");
  }
  for (size_t i = 0; i < designs.size() && !splits.empty(); ++i)
    designs[i].splits = splits[i % splits.size()];
  if (designs.size() <= tester::kMaxDesigns) return {};
  return makeError(ErrorCode::InvalidArgument, "at most {} designs go side by side", tester::kMaxDesigns);
}

/// What the options say replaces what a preset or a design file says.
Result<void> overrideStudy(const RowKeyArguments& arguments, tester::Study& study) {
  study.source = arguments.source.value_or(study.source);
  study.source.count = arguments.records.value_or(study.source.count);
  study.source.encoding = arguments.encoding.value_or(study.source.encoding);
  if (arguments.encoding && study.source.kind != Source::Kind::Csv) {
    return Error(ErrorCode::InvalidArgument, "--encoding is only for a CSV file");
  }
  tester::Conditions& conditions = study.conditions;
  conditions.servers = arguments.servers.value_or(conditions.servers);
  conditions.splitAtRows = arguments.splitAt.value_or(conditions.splitAtRows);
  conditions.timeColumn = arguments.timeColumn.value_or(conditions.timeColumn);
  if (arguments.window) {
    RS_LET(conditions.windowMs, recipe::parseDuration(*arguments.window));
  }
  if (!arguments.queries.empty()) conditions.queries.clear();
  for (const std::string& query : arguments.queries) {
    RS_LET(conditions.queries.emplace_back(), tester::parseQuery(query));
  }
  RS_TRY(overrideDesigns(arguments, study));
  for (const tester::Design& design : study.designs) {
    RS_TRY(recipe::Recipe::parse(design.recipe));
    if (!design.splits.starts_with(tester::kTableSplits)) RS_TRY(tester::checkSplits(design.splits));
  }
  RS_TRY(validate(TableName(arguments.tableName)));
  return validateFamilyName(unescapeBytes(arguments.family));
}

tester::Progress progressOn(ProgressLine& line, std::string_view activity) {
  return [&line, activity](uint64_t done, uint64_t total) {
    line.show(total == 0 ? fmt::format("{}: {}", activity, countText(done))
                         : fmt::format("{}: {}%", activity, done * 100 / total));
  };
}

/// Opens the cluster only for a live table's rows or splits, and writes those splits into the study.
Result<tester::Scenario> loadScenario(tester::Study& study, const Invocation& invocation) {
  const auto fromTable = [](const tester::Design& design) {
    return design.splits.starts_with(tester::kTableSplits);
  };
  connect::Connection connection;
  if (study.source.kind == Source::Kind::Table || std::ranges::any_of(study.designs, fromTable)) {
    RS_LET(connection, invocation.connect());
  }
  for (tester::Design& design : study.designs) {
    if (!fromTable(design)) continue;
    RS_LET(design.splits,
           tester::splitsOfTable(*connection.client, design.splits.substr(tester::kTableSplits.size()),
                                 invocation.context));
  }
  ProgressLine line;
  RS_LET(auto records, tester::loadRecords(study.source, connection.client.get(),
                                           progressOn(line, "Reading records"), invocation.context));
  return tester::Scenario::prepare(std::make_shared<tester::Records>(std::move(records)), study.conditions,
                                   invocation.context);
}

/// Suggestions come first, and the user's own designs stand beside them.
Result<std::vector<tester::Evaluation>> evaluateAll(const tester::Scenario& scenario,
                                                    const tester::Study& study, bool suggest,
                                                    const api::Context& context) {
  std::vector<tester::Evaluation> evaluations;
  if (suggest) {
    ProgressLine line;
    RS_LET(evaluations, tester::suggest(scenario, progressOn(line, "Trying designs"), context));
  }
  for (const tester::Design& design : study.designs) {
    if (suggest && std::ranges::count(evaluations, design, &tester::Evaluation::design) > 0) continue;
    RS_LET(evaluations.emplace_back(), tester::evaluate(scenario, design, context));
  }
  return evaluations;
}

Result<std::string> outputOf(const RowKeyArguments& arguments, const tester::Report& report) {
  if (arguments.emit.empty()) return arguments.json ? tester::reportJson(report) : tester::reportText(report);
  const tester::Evaluation& first = report.designs.front();
  if (arguments.emit == "create")
    return tester::createStatement(arguments.tableName, unescapeBytes(arguments.family), first.splitPoints);
  RS_LET(const auto recipe, recipe::Recipe::parse(first.design.recipe));
  return arguments.emit == "java" ? tester::javaCode(recipe) : tester::pythonCode(recipe);
}

Exit judge(const RowKeyArguments& arguments, const tester::Report& report) {
  Exit exit = Exit::Done;
  const auto limit = arguments.failOn == "warning" ? tester::Severity::Warning : tester::Severity::Problem;
  for (size_t i = 0; i < report.designs.size(); ++i) {
    if (!arguments.failOn.empty() && report.designs[i].verdict() >= limit) {
      const tester::Finding& worst = report.designs[i].findings.front();
      printNote(fmt::format("Design {} fails: {}", tester::designName(i),
                            tester::fillBlanks(wordingOf(worst.kind).statement, worst)));
      exit = Exit::Failed;
    }
    if (!report.proofs.empty() && !report.proofs[i].holds()) {
      printNote(fmt::format("Design {}: the sandbox did not do as predicted", tester::designName(i)));
      exit = Exit::Failed;
    }
  }
  return exit;
}

Result<Exit> runRowKey(const RowKeyArguments& arguments, const Invocation& invocation) {
  tester::Study study;
  if (!arguments.designFile.empty()) {
    RS_LET(study, tester::loadStudy(arguments.designFile));
  } else if (!arguments.preset.empty()) {
    RS_LET(study, tester::presetStudy(arguments.preset));
  } else if (!arguments.source) {
    return misuse("give the records: a CSV file, --keys, --table, --generate, --preset or --design");
  }
  if (const auto valid = overrideStudy(arguments, study); !valid) return misuse(valid.error().message);

  RS_LET(const auto scenario, loadScenario(study, invocation));
  RS_LET(const auto evaluations, evaluateAll(scenario, study, arguments.suggest, invocation.context));
  std::vector<tester::Proof> proofs;
  study.designs.clear();
  for (const tester::Evaluation& evaluation : evaluations) {
    if (study.designs.size() < tester::kMaxDesigns) study.designs.push_back(evaluation.design);
    if (!arguments.prove) continue;
    ProgressLine line;
    RS_LET(proofs.emplace_back(),
           tester::prove(scenario, evaluation, progressOn(line, "Loading a sandbox"), invocation.context));
  }
  if (!arguments.saveAs.empty()) RS_TRY(tester::saveStudy(arguments.saveAs, study));
  const tester::Report report{scenario, evaluations, proofs};
  RS_LET(const std::string output, outputOf(arguments, report));
  fmt::print("{}", output);
  return judge(arguments, report);
}

void addRecordOptions(CLI::App& command, RowKeyArguments& arguments) {
  std::vector<CLI::Option*> sources;
  const auto addSource = [&](const char* name, const char* type, Source::Kind kind, const char* help) {
    const auto set = [&arguments, kind](const std::string& location) { arguments.source = {kind, location}; };
    auto* option = command.add_option_function<std::string>(name, set, help)->type_name(type);
    for (CLI::Option* other : sources) option->excludes(other);
    return sources.emplace_back(option);
  };
  addSource("FILE,--csv", "FILE", Source::Kind::Csv,
            "Records in arrival order: a CSV with a header; - is stdin");
  addSource("--keys", "FILE", Source::Kind::Keys, "Finished keys, one a line, with \\xNN escapes");
  addSource("--table", "TABLE", Source::Kind::Table, "A sample of a table on the cluster")
      ->check(isTableName());
  addSource("--generate", "COLUMNS", Source::Kind::Generator,
            "Such as 'user = zipf(5000); time = clock(2024-01-01, 1s)'");
  auto* preset =
      command.add_option("--preset", arguments.preset, "Generated records with queries and two designs")
          ->check(CLI::IsMember(
              std::vector<std::string>(tester::kPresetNames.begin(), tester::kPresetNames.end())));
  command.add_option("--design", arguments.designFile, "A saved design file; other options override it")
      ->type_name("FILE")
      ->excludes(preset);
  command
      .add_option("--records", arguments.records,
                  "How many to take. Default: a whole file, otherwise 100,000")
      ->check(between(1, tester::kMaxRecords));
  command.add_option("--encoding", arguments.encoding, "Of the CSV, such as GBK. Default: UTF-8");
}

void addDesignOptions(CLI::App& command, RowKeyArguments& arguments) {
  const auto addRepeated = [&](const char* name, std::vector<std::string>& values, const char* help) {
    command.add_option(name, values, help)->allow_extra_args(false);
  };
  addRepeated("--key", arguments.recipes,
              "A recipe such as '{md5(user, 4)}_{user}_{time}'. Repeat it to compare designs");
  addRepeated("--splits", arguments.splits,
              "none, hex:N, decimal:N, uniform:N, quantiles:N, range:START,END,N, keys:A,B,C or table:TABLE. "
              "Once, or once for each --key");
  addRepeated("--query", arguments.queries,
              "record:COLUMNS, 'entity:COLUMNS;over=7d', 'latest:COLUMNS;n=10', 'period;over=1h' or "
              "category:COLUMNS. "
              "Add ';start=RECIPE;stop=RECIPE' to check a range of your own");
  command.add_option("--servers", arguments.servers, "Region servers. Default: 4")
      ->check(between(1, tester::kMaxServers));
  command
      .add_option("--split-at", arguments.splitAt,
                  "Split a region when it holds this many rows. Default: never")
      ->check(between(2, INT32_MAX));
  command.add_option("--time", arguments.timeColumn, "The column of times. Default: found in the data");
  command.add_option("--window", arguments.window,
                     "Compare writes within windows of this length, such as 1d");
}

}  // namespace

void addRowKeyCommand(CLI::App& app) {
  auto arguments = std::make_shared<RowKeyArguments>();
  auto& command =
      addCommand(app, "rowkey", "Test a row-key design before the first write", arguments, runRowKey);
  addRecordOptions(command, *arguments);
  addDesignOptions(command, *arguments);
  command.add_flag("--suggest", arguments->suggest,
                   "Search for the best designs for these records and queries");
  command.add_flag("--prove", arguments->prove,
                   "Load a throwaway sandbox, and set measured beside predicted");
  command.add_option("--fail-on", arguments->failOn, "Exit with 1 if a design has a finding this bad")
      ->check(CLI::IsMember({"problem", "warning"}));
  auto* json = addJsonFlag(command, arguments->json);
  auto* emit =
      command.add_option("--emit", arguments->emit, "Print code for the first design instead of the report")
          ->check(CLI::IsMember({"create", "java", "python"}))
          ->excludes(json);
  command.add_option("--name", arguments->tableName, "The table of --emit create")
      ->capture_default_str()
      ->needs(emit);
  command.add_option("--family", arguments->family, "Its family")->capture_default_str()->needs(emit);
  command.add_option("--save", arguments->saveAs, "Write a design file")->type_name("FILE");
}

}  // namespace rowscope::cli
