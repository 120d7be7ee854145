#pragma once

#include "monitor/figures.h"

namespace rowscope::monitor {

/// One region's or server's part of a figure.
struct Reading {
  std::optional<double> value;
  double weight = 1;  ///< In a mean.
};

enum class Combine : uint8_t { Sum, Mean, Most, Least };

/// Where a figure comes from: the regions, or else the servers.
struct FigureRule {
  Combine combine = Combine::Sum;
  Reading (*ofRegion)(const RegionSample&) = nullptr;
  Reading (*ofServer)(const ServerSample&) = nullptr;
};

/// In the order of Figure.
const std::array<FigureRule, kFigureCount>& figureRules();

}  // namespace rowscope::monitor
