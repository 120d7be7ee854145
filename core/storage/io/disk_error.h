#pragma once

#include <string>

#include "model/result.h"
#include "os/handle.h"

namespace rowscope::storage {

/// The outcome of a call to the system, with a failure worded as "cannot VERB PATH: REASON".
inline Result<void> onDisk(std::string_view verb, const std::string& path, std::error_code failure) {
  if (!failure) return {};
  return makeError(ErrorCode::Disk, "cannot {} {}: {}", verb, path, failure.message());
}

template <class T>
Result<T> onDisk(std::string_view verb, const std::string& path, os::Expected<T> outcome) {
  if (!outcome) return onDisk(verb, path, outcome.error()).error();
  return *std::move(outcome);
}

}  // namespace rowscope::storage
