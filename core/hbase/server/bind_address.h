#pragma once

#include <string>
#include <vector>

#include "model/result.h"

namespace rowscope::hbase::serving {

/// The numeric addresses of a name or an address. Java dials either of localhost's two, so it gets both.
Result<std::vector<std::string>> addressesToBind(const std::string& bind);

bool isLoopback(const std::string& numericAddress);

/// 0.0.0.0 or ::
bool isEveryAddress(const std::string& numericAddress);

}  // namespace rowscope::hbase::serving
