#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <set>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/watching.h"
#include "model/units.h"

namespace rowscope::cli {
namespace {

struct RecordArguments {
  std::string file;
  double seconds = 0;
  std::optional<double> interval;
  bool json = false;
};

/// Counts the samples, and says when the cluster goes or comes back and when a finding is new.
class Recorder {
 public:
  explicit Recorder(const monitor::Monitor& monitor) : monitor_(monitor) {}

  Result<void> take(const Result<std::shared_ptr<const monitor::Snapshot>>& snapshot) {
    const bool wasLost = std::exchange(isLost_, !snapshot);
    if (!snapshot) {
      if (!wasLost)
        printNote("The cluster does not answer, and the recording has a gap: " + snapshot.error().message);
      ++missed;
      return {};
    }
    if (const auto failure = monitor_.historyFailure()) return *failure;
    if (wasLost) printNote("The cluster answers again");
    std::set<std::string> titles;
    for (const monitor::Finding& finding : (*snapshot)->findings) {
      if (const auto title = titles.insert(titleOf(finding)).first; !titles_.contains(*title))
        printNote(*title);
    }
    titles_ = std::move(titles);
    line_.show(fmt::format("Samples: {}. Ctrl-C ends the recording.", countText(++samples)));
    return {};
  }

  uint64_t samples = 0;
  uint64_t missed = 0;

 private:
  const monitor::Monitor& monitor_;
  ProgressLine line_;
  std::set<std::string> titles_;
  bool isLost_ = false;
};

Result<void> checkSameCluster(const monitor::History& history, client::Client& client,
                              const std::string& file, const api::Context& context) {
  RS_LET(const auto last, history.snapshotAt(INT64_MAX));
  if (!last) return {};
  RS_LET(const auto status, client.call(api::GetClusterStatus{}, context));
  if (status.clusterId == last->clusterId) return {};
  return makeError(ErrorCode::InvalidArgument, "{} is a recording of another cluster. Name a new file.",
                   file);
}

Result<Exit> runRecord(const RecordArguments& arguments, const Invocation& invocation) {
  if (arguments.file.empty()) return misuse("A recording needs a file");
  RS_LET(const auto connection, invocation.connect());
  RS_LET(const auto history, monitor::History::create(arguments.file));
  RS_TRY(checkSameCluster(*history, *connection.client, arguments.file, invocation.context));
  monitor::Monitor monitor(connection.client, history);
  uint64_t samples = 0;
  uint64_t missed = 0;
  {
    Recorder recorder(monitor);
    RS_TRY(sampleFor(monitor,
                     arguments.seconds > 0 ? std::optional(Seconds(arguments.seconds)) : std::nullopt,
                     arguments.interval ? Seconds(*arguments.interval) : monitor.interval(),
                     invocation.context, [&](const auto& snapshot) { return recorder.take(snapshot); }));
    samples = recorder.samples;
    missed = recorder.missed;
  }
  if (arguments.json) {
    printJson({{"file", arguments.file}, {"samples", samples}, {"missed", missed}});
  } else {
    fmt::print("{}: {}, {} missed\n", arguments.file, counted(samples, "sample"), countText(missed));
  }
  return Exit::Done;
}

}  // namespace

void addRecordCommand(CLI::App& app) {
  auto arguments = std::make_shared<RecordArguments>();
  auto& command = addCommand(app, "record", "Record the cluster's figures, events and findings into one file",
                             arguments, runRecord);
  command.add_option("FILE", arguments->file, "A recording of the same cluster is continued")->required();
  command.add_option("--seconds", arguments->seconds, "How long to record. Default: until Ctrl-C")
      ->check(between(0, 1e9));
  addIntervalOption(command, arguments->interval);
  addJsonFlag(command, arguments->json);
}

}  // namespace rowscope::cli
