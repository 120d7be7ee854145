#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "fuzz/targets/damage.h"
#include "model/bytes.h"
#include "model/result.h"

namespace rowscope::fuzz {

/// One parser. Whatever it is fed, `run` must return; it says whether the input was accepted.
struct Target {
  std::string_view name;
  std::vector<Bytes> (*seeds)();
  bool (*run)(BytesView input);
  Bytes (*damage)(BytesView input, Damager& damager) = nullptr;  ///< If it knows better than any bytes.
};

/// The files in a folder of tests/ whose names start so, in order.
std::vector<Bytes> samples(const std::string& folder, std::string_view prefix);

void closeFuzzedCluster();

std::vector<Target> protocolTargets();
std::vector<Target> fileTargets();
std::vector<Target> languageTargets();
std::vector<Target> lessonTargets();

inline std::vector<Target> allTargets() {
  std::vector<Target> all;
  for (const auto& some : {protocolTargets(), fileTargets(), languageTargets(), lessonTargets()})
    all.insert(all.end(), some.begin(), some.end());
  return all;
}

/// A property that must hold for any input.
inline void insist(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", what);
  std::abort();
}

template <class T>
T sure(Result<T> result) {
  insist(result.has_value(), result ? "" : result.error().message.c_str());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

}  // namespace rowscope::fuzz
