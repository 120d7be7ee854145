#pragma once

#include "api/internals.h"
#include "api/region_server.h"
#include "script/request.h"

// A request in the words of the shell, wherever it came from, for the lab report.

namespace rowscope::lessons {

/// Empty if the shell has no words for it.
std::string shellCommandFor(script::Request request);

std::string commandFor(const api::GetRow& request);
std::string commandFor(const api::MutateRow& request);
std::string commandFor(const api::Multi& request);
std::string commandFor(const api::OpenScanner& request);
std::string commandFor(const api::AggregateRegion& request);
std::string commandFor(const api::FlushRegion& request);
std::string commandFor(const api::CompactRegion& request);
std::string commandFor(const api::ModifyTable& request);
std::string commandFor(const api::ModifyFamily& request);
std::string commandFor(const api::KillServer& request);
std::string commandFor(const api::MoveClock& request);
std::string commandFor(const api::ChangeSettings& request);

template <class Request>
std::string commandFor([[maybe_unused]] const Request& request) {
  if constexpr (std::is_constructible_v<script::Request, Request>) {
    return shellCommandFor(request);
  } else {
    return {};
  }
}

}  // namespace rowscope::lessons
