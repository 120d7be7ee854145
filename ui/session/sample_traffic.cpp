#include "ui/session/sample_traffic.h"

#include <fmt/format.h>

#include "ui/session/command_log.h"
#include "ui/session/session.h"

namespace rowscope::ui {
namespace {

script::CliCommand loadCommandFor(const workload::Traffic& traffic) {
  const workload::PatternInfo& pattern = infoOf(traffic.pattern);
  script::CliCommand command{{"load", "--seconds", "0", "--pattern", pattern.id, "--rate",
                              fmt::to_string(traffic.rate), "--read-share",
                              fmt::to_string(traffic.readShare.value_or(pattern.readShare))}};
  if (traffic.table) command.arguments.insert(command.arguments.end(), {"--table", traffic.table->text()});
  return command;
}

}  // namespace

bool SampleTraffic::isPossible() const {
  return session_.client() && !session_.readOnly() && !session_.isGuest();
}

bool SampleTraffic::isOffered() const {
  return isPossible() && (session_.client()->hasInternals() || setUp_);
}

bool SampleTraffic::hasTable() const { return session_.table(tableOf(settings_)) != nullptr; }

void SampleTraffic::start(workload::Traffic settings) {
  settings_ = std::move(settings);
  setUp_ = true;
  loadedShare_ = 0;
  session_.commandLog().add(tr("Start traffic"), {loadCommandFor(settings_)});
  job_.runWithProgress<workload::TrafficCounts>(
      [client = session_.client(), traffic = settings_](const api::Context& context, const auto& report) {
        return workload::runTraffic(*client, traffic, report, context);
      },
      [this](const workload::TrafficCounts& counts) { follow(counts); },
      [this](const Result<workload::TrafficCounts>& counts) {
        setState(State::Idle);
        if (!counts) emit failed(counts.error());
      });
  setState(hasTable() ? State::Running : State::Loading);
}

void SampleTraffic::stop() {
  job_.cancel();
  setState(State::Idle);
}

void SampleTraffic::follow(const workload::TrafficCounts& counts) {
  if (counts.loadedShare) {
    loadedShare_ = *counts.loadedShare;
    return setState(State::Loading);
  }
  if (state_ == State::Running) return;
  const TableName table = tableOf(settings_);
  session_.setCurrentTable(table);
  session_.refreshCatalog();
  emit session_.tableRewritten(table);
  setState(State::Running);
}

void SampleTraffic::setState(State state) {
  state_ = state;
  emit changed();
}

}  // namespace rowscope::ui
