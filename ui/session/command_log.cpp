#include "ui/session/command_log.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QPointer>

#include "script/run.h"
#include "script/script.h"
#include "ui/session/session.h"

namespace rowscope::ui {

void CommandLog::add(const QString& action, script::Requests requests, std::optional<Error> failure) {
  if (requests.empty()) return;
  bytes_ += script::weightOf(requests);
  entries_.push_back({++added_, QDateTime::currentMSecsSinceEpoch(), action,
                      std::make_shared<const script::Requests>(std::move(requests)), std::move(failure)});
  while (entries_.size() > kMaxEntries || (bytes_ > kMaxBytes && entries_.size() > 1)) {
    bytes_ -= script::weightOf(*entries_.front().requests);
    entries_.pop_front();
  }
  emit changed();
}

void CommandLog::clear() {
  entries_.clear();
  bytes_ = 0;
  emit changed();
}

std::function<void(script::Requests, const Result<void>&)> CommandLog::recorder(const QString& action) {
  return [log = QPointer(this), action](script::Requests requests, const Result<void>& outcome) {
    QMetaObject::invokeMethod(QCoreApplication::instance(), [=, requests = std::move(requests)]() mutable {
      if (log) log->add(action, std::move(requests), outcome ? std::nullopt : std::optional(outcome.error()));
    });
  };
}

CommandLog::Work CommandLog::perform(const QString& action, script::Requests requests) {
  return perform(
      action, [requests = std::move(requests)](client::Client& /*client*/, const api::Context& /*context*/) {
        return Result<script::Requests>(requests);
      });
}

CommandLog::Work CommandLog::perform(const QString& action, Plan plan) {
  return [client = session_.client(), plan = std::move(plan),
          record = recorder(action)](const api::Context& context) -> Result<void> {
    RS_LET(auto steps, plan(*client, context));
    script::Requests sent;
    Result<void> outcome;
    for (script::Request& step : steps) {
      outcome = script::run(*client, sent.emplace_back(std::move(step)), context);
      if (!outcome) break;
    }
    record(std::move(sent), outcome);
    return outcome;
  };
}

CommandLog::Work CommandLog::logged(const QString& action, script::Requests requests, Work work) {
  return [requests = std::move(requests), work = std::move(work),
          record = recorder(action)](const api::Context& context) {
    Result<void> outcome = work(context);
    record(requests, outcome);
    return outcome;
  };
}

}  // namespace rowscope::ui
